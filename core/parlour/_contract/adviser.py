"""A specialised solver or opponent, which a plugin may offer for rules that it knows."""

import math
from collections.abc import Collection
from typing import Any, ClassVar, Literal

import attrs

from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.stop import Stop

# A win's grade is the first whose limit holds its effort: the positions looked into for each move.
GRADES = {"easy": 2, "medium": 15, "hard": math.inf}


def _texts(moves: Any) -> list[str]:
    return [str(move) for move in moves]


@attrs.frozen
class Solution:
    """`won` with the moves that win, `lost` if no win exists, or `unknown`.

    An `unknown` has a `reason`: `time` or `memory` ran out, or `chance` leaves a loss unproved. Its
    `guess` leads to the most promising position met. `effort` counts the positions looked into.
    """

    verdict: Literal["won", "lost", "unknown"] = attrs.field(
        validator=attrs.validators.in_(("won", "lost", "unknown"))
    )
    moves: list[str] = attrs.field(factory=list, converter=_texts)
    reason: Literal["time", "memory", "chance"] | None = attrs.field(
        default=None, kw_only=True, eq=False
    )
    guess: list[str] = attrs.field(factory=list, converter=_texts, kw_only=True, eq=False)
    effort: int | None = attrs.field(default=None, kw_only=True, eq=False)

    @property
    def grade(self) -> str | None:
        """`easy`, `medium` or `hard`, for a win whose effort is known."""
        if self.verdict != "won" or self.effort is None:
            return None
        each = self.effort / max(len(self.moves), 1)
        return next(grade for grade, limit in GRADES.items() if each <= limit)


class Adviser:
    """Stands in for generic search in `game`, and in its subclasses that change no rule."""

    game: ClassVar[type[AnyGame]]
    allows_overriding: ClassVar[Collection[str]] = ()  # methods whose answers it reads for itself

    def covers(self, game: Any) -> bool:
        """Whether it knows these option values."""
        return True

    def prepare(self) -> None:
        """Import and compile. It is called before each search, off the clock."""

    def solve(self, game: Any, state: Any, stop: Stop, memory: int) -> Solution | None:
        """Solve a one-player game in `memory` bytes. None leaves it to generic search."""
        return None

    def choose(self, game: Any, view: Any, rng: Rng, stop: Stop) -> object | None:
        """The best move, or its text, for the seat to move. None leaves it to generic search."""
        return None

    def choose_gently(self, game: Any, view: Any, rng: Rng, level: str) -> object | None:
        """The same for `easy` or `medium`. It must be quick, and `prepare` is not called first."""
        return None
