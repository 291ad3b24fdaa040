"""A piece's ways of moving, as rays from each cell."""

import cmath
import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from parlour.kit._boards.language.areas import Areas, Cells
from parlour.kit._boards.language.boards import walk
from parlour.kit._boards.language.phrases import Parsed, Way
from parlour.kit.grids import DIAGONAL, ORTHOGONAL, Direction, Square

_LIKE = {
    "like a king DIRECTIONS": Parsed("# steps DIRECTIONS", (1,)),
    "like a queen DIRECTIONS": Parsed(
        "slide DIRECTIONS", directions=("orthogonally", "diagonally")
    ),
    "like a rook DIRECTIONS": Parsed("slide DIRECTIONS", directions=("orthogonally",)),
    "like a bishop DIRECTIONS": Parsed("slide DIRECTIONS", directions=("diagonally",)),
    "like a knight DIRECTIONS": Parsed("leap # by # DIRECTIONS", (1, 2)),
}


class Manner(IntEnum):
    PLAIN = 0  # as far as the first piece
    SCREEN = 1  # the same, once it has passed over one piece
    HOP = 2  # to the cell behind the first piece
    COUNTED = 3  # as far as the whole line has pieces, over its own side's
    JUMP = 4  # over the next cell's piece
    FLYING_JUMP = 5  # over the first piece, to any empty cell beyond
    JUMPS = 6  # over the next cell's piece again and again, taking nothing
    FARTHEST = 7  # until it must stop


_MANNERS = {
    "slide over": Manner.SCREEN,
    "slide as": Manner.FARTHEST,
    "hop": Manner.HOP,
    "as far": Manner.COUNTED,
    "jump": Manner.JUMP,
    "flying": Manner.FLYING_JUMP,
    "chain": Manner.JUMPS,
}
JUMPING = (Manner.JUMP, Manner.FLYING_JUMP)


class Ray(NamedTuple):
    """The `cells` that a piece crosses in order. It may stop on those from index `first`."""

    cells: tuple[Square, ...]
    first: int
    manner: Manner
    moves: bool
    takes: bool
    down_to: int  # the most pieces that its side may have, or 0
    behind: tuple[Square, ...] = ()  # the rest of a counted line


def spelt_out(way: Way) -> Parsed:
    """A chessman that is sent forward or backward goes in each of its own ways that leads there."""
    like, named = _LIKE.get(way.parsed.form), way.parsed.directions
    if like is None or not named:
        return like or way.parsed
    slanting = tuple(f"diagonally {each}" for each in named if each in ("forward", "backward"))
    ways: dict[tuple[str, ...], tuple[str, ...]] = {
        ("diagonally",): slanting or named,
        ("orthogonally",): named,
    }
    return like._replace(directions=ways.get(like.directions, named + slanting))


def manner_of(way: Way) -> Manner:
    form = way.parsed.form
    return next((m for start, m in _MANNERS.items() if form.startswith(start)), Manner.PLAIN)


