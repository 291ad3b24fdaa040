"""The board: streets of holes that wind from the top left, with a lane and two pegs for a side."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from parlour import Shape

_RIM, _WOOD, _STREET, _HOLE, _SKUNK = "#5b3a1e", "#c99a5b", "#e3bf86", "#4a2f18", "#8c2f39"
_GROUP, _GROUP_GAP = 5, 0.6  # holes, and the room between groups as a share of their pitch
_MARGIN = 0.4  # at each end, for the start and the game hole
_SKUNK_LINE = 90
Point = tuple[float, float]


class Board(NamedTuple):
    width: float
    top: float
    height: float
    lanes: int
    target: int

    def with_pegs(self, pegs: Sequence[tuple[int, int, int]]) -> list[Shape]:
        """From each lane's seat, and the holes of its back peg and its front one."""
        shapes, size = list(_drawn(self)), min(0.12, self.lane * 0.62)
        for lane, (seat, back, front) in enumerate(pegs):
            for hole, radius in ((back, size * 0.7), (front, size)):
                spot = self.hole(lane, hole)
                shapes.append(Shape(_disc(spot, radius + 0.02, 16), colour="#fdfbf4"))
                shapes.append(Shape(_disc(spot, radius, 16), seat=seat))
        return shapes

    @property
    def length(self) -> int:
        """The holes in a street. There are three, so that the game hole is at the bottom right."""
        return (self.target - 1) // 3

    @property
    def lane(self) -> float:
        return self.height / (3 * self.lanes + 3)

    def hole(self, lane: int, number: int) -> Point:
        street, along = divmod(max(1, min(number, self.target - 1)) - 1, self.length)
        y = self.top + self.lane * (street * (self.lanes + 0.75) + lane + 1.25)
        if not 0 < number < self.target:
            return math.copysign(self.width / 2 - _MARGIN * 0.45, number - 1), y
        steps = along + _GROUP_GAP * (along // _GROUP)
        share = steps / (self.length - 1 + _GROUP_GAP * (self.length // _GROUP - 1))
        return (share - 0.5) * (self.width - 2 * _MARGIN) * (-1) ** street, y


@cache
def _drawn(board: Board) -> tuple[Shape, ...]:
    half, bottom, last = board.width / 2, board.top + board.height, board.lanes - 1
    shapes = [
        Shape(_box((-half, board.top), (half, bottom), 0.05), colour=_RIM),
        Shape(_box((-half, board.top), (half, bottom), 0), colour=_WOOD),
    ]
    for first in range(1, board.target, board.length):
        ends = board.hole(0, first), board.hole(last, first + board.length - 1)
        shapes.append(Shape(_box(*ends, board.lane * 0.6), colour=_STREET))
        if first > 1:  # the bend from the street before
            bend = board.hole(0, first - 1), board.hole(last, first)
            shapes.append(Shape(_box(*bend, board.lane * 0.6), colour=_STREET))
    if board.target > _SKUNK_LINE:
        (before, top), (after, foot) = board.hole(0, _SKUNK_LINE), board.hole(last, _SKUNK_LINE + 1)
        x, over = (before + after) / 2, board.lane * 0.6
        shapes.append(Shape([(x, top - over), (x, foot + over)], colour=_SKUNK, pen=0.025))
    holes = (board.hole(lane, n) for lane in range(board.lanes) for n in range(board.target + 1))
    return (*shapes, *(Shape(_disc(spot, 0.03, 8), colour=_HOLE) for spot in holes))


def _box(one: Point, other: Point, margin: float) -> list[Point]:
    (left, right), (top, foot) = (sorted(pair) for pair in zip(one, other, strict=True))
    left, right, top, foot = left - margin, right + margin, top - margin, foot + margin
    return [(left, top), (right, top), (right, foot), (left, foot)]


def _disc(centre: Point, radius: float, corners: int) -> list[Point]:
    angles = (math.tau * n / corners for n in range(corners))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]
