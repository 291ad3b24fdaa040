"""What a study or a training finds."""

from collections import Counter
from pathlib import Path

import attrs

LONGEST_GAME = 5000  # moves


@attrs.frozen
class Spread:
    """The `mean` of some numbers, their standard `deviation`, and the `least` and the `most`."""

    mean: float
    deviation: float
    least: float
    most: float


@attrs.frozen
class Study:
    """What `games` games were like. `wins` has a count for each seat, and a shared win is in each.

    `length` is in moves. The mean of `branching` is the choices at a move, over all moves; the rest
    of it compares the games' own means, to a tenth.
    A game is `unfinished` if it reached 5,000 moves.
    """

    games: int
    wins: list[int]
    draws: int
    unfinished: int
    length: Spread
    branching: Spread


@attrs.frozen
class Trained:
    """After `games` of self-play, it took `points` from `played` games against its former self.

    `search` is the kind that it chose. `path` is its file of weights, or None if it lost the match.
    """

    games: int
    played: int
    points: float
    search: str
    path: Path | None


@attrs.define
class Sums:
    """Enough of some games for a study, in a size that does not grow with their number."""

    results: Counter[tuple[int, ...] | None] = attrs.Factory(Counter)  # by winners
    lengths: Counter[int] = attrs.Factory(Counter)
    breadths: Counter[int] = attrs.Factory(Counter)  # by a game's mean choices, in tenths
    choices: int = 0

    def add(self, other: "Sums") -> None:
        self.results += other.results
        self.lengths += other.lengths
        self.breadths += other.breadths
        self.choices += other.choices
