"""A board as a FEN's letter, or a full stop, for each square from a1."""

from collections.abc import Sequence

from parlour.kit.grids import Grid

GRID = Grid(8, 8)
EMPTY = "."
ARMIES = ("PNBRQK", "pnbrqk")
_LETTERS: dict[int | None, str] = {None: EMPTY, **dict(enumerate("PpNnBbRrQqKk"))}


def men_of(board: Sequence[int | None]) -> str:
    return "".join(map(_LETTERS.__getitem__, board))
