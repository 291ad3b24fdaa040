"""The ways that players end a game which the rules have not, or leave it to the others."""

import re
from collections.abc import Container

import attrs

from parlour._base.blame import blame
from parlour._base.errors import BadInput
from parlour._base.phrases import listed, say
from parlour._base.text import quoted
from parlour._contract import checked
from parlour._contract.game import AnyGame, Outcome

RESIGNED, AGREED, CLAIMED, TIME = KINDS = ("resigned", "agreed", "claimed", "time")
_REPETITIONS = 3
_DEPARTURES = {RESIGNED: "resigned", TIME: "timed out"}
_DEPARTURE = re.compile(rf"seat ([0-9]{{1,3}}) ({'|'.join(_DEPARTURES.values())})")


@attrs.frozen
class Ending:
    """`seat` resigned, offered the draw that was agreed, claimed one, or ran out of time."""

    kind: str
    seat: int

    @property
    def as_move(self) -> str:
        """What stands among the moves where the others play on. No move's own text has a space."""
        return f"seat {self.seat} {_DEPARTURES[self.kind]}"


def departure_in(move: str) -> Ending | None:
    """The ending, for one seat alone, that `as_move` wrote."""
    found = _DEPARTURE.fullmatch(move) if isinstance(move, str) else None
    kinds = {words: kind for kind, words in _DEPARTURES.items()}
    return Ending(kinds[found[2]], int(found[1])) if found else None


def outcome_of(ending: Ending, game: AnyGame, states: list[object], out: Container[int]) -> Outcome:
    """Whoever gives up or runs out of time loses, with their team, to all who are not `out`."""
    if ending.kind not in KINDS:
        raise BadInput(
            "an ending is {kinds}, not {kind}", kinds=listed(KINDS, "or"), kind=quoted(ending.kind)
        )
    if ending.seat not in range(game.players):
        raise BadInput(
            "the seats are 0 to {players}, not {seat}",
            players=game.players - 1,
            seat=quoted(ending.seat),
        )
    if ending.kind == AGREED:
        return Outcome([], say("the players agreed to it"))
    if ending.kind == CLAIMED:
        return Outcome([], grounds_for_draw(game, states) or say("a player claimed it"))
    with blame(game.id):
        rivals = [s for team in checked.teams(game) if ending.seat not in team for s in team]
        rivals = sorted(seat for seat in rivals if seat not in out)
        hopeless = rivals and not any(game.can_win(states[-1], seat) for seat in rivals)
    if ending.kind == RESIGNED and hopeless:
        return Outcome([], say("a player resigned, but nobody else could have won"))
    if ending.kind == RESIGNED:
        return Outcome(rivals, say("a player resigned"))
    if hopeless:
        return Outcome([], say("a player ran out of time, but nobody else could have won"))
    return Outcome(rivals, say("a player ran out of time"))


def grounds_for_draw(game: AnyGame, states: list[object]) -> str | None:
    """Why a draw may be claimed in the last of these states, if it may."""
    with blame(game.id):
        if len(checked.teams(game)) < 2:
            return None
        last = game.repetition(states[-1])
        if sum(game.repetition(state) == last for state in states) >= _REPETITIONS:
            return say("the same position has come three times")
        return checked.draw_claim(game, states[-1])
