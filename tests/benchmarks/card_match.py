"""One side of a card game against the rest of the table, with each deal played from every side.

    python tests/benchmarks/card_match.py euchre hard medium [--deals 100] [--seconds 0.2]
    python tests/benchmarks/card_match.py euchre hard card_peers:Ismcts

A player is a level, `release` for another clone's `hard`, or `MODULE:CLASS` for a peer in this
folder, which has a method `move(session, seconds)`. Only a game's first hand is played, since later
deals depend on the moves.
"""

import argparse
import json
from importlib import import_module
from statistics import fmean, stdev

from duel import Level
from peers import Release

import parlour
from parlour._search.computers.opponents import prepare


class Computer(Level):
    def move(self, session, seconds):
        prepare(session._line, [self.level])  # compiling is not timed
        return super().move(session, {}, seconds)


class Released(Release):
    def __init__(self, given):
        super().__init__(given.peer)
        self._options = given.options

    def move(self, session, seconds):
        return super().move(session, self._options, seconds)


def player_named(name, given):
    if name == "release":
        return Released(given)
    module, _, kind = name.partition(":")
    return getattr(import_module(module), kind)() if kind else Computer(name)


def results(session, whole):
    """Each seat's points, higher being better, once the first hand or the `whole` game is over."""
    game, outcome = session.game, session.outcome
    if outcome:
        return outcome.payoffs or [float(seat in outcome.winners) for seat in range(game.players)]
    card = getattr(session.state, "scorecard", None)
    if card and card.played and not whole:
        return [-total if getattr(game, "lowest_wins", False) else total for total in card.totals]
    return None


def lead(given, players, deal, side):
    session = parlour.start(given.game, deal=deal, **given.options)
    while not (points := results(session, given.whole)):
        session.play(players[session.to_move not in side].move(session, given.seconds))
    return points[side[0]] - fmean(n for seat, n in enumerate(points) if seat not in side)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name in ("game", "player", "rival"):
        parser.add_argument(name)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first", type=int, default=50_001, help="the first deal")
    parser.add_argument("--seconds", type=float, default=0.2)
    parser.add_argument("--options", type=json.loads, default={})
    parser.add_argument("--peer", help="the clone that the player `release` is run from")
    parser.add_argument("--whole", action="store_true", help="play whole games")
    given = parser.parse_args()
    players = [player_named(name, given) for name in (given.player, given.rival)]
    sides = parlour.start(given.game, **given.options).game.teams
    leads = [
        fmean(lead(given, players, deal, side) for side in sides)
        for deal in range(given.first, given.first + given.deals)
    ]
    margin = 1.96 * stdev(leads) / len(leads) ** 0.5
    print(
        f"{given.game}: {given.player} leads {given.rival} by {fmean(leads):.3f} ± {margin:.3f}",
        f"a {'game' if given.whole else 'hand'}, over {len(leads)} deals",
    )


if __name__ == "__main__":
    main()
