"""Standard and Vegas scoring, for any patience with foundations."""

from typing import NamedTuple

from parlour._base.phrases import say
from parlour._contract.scene import Score
from parlour._play.line import Line
from parlour.kit._piles.spread import Spread

_HOME, _TAKEN_BACK, _BROUGHT_IN, _TURNED_UP = 10, -15, 5, 5
_REDEAL, _REDEAL_BY_SEVERAL = -100, -20
_PAID = 5


class _Counts(NamedTuple):
    home: int
    talon: int
    stock: int
    hidden: int


class Scorer:
    """It keeps each position's points, since they depend on the way there."""

    def __init__(self) -> None:
        self._points: list[tuple[Spread, int, bool]] = []  # and whether several were ever drawn

    def score(self, line: Line, scheme: str) -> Score | None:
        """None leaves the game its own score."""
        first, state = line.states[0], line.position.state
        if not (isinstance(state, Spread) and state.group("f")):
            return None
        if scheme == "vegas":
            start = _counts(first).home
            stake = sum(map(len, first.piles)) - start
            return Score(_PAID * (_counts(state).home - start) - stake, say("in Vegas"))
        return Score(self._standard(line), say("points")) if scheme == "standard" else None

    def _standard(self, line: Line) -> int:
        known = self._points
        del known[line.cursor + 1 :]
        while known and known[-1][0] is not line.states[len(known) - 1]:
            known.pop()
        for state in line.states[len(known) : line.cursor + 1]:
            known.append(_after(*known[-1], state) if known else (state, 0, False))
        return known[-1][1]


def _after(before: Spread, points: int, several: bool, state: Spread) -> tuple[Spread, int, bool]:
    was, now = _counts(before), _counts(state)
    home = now.home - was.home
    if state.redeals > before.redeals:
        points += _REDEAL_BY_SEVERAL if several else _REDEAL
    else:
        points += _HOME * home if home > 0 else _TAKEN_BACK * -home
        points += _TURNED_UP * max(0, was.hidden - now.hidden)
        points += _BROUGHT_IN * (was.talon - now.talon == 1 and was.stock == now.stock and not home)
    return state, max(0, points), several or was.stock - now.stock > 1


def _counts(state: Spread) -> _Counts:
    home, stock, waste = (sum(map(len, state.group(kind))) for kind in ("f", "stock", "waste"))
    hidden = sum(not card.face_up for pile in state.group("t") for card in pile)
    return _Counts(home, stock + waste, stock, hidden)
