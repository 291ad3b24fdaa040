"""Dominoes: the tiles, the line that they are laid in, and how it lies on the table.

A `Line` knows only which tile touches which. `lay_out` gives each a spot, in half tiles from the
first one or the spinner, and `line_places` fits those to the table.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour._base.text import quoted
from parlour._contract.piece_looks import Domino
from parlour._contract.scene import CARD_HEIGHT, FACE_DOWN, Piece, Place

__all__ = [
    "HIDDEN",
    "Bone",
    "Bones",
    "End",
    "Laid",
    "Line",
    "Spot",
    "full_set",
    "lay_out",
    "line_places",
    "pips_in",
]

_LEAST_REACH = 8  # half tiles from the middle to where the line turns
_CLEAR = 3  # and to where an arm turns back, if a spinner's other arms are in the way


class Bone(NamedTuple):
    """A tile, with its greater half first."""

    high: int
    low: int

    @classmethod
    def parse(cls, text: str) -> "Bone":
        """The tile that `6-4`, `4-6`, `6|4` or `64` names."""
        if not (found := re.fullmatch(r"\[?([0-9])[-–|/,]?([0-9])\]?", text)):
            raise BadInput("{text} is not a tile, such as 6-4", text=quoted(text))
        return cls(*sorted(map(int, found.groups()), reverse=True))

    @property
    def code(self) -> str:
        """`6-4`, or `??` for one that is `HIDDEN`."""
        return FACE_DOWN if self == HIDDEN else f"{self.high}-{self.low}"

    @property
    def name(self) -> str:
        return say("face-down tile") if self == HIDDEN else f"{self.high}–{self.low}"

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def piece(self, id: str, pick: str = "") -> Piece:
        """The tile for a scene, standing upright."""
        face = Domino() if self == HIDDEN else Domino(*self)
        return Piece(id, self.code, self.name, pick=pick, face=face)


Bones = tuple[Bone, ...]
HIDDEN = Bone(-1, -1)
"""What a view has for a tile that it may not know."""


def full_set(highest: int = 6) -> list[Bone]:
    """Every tile up to that double."""
    return [Bone(high, low) for high in range(highest + 1) for low in range(high + 1)]


def pips_in(bones: Iterable[Bone]) -> int:
    """All the pips on the tiles."""
    return sum(map(sum, bones))


class Laid(NamedTuple):
    """A tile in the line, and the index of the one that it was laid against."""

    bone: Bone
    on: int | None = None


class End(NamedTuple):
    """Where a tile with these `pips` may be laid, against the one at index `on`.

    `sides` has an item for each tile that it can still take: what the end counts until then.
    """

    pips: int
    on: int
    sides: tuple[int, ...]


class Line(NamedTuple):
    """The tiles in the order laid, and the open ends from the oldest.

    If it `spins`, its first double takes a tile on each side and then one at each tip.
    """

    spins: bool = False
    tiles: tuple[Laid, ...] = ()
    ends: tuple[End, ...] = ()
    spinner: int | None = None

    @property
    def total(self) -> int:
        """The pips at the ends. A double counts whole, until both of its sides are covered."""
        return sum(end.sides[0] for end in self.ends)

    def ends_for(self, bone: Bone) -> list[End]:
        """The ends that the tile fits."""
        return [end for end in self.ends if end.pips in bone]

    def laying(self, bone: Bone, end: End | None = None) -> "Line":
        """The line with one more tile. Only the first has no `end`."""
        (high, low), index, spinner = bone, len(self.tiles), self.spinner
        ends = [other for other in self.ends if other != end]
        if end and len(end.sides) > 1:
            ends.append(End(end.pips, end.on, end.sides[1:]))
        if high == low:
            sides = (high + low,) * (1 if end else 2)
            if self.spins and spinner is None:
                spinner, sides = index, (*sides, 0, 0)
            ends.append(End(high, index, sides))
        else:
            ends += [End(pips, index, (pips,)) for pips in bone if not end or pips != end.pips]
        laid = Laid(bone, end.on if end else None)
        return Line(self.spins, (*self.tiles, laid), tuple(ends), spinner)


class Spot(NamedTuple):
    """A tile's centre, in half tiles, and its face as it lies there."""

    x: float
    y: float
    face: Domino


