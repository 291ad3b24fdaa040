"""Cells and areas as a game's players name them."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from string import ascii_lowercase

from parlour._base.phrases import counted, listed, say
from parlour.kit._boards.language.plan import Plan
from parlour.kit.grids import Square

_MOST_PARTS = 16


@lru_cache(maxsize=16)
def numbers_on(plan: Plan) -> dict[Square, int]:
    """The dark squares, counted along the rows as the player at the other end reads them."""
    start = plan.words["look.numbers"]
    dark = [square for square in plan.grid.squares if plan.areas.is_dark(square)]
    dark.sort(key=lambda square: (square.row, -square.column), reverse=start == "the far side")
    return {} if start == "nowhere" else {square: number for number, square in enumerate(dark, 1)}


def cell_name(plan: Plan, square: Square) -> str:
    """In shogi the files are numbered from the right, and the ranks lettered from the top."""
    if plan.words["notation"] != "shogi":
        return square.name
    return f"{plan.grid.width - square.column}{ascii_lowercase[plan.grid.height - 1 - square.row]}"


def area_in_words(plan: Plan, area: Collection[Square]) -> str:
    whole = plan.areas.whole - plan.skipped
    cells = whole.intersection(area)
    if cells == whole:
        return say("any cell")
    parts, others = list(_parts(plan, cells)), list(_parts(plan, whole - cells))
    if len(others) + 1 < len(parts) and len(others) <= _MOST_PARTS:
        return say("any cell but {cells}", cells=listed(others))
    if len(parts) > _MOST_PARTS:
        return counted(
            len(cells), "1 cell, as the board shows", "{count} cells, as the board shows"
        )
    return listed(parts)


def _parts(plan: Plan, cells: Collection[Square]) -> Iterator[str]:
    """Whole ranks, and then the largest rectangles."""
    grid, left = plan.grid, set(cells)
    rows = [
        [s for s in grid.squares if s.row == r and s not in plan.skipped]
        for r in range(grid.height)
    ]
    whole = [r for r, row in enumerate(rows) if len(row) > 2 and left.issuperset(row)]
    for first in (row for row in whole if row - 1 not in whole):
        last = next(row for row in whole if row >= first and row + 1 not in whole)
        names = [_rank(plan, rows[row][0]) for row in (first, last)]
        yield (
            say("ranks {first} to {last}", first=names[0], last=names[1])
            if first < last
            else say("rank {number}", number=names[0])
        )
    left -= {square for row in whole for square in rows[row]}
    while left:
        start, width, height = min(left), 1, 1
        while grid.at(start.column + width, start.row) in left:
            width += 1
        while all(grid.at(start.column + n, start.row + height) in left for n in range(width)):
            height += 1
        block = [
            s
            for s in sorted(left)
            if 0 <= s.column - start.column < width and s.row < start.row + height
        ]
        left.difference_update(block)
        names = [cell_name(plan, square) for square in block]
        yield from (
            [say("{first} to {last}", first=names[0], last=names[-1])] if names[2:] else names
        )


def _rank(plan: Plan, square: Square) -> str:
    return cell_name(plan, square)[-1] if plan.words["notation"] == "shogi" else str(square.row + 1)