class Pattern:
    """One way of one seat's piece, which can be laid on any cell."""

    def __init__(
        self, way: Way, areas: Areas, seat: int, key: str, skipped: Cells, uses: tuple[bool, bool]
    ) -> None:
        self.way, self.manner, self.uses = way, manner_of(way), uses
        self._areas, self._seat, self._skipped = areas, seat, skipped
        self._parsed = parsed = spelt_out(way)
        self.within = areas.cells(way.within or "everywhere", key, seat)
        self.origin = areas.cells(way.origin or "everywhere", key, seat) & self.within
        self._is_oblique = "# by #" in parsed.form
        offsets = self._leaps(*parsed.numbers) if self._is_oblique else self._steps()
        self.offsets = [offset for offset in offsets if self._is_wanted(offset[-1])]
        if self._is_oblique or (not uses[0] and self.manner not in JUMPING):
            self.offsets.sort(key=lambda offset: offset[-1])

    def rays(self, square: Square) -> Iterator[Ray]:
        for cells, first in self._paths(square) if square in self.origin else ():
            inside = next(
                (n for n, cell in enumerate(cells) if cell not in self.within), len(cells)
            )
            if inside > first:
                behind: tuple[Square, ...] = ()
                if self.manner == Manner.COUNTED:
                    step = square.column - cells[0].column, square.row - cells[0].row
                    behind = tuple(walk(self._areas.grid, square, step))
                yield Ray(cells[:inside], first, self.manner, *self.uses, self.way.down_to, behind)

    def _paths(self, square: Square) -> Iterator[tuple[tuple[Square, ...], int]]:
        grid, (form, numbers, *_) = self._areas.grid, self._parsed
        if form == "anywhere":
            yield from (
                ((cell,), 0)
                for cell in grid.squares
                if cell != square and cell not in self._skipped
            )
        for offset in self.offsets if form != "anywhere" else ():
            if self._is_oblique and not form.startswith("repeated"):
                path = offset if form.startswith("lame") else offset[-1:]
                cells = [grid.at(square.column + a, square.row + b) for a, b in path]
                if all(cells) and cells[-1] not in self._skipped:
                    yield tuple(filter(None, cells)), len(cells) - 1
                continue
            ray = (cell for cell in walk(grid, square, offset[-1]) if cell not in self._skipped)
            if self._is_oblique:
                yield tuple(ray), 0
            elif form.startswith("leap"):
                yield tuple(islice(ray, numbers[0] - 1, numbers[0])), 0
            elif numbers:
                yield (
                    tuple(islice(ray, numbers[0])),
                    0 if form.startswith("up to") else numbers[0] - 1,
                )
            elif self.manner in (Manner.JUMP, Manner.JUMPS):
                yield tuple(islice(ray, 2)), 1
            else:
                yield tuple(ray), 0

    def _straight(self) -> list[Direction]:
        """The directions in which cells share a side, in order round the compass."""
        areas = self._areas
        near = areas.grid.directions if areas.lean else ORTHOGONAL
        return sorted(near, key=lambda each: cmath.phase(areas.point(each)) % math.tau)

    def _steps(self) -> list[tuple[Direction, ...]]:
        areas, straight = self._areas, self._straight()
        if getattr(areas.grid, "links", None):
            return [(direction,) for direction in areas.grid.directions]
        between = zip(straight, [*straight[1:], straight[0]], strict=True)
        diagonals = [(a + c, b + d) for (a, b), (c, d) in between] if areas.lean else DIAGONAL
        return [(direction,) for direction in (*straight, *diagonals)]

    def _leaps(self, *lengths: int) -> list[tuple[Direction, ...]]:
        """Each as the cells that a lame piece crosses: straight at first, and then aslant."""
        (short, long), straight = sorted(lengths), self._straight()
        found: dict[Direction, tuple[Direction, ...]] = {}
        for index, (a, b) in enumerate(straight):
            for c, d in (straight[index - 1], straight[(index + 1) % len(straight)]):
                aside = [max(0, step - long + short) for step in range(long + 1)]
                path = tuple(
                    (a * n + c * aside[n], b * n + d * aside[n]) for n in range(1, long + 1)
                )
                found.setdefault(path[-1], path)
        return list(found.values())

    def _is_wanted(self, offset: Direction) -> bool:
        areas = self._areas
        angle = round(
            math.degrees(cmath.phase(areas.point(offset) / (1j * areas.turn(self._seat))))
        )
        is_straight = offset in self._straight()
        names = _names_of(angle, is_straight, self._is_oblique, bool(areas.lean))
        return not names.isdisjoint(self._parsed.directions or ["in any direction"])


def _names_of(angle: int, is_straight: bool, is_oblique: bool, on_hexagons: bool) -> set[str]:
    """All that a direction may be called. Its angle is from straight ahead, to the left."""
    names = {"orthogonally" if is_straight else "diagonally"}
    if on_hexagons and not (is_straight or is_oblique):
        return names
    size, hand = abs(angle), "left" if angle > 0 else "right"
    names.add("in any direction")
    if size == 90 or (is_oblique and 45 < size < 135):
        names |= {"sideways", hand}
    if size != 90:
        way, off = ("forward", size) if size < 90 else ("backward", 180 - size)
        is_narrow = off < 45 and (is_oblique or on_hexagons or not off)
        names |= {way, f"straight {way}"} if is_narrow else {way} if is_oblique else set()
        if off and not (is_oblique and is_narrow):
            names |= {f"diagonally {way}", f"diagonally {way} {hand}"}
    return names


def merged(rays: Sequence[Ray]) -> tuple[Ray, ...]:
    """A ray that serves for moving and for taking is listed once."""
    found: dict[object, Ray] = {}
    for ray in rays:
        old = found.setdefault(key := ray._replace(moves=True, takes=True), ray)
        found[key] = old._replace(moves=old.moves or ray.moves, takes=old.takes or ray.takes)
    return tuple(found.values())
