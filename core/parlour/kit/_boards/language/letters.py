"""A board as letters, rank by rank from the far side, as in the first field of a FEN."""

import re
from collections.abc import Container, Mapping

from parlour._base.errors import BadInput
from parlour.kit.grids import Grid, Square

BLOCK = "*"
_CELL = re.compile(r"([1-9]\d?)|(\+?[A-Za-z]~?|\*)|(\.)|(.)")


def read_ranks(grid: Grid, text: str, letters: Container[str]) -> dict[Square, str]:
    """The letter on each occupied cell. A number or a full stop stands for empty cells."""
    ranks = re.split(r"[/\s]+", text.strip())
    if len(ranks) != grid.height:
        raise BadInput(
            "the position needs {ranks} ranks parted by /, and has {count}",
            ranks=grid.height,
            count=len(ranks),
        )
    found: dict[Square, str] = {}
    for number, rank in zip(range(grid.height, 0, -1), ranks, strict=True):
        row: list[str] = []
        for gap, letter, _, stray in _CELL.findall(rank):
            if stray or (letter not in ("", BLOCK) and letter.lower() not in letters):
                raise BadInput(
                    "rank {number} of the position has {stray}, which is not a piece",
                    number=number,
                    stray=repr(stray or letter),
                )
            row += [letter] * int(gap or 1)
        squares = [square for square in grid.squares if square.row == number - 1]
        if len(row) != len(squares):
            raise BadInput(
                "rank {number} of the position must have {cells} cells, not {count}",
                number=number,
                cells=len(squares),
                count=len(row),
            )
        found |= {square: letter for square, letter in zip(squares, row, strict=True) if letter}
    return found


def write_ranks(grid: Grid, letters: Mapping[Square, str]) -> str:
    ranks = (
        "".join(letters.get(square, ".") for square in grid.squares if square.row == row)
        for row in reversed(range(grid.height))
    )
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(ranks))
