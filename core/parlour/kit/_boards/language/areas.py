"""Areas of a board from their phrases, and how a board lies for each side."""

import cmath
import math
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase
from typing import Any

from parlour._base.files import key_from
from parlour._base.text import choices, quoted
from parlour.kit._boards.language.boards import lean_of
from parlour.kit._boards.language.kinds import ORDINALS
from parlour.kit._boards.language.phrases import area_parts
from parlour.kit._language.description import Description, Flaw
from parlour.kit.grids import Direction, Grid, Square

Cells = frozenset[Square]
# Sixths of a turn clockwise from the first seat, by the number of players.
_ON_HEXAGONS = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: range(5), 6: range(6)}


class Areas:
    def __init__(self, words: Description, grid: Grid) -> None:
        self.grid, self.lean, self._words = grid, lean_of(grid), words
        self.players: int = words["players"]
        self.letters: str = getattr(grid, "letters", ascii_lowercase)
        self.whole = frozenset(grid.squares)
        self._points = [self.point((square.column, square.row)) for square in grid.squares]
        self._found = {
            _rounded(point): s for s, point in zip(grid.squares, self._points, strict=True)
        }
        reals, imaginaries = zip(*((p.real, p.imag) for p in self._points), strict=True)
        self.middle = complex(min(reals) + max(reals), min(imaginaries) + max(imaginaries)) / 2
        if self.lean:
            self.middle = sum(self._points) / len(self._points)
        can_mirror = self.players == 2 and (not self.lean or len(self.corners) != 4)
        self.facing: str = words["facing"]
        if self.facing == "auto":
            self.facing = "mirrored" if can_mirror else "turned"
        self._open: list[str] = []  # the regions being worked out

    def point(self, spot: Direction) -> complex:
        """Where a spot, or a direction, truly lies, with the rows going up."""
        column, row = spot
        return complex(column + self.lean * row / 2, row * (math.sqrt(3) / 2 if self.lean else 1))

    def turn(self, seat: int) -> complex:
        """What turns the first seat's directions into this one's."""
        if self.facing == "alike":
            return 1
        if self.lean:
            return cmath.rect(1, -math.pi / 3 * _ON_HEXAGONS[self.players][seat])
        return (-1 + 0j) ** seat if self.players == 2 else (-1j) ** (seat % 4)

    def seen_by(self, seat: int, square: Square) -> Square | None:
        """The cell that is to the seat what this one is to the first."""
        offset = self._points[square] - self.middle
        is_mirrored = self.facing == "mirrored" and seat % 2
        return self._at(offset.conjugate() if is_mirrored else offset * self.turn(seat))

    def seat_named(self, name: str, key: str) -> int:
        sides = [key_from(side) for side in self._words["sides"]]
        for names in (sides, ORDINALS):
            if name in names:
                return list(names).index(name)
        hint = choices(name, [*sides, *ORDINALS[: self.players]])
        raise Flaw("there is no side {name}{hint}", key, name=quoted(name), hint=hint)

    def for_seat(self, key: str, seat: int, value: Any = None) -> tuple[Any, bool]:
        """A word's value for a seat, and whether it was given for that seat alone."""
        value = self._words[key] if value is None else value
        if not isinstance(value, Mapping):
            return value, False
        own = [each for side, each in value.items() if self.seat_named(side, key) == seat]
        default = "nowhere" if key == "regions" else self._words.words[key].default
        return (own[0], True) if own else (default, False)

    def of(self, key: str, seat: int = 0, as_written: bool = False) -> Cells:
        text, is_own = self.for_seat(key, seat)
        return self.cells(text, key, seat, as_written or is_own)

    def cells(self, text: str, key: str, seat: int = 0, as_written: bool = False) -> Cells:
        """`except` binds loosest, then the joining of areas, and `of` or `in` tightest."""
        terms: list[list[Cells]] = [[]]
        joint = ""
        for kind, said in area_parts(text):
            if kind == "joint":
                joint = said[0]
                terms += [[]] if joint == "except" else []
                continue
            found = self._part(kind, said, key, seat, as_written)
            narrows = joint in ("of", "in") and terms[-1]
            terms[-1].append(terms[-1].pop() & found if narrows else found)
            joint = ""
        kept, *left_out = (frozenset().union(*term) for term in terms)
        return kept.difference(*left_out)

    @cached_property
    def corners(self) -> list[Square]:
        """Anticlockwise round the board, from the first seat's left."""
        ordered = sorted(self.grid.squares, key=lambda square: (square.row, square.column))
        hull: list[Square] = []
        for squares in (ordered, ordered[::-1]):
            half: list[Square] = []
            for square in squares:
                while len(half) > 1 and _bend(half[-2], half[-1], square) <= 0:
                    half.pop()
                half.append(square)
            hull += half[:-1]
        return hull

    @cached_property
    def sides(self) -> list[Cells]:
        """In the same order, from the bottom. Each has its two corners."""
        ends = pairwise([*self.corners, *self.corners[:1]])
        return [frozenset(s for s in self.whole if not _bend(a, b, s)) for a, b in ends]

    @cached_property
    def edges(self) -> Cells:
        if getattr(self.grid, "links", None):
            return frozenset().union(*self.sides)
        near = [d for d in self.grid.directions if self.lean or 0 in d]
        at = self.grid.at
        return frozenset(
            s for s in self.whole if not all(at(s.column + a, s.row + b) for a, b in near)
        )

    def is_dark(self, square: Square) -> bool:
        return bool(
            (square.column + square.row) % 2 == (self._words["look.dark_corner"] == "right")
        )

    def _at(self, offset: complex) -> Square | None:
        return self._found.get(_rounded(self.middle + offset))

    def _part(
        self, kind: str, said: tuple[str, ...], key: str, seat: int, as_written: bool
    ) -> Cells:
        if kind == "region":
            return self._region(said[0], said[1], key, seat)
        found = frozenset(self._first_seats(kind, said, key))
        if seat and (kind == "end" or (kind in ("ranks", "files", "cells") and not as_written)):
            return frozenset(filter(None, (self.seen_by(seat, square) for square in found)))
        return found

    def _first_seats(self, kind: str, said: tuple[str, ...], key: str) -> Iterator[Square]:
        squares, height = self.grid.squares, self.grid.height
        if kind == "cells":
            (left, right), (low, high) = zip(
                *(self._spot(n, key) for n in (said[0], said[1] or said[0])), strict=True
            )
            if not (said[1] or self.grid.at(left, low)):
                raise Flaw(
                    "{key} names {cell}, which is not on this board",
                    key,
                    "board",
                    key=key,
                    cell=said[0],
                )
            columns, rows = _between(left, right), _between(low, high)
            return (s for s in squares if s.column in columns and s.row in rows)
        if kind in ("ranks", "files"):
            chosen: set[int] = set()
            for first, last in re.findall(r"(\w+)(?: to (\w+))?", said[0].replace("and", "")):
                names = [f"a{n}" if kind == "ranks" else f"{n}1" for n in (first, last or first)]
                chosen.update(_between(*(self._spot(n, key)[kind == "ranks"] for n in names)))
            return (s for s in squares if (s.row if kind == "ranks" else s.column) in chosen)
        if kind == "end":
            depth = height // 2 if said[2] == "half" else int(said[1] or 1)
            return (
                s for s in squares if (height - 1 - s.row if said[0] == "far" else s.row) < depth
            )
        if kind == "colour":
            return (square for square in squares if self.is_dark(square) == (said[0] == "dark"))
        if kind == "side":
            way = {"top": 1j, "bottom": -1j, "left": -1, "right": 1}[said[0]]
            return iter(max(self.sides, key=lambda side: self._towards(side, way)))
        if said[0] == "centre":
            nearest = min(abs(point - self.middle) for point in self._points)
            return (s for s in squares if abs(self._points[s] - self.middle) < nearest + 0.01)
        if said[0] in ("corners", "edges"):
            return iter(self.corners if said[0] == "corners" else self.edges)
        return iter(squares if said[0] == "everywhere" else ())

    def _towards(self, side: Cells, way: complex) -> float:
        return (sum(self._points[square] - self.middle for square in side) / len(side) / way).real

    def _spot(self, name: str, key: str) -> Direction:
        column, row = self.letters.find(name[0]), int(name[1:][:4]) - 1
        if not (0 <= column < self.grid.width and 0 <= row < self.grid.height):
            last = f"{self.letters[self.grid.width - 1]}{self.grid.height}"
            raise Flaw(
                "{key} goes off the board, which runs from a1 to {last}",
                key,
                "board",
                key=key,
                last=last,
            )
        return column, row

    def _region(self, which: str, name: str, key: str, seat: int) -> Cells:
        regions = {n: area for n, area in self._words["regions"].items() if n not in self._open}
        if name not in regions:
            hint = choices(
                name,
                [*regions, "centre", "corners", "edges", "far rank", "home rank", "dark squares"],
            )
            raise Flaw("there is no region {name}{hint}", key, name=quoted(name), hint=hint)
        self._open.append(name)
        try:
            found: set[Square] = set()
            for each in range(self.players) if which == "every" else [seat]:
                text, is_own = self.for_seat("regions", each, regions[name])
                found |= self.cells(text, f"regions.{name}", each, is_own)
        finally:
            self._open.pop()
        across = (self._at(self.middle - self._points[square]) for square in found)
        return frozenset(filter(None, across) if which == "opposite" else found)


def _rounded(point: complex) -> tuple[int, int]:
    return round(point.real * 8), round(point.imag * 8 + 0.01)


def _between(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)


def _bend(a: Square, b: Square, c: Square) -> int:
    return (b.column - a.column) * (c.row - a.row) - (b.row - a.row) * (c.column - a.column)
