"""Play one player against a table of another on one core, with a line for each game.

    python tests/benchmarks/duel.py hex hard:0.1 release:0.1 --peer CLONE --options '{"size": 7}'
    python tests/benchmarks/duel.py breakthrough hard:0.1 mcts:0.1
    python tests/benchmarks/duel.py shogi hard:1 uci:0.1 --peer /usr/games/fairy-stockfish
    python tests/benchmarks/duel.py go hard:1 gnugo --peer /usr/games/gnugo --options '{"size": 9}'

A player is a level or one of those peers, with its seconds a move. Each random opening is played
from every seat.
"""

import argparse
import json
from time import perf_counter

from peers import GnuGo, Mcts, Release, Uci
from trials import keep_to_one_core

import parlour
from parlour._search.computers.opponents import choose_move
from parlour.shell import read_seats
from parlour.shell.words import share

LONGEST = 500  # moves, after which a game is a draw


class Level:
    def __init__(self, level):
        self.level = read_seats([f"computer:{level}"])[0].level

    def move(self, session, options, seconds):
        return choose_move(session._line, self.level, seconds)


def play(given, players, number):
    """The first player's points: its share of a win, or of a draw."""
    seats = parlour.start(given.game, **given.options).game.players
    opening, seat = divmod(number - 1, seats)
    session = parlour.start(given.game, deal=number, **given.options)
    rng, times = parlour.Rng(f"opening {opening}"), ([], [])
    for _ in range(given.opening):
        session.play(rng.choice(session.legal_moves()))
    # A draw that may be claimed is taken, as a peer expects.
    while not (
        session.outcome or session.game.draw_claim(session.state) or len(session.moves) > LONGEST
    ):
        side = session.to_move != seat
        player, seconds = players[side]
        began = perf_counter()
        move = player.move(session, given.options, seconds)
        times[side].append(perf_counter() - began)
        session.play(move)
    winners = (session.outcome and session.outcome.winners) or range(seats)
    points = (seat in winners) / len(winners)
    ours, theirs = (
        f"{sum(t) / (len(t) or 1):.3f} s, longest {max(t, default=0):.3f} s" for t in times
    )
    print(
        f"game {number} seat {seat} points {points:.2f} moves {len(session.moves)};",
        f"mean {ours}; rival's {theirs}",
        flush=True,
    )
    return points


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name in ("game", "player", "rival"):
        parser.add_argument(name)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--first", type=int, default=1, help="the number of the first game")
    parser.add_argument("--options", type=json.loads, default={}, help='such as {"size": 7}')
    parser.add_argument("--opening", type=int, default=2, help="random moves that begin a game")
    parser.add_argument("--peer", help="the path of its program, or of a clone")
    parser.add_argument("--rating", type=int, default=2200, help="the peer's UCI_Elo")
    parser.add_argument("--core", type=int, help="the core to run on; by default the first")
    given = parser.parse_args()
    keep_to_one_core(given.core)

    def player(text):
        kind, _, seconds = text.partition(":")
        peers = {
            "release": lambda: Release(given.peer),
            "uci": lambda: Uci(given.peer, given.rating),
            "gnugo": lambda: GnuGo(given.peer),
            "mcts": Mcts,
        }
        made = peers[kind]() if kind in peers else Level(kind)
        made.move(parlour.start(given.game, deal=10**6, **given.options), given.options, 0.01)
        return made, float(seconds or 60)

    players = player(given.player), player(given.rival)
    points = sum(play(given, players, given.first + n) for n in range(given.games))
    print(
        f"{given.game}: {given.player} took {points:g} of {given.games} against {given.rival}:",
        *share(points, given.games),
    )


if __name__ == "__main__":
    main()
