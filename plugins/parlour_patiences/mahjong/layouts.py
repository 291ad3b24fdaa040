"""Where the tiles of each layout stand, and which of them hem each other in."""

from functools import cache
from typing import NamedTuple

# A block is a layer from 0, its left and top in tiles, and how many go across and down.
_BLOCKS: dict[str, list[tuple[int, float, float, int, int]]] = {
    "turtle": [
        *((0, 7 - n / 2, row, n, 1) for row, n in enumerate((12, 8, 10, 12, 12, 10, 8, 12))),
        *((0, 0, 3.5, 1, 1), (0, 13, 3.5, 2, 1)),
        *((1, 4, 1, 6, 6), (2, 5, 2, 4, 4), (3, 6, 3, 2, 2), (4, 6.5, 3.5, 1, 1)),
    ],
    "pyramid": [(0, 0, 0, 10, 6), (1, 0.5, 0.5, 9, 5), (2, 1, 1, 8, 4), (3, 1.5, 2.5, 7, 1)],
    "fortress": [
        *((layer, 0, y, 12, 1) for layer in range(3) for y in (0, 6)),
        *((layer, x, 1, 1, 5) for layer in range(3) for x in (0, 11)),
        *((3, x, y, 1, 1) for x in (0, 11) for y in (0, 6)),
        *((0, 3, 2, 6, 3), (1, 3, 2, 6, 3), (2, 5, 3, 2, 1)),
    ],
    "tower": [
        (layer, layer / 2, layer / 2, *size)
        for layer, size in enumerate(((7, 8), (6, 7), (5, 6), (4, 4)))
    ],
    "garden": [(0, 0, 0, 8, 5), (1, 1, 1, 6, 3), (2, 2, 1, 4, 3), (3, 3, 2, 2, 1)],
}
NAMES = tuple(_BLOCKS)


class Spot(NamedTuple):
    layer: int
    x: float
    y: float


class Layout:
    """A set of spots is a number, with a bit for each."""

    def __init__(self, spots: list[Spot]) -> None:
        self.spots, self.whole = spots, (1 << len(spots)) - 1
        self.above = [self._near(spot, 1, -0.5, 0.5) for spot in spots]
        self.left = [self._near(spot, 0, -1, -1) for spot in spots]
        self.right = [self._near(spot, 0, 1, 1) for spot in spots]

    def free(self, standing: int) -> list[int]:
        """Those with no tile on them, and none at one side."""
        hemming = enumerate(zip(self.above, self.left, self.right, strict=True))
        return [
            n
            for n, (above, left, right) in hemming
            if standing >> n & 1
            and not (standing & above or (standing & left and standing & right))
        ]

    def _near(self, spot: Spot, up: int, least: float, most: float) -> int:
        return sum(
            1 << n
            for n, (layer, x, y) in enumerate(self.spots)
            if layer == spot.layer + up and abs(y - spot.y) < 1 and least <= x - spot.x <= most
        )


@cache
def layout_of(name: str) -> Layout:
    """Its spots are in the order of drawing, in which each tile hides the edges of those behind."""
    spots = [
        Spot(layer, left + across, top + down)
        for layer, left, top, width, height in _BLOCKS[name]
        for across in range(width)
        for down in range(height)
    ]
    return Layout(sorted(spots, key=lambda spot: (spot.layer, spot.y - spot.x, spot.y)))