def lay_out(line: Line, reach: int) -> list[Spot]:
    """A spot for each tile, with the line turning `reach` half tiles either side of the middle.

    The arm to the right winds upwards and that to the left downwards. Once a spinner has more than
    two arms, each keeps to its own quarter of the table.
    """
    if not line.tiles:
        return []
    root = line.spinner or 0
    bone, arms = line.tiles[root].bone, _arms(line, root)
    spots = {root: Spot(0, 0, Domino(*bone, upright=bone.is_double))}
    for number, arm in enumerate(arms):
        first = line.tiles[arm[0]].bone
        pips = bone.high if bone.high in first else bone.low
        side = (-1, 1)[number % 2 if bone.is_double else pips == bone.low]
        bounds = (_CLEAR if len(arms) > 2 else -reach, reach)
        if number < 2:
            walk = _Walk(side * 0.5 * (not bone.is_double), side, -side * 1j, side, bounds)
        else:
            walk = _Walk(side * 0.5j, side, side * 1j, side, bounds, has_turned=False)
        for index in arm:
            spots[index] = walk.lay(line.tiles[index].bone, pips)
            pips = line.tiles[index].bone.pips - pips
    return [spots[index] for index in range(len(line.tiles))]


@lru_cache(maxsize=8)
def line_places(line: Line, width: float, height: float, y: float = 0) -> Sequence[Place]:
    """Places `t1`, `t2` … in the order laid, within that much of the table, centred at (0, y).

    The tiles are as large as will fit, and shrink only when the line outgrows its room.
    """
    reach, top, bottom = _LEAST_REACH - 2, 0.0, float("inf")
    while (bottom - top) * (half := width / (2 * reach + 4)) > height:
        spots = lay_out(line, reach := reach + 2)
        top = min((spot.y - 1 for spot in spots), default=0)
        bottom = max((spot.y + 1 for spot in spots), default=0)
    # The middle moves no further than it must.
    y = min(max(y, y - height / 2 - top * half), y + height / 2 - bottom * half)
    return tuple(
        Place(
            f"t{number}",
            spot.x * half,
            y + spot.y * half,
            [Piece(f"tile-{bone.code}", bone.code, bone.name, face=spot.face)],
            name=say("the {tile} in the line", tile=bone.name),
            shape="card",
            width=2 * half / CARD_HEIGHT,
            vanishes=True,
            in_formation=True,
        )
        for number, ((bone, _), spot) in enumerate(zip(line.tiles, spots, strict=True), 1)
    )


def _arms(line: Line, root: int) -> list[list[int]]:
    """The runs of tiles that lead away from one, from the oldest."""
    touching: list[list[int]] = [[] for _ in line.tiles]
    for index, (_, on) in enumerate(line.tiles):
        if on is not None:
            touching[index].append(on)
            touching[on].append(index)

    def arm(before: int, index: int) -> Iterator[int]:
        yield index
        for onward in touching[index]:
            if onward != before:
                yield from arm(index, onward)

    return [list(arm(root, first)) for first in touching[root]]


class _Walk:
    """An arm as it winds to and fro. Points are complex, and `at` is the last open half's centre.

    It runs along a row in the direction `way`, within `bounds` as measured towards its own `side`.
    One tile then goes `outward`, and the next begins a row that runs back.
    """

    def __init__(
        self,
        at: complex,
        way: int,
        outward: complex,
        side: int,
        bounds: tuple[int, int],
        has_turned: bool = True,
    ) -> None:
        self._at, self._way, self._outward = at, way, outward
        self._side, self._bounds, self._in_row = side, bounds, has_turned
        self._leaves_spinner, self._on_double = not has_turned, False

    def lay(self, bone: Bone, pips: int) -> Spot:
        """The next tile's spot, with the half that has these pips against the last."""
        at, way, outward = self._at, self._way, self._outward
        if bone.is_double:
            centre = at + (way if self._in_row else outward)
            spot = Spot(centre.real, centre.imag, Domino(*bone, upright=self._in_row))
            self._at = centre if self._in_row else centre + way / 2
            self._on_double, self._in_row = self._in_row, True
            return spot
        step: complex = way
        inner, outer = self._bounds
        ahead = (at.real + 2 * way) * self._side
        if self._leaves_spinner:
            step, self._leaves_spinner = outward, False
        elif self._in_row and (ahead > outer if way == self._side else ahead < inner):
            step, self._way, self._in_row = outward, -way, False
            at += outward / 2 * self._on_double
        else:
            self._in_row = True
        self._at, self._on_double, centre = at + 2 * step, False, at + 1.5 * step
        halves = (pips, bone.pips - pips)[:: round(step.real + step.imag)]
        return Spot(centre.real, centre.imag, Domino(*halves, upright=not step.real))
