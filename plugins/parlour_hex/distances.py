"""How far each side is from joining its edges, if its best route is always blocked.

A set of cells is the bits of a number, with a spare bit after each row.
"""

import math
from collections.abc import Sequence

from parlour.kit.grids import Grid, Line


class Distances:
    def __init__(self, grid: Grid, edges: Sequence[tuple[Line, Line]]) -> None:
        self._stride = grid.width + 1
        self._bits = [1 << cell + cell.row for cell in grid.squares]
        self._whole = sum(self._bits)
        self._edges = [[sum(self._bits[cell] for cell in edge) for edge in two] for two in edges]
        self._far = 3 * grid.width

    def gaps(self, board: Sequence[int | None]) -> list[float]:
        """Roughly how many counters each seat lacks."""
        own = [0, 0]
        for cell, bit in zip(board, self._bits, strict=True):
            if cell == 0:
                own[0] |= bit
            elif cell is not None:
                own[1] |= bit
        empty = self._whole & ~(own[0] | own[1])
        return [self._gap(own[seat], empty, self._edges[seat]) for seat in (0, 1)]

    def _gap(self, own: int, empty: int, edges: list[int]) -> float:
        borders, shores = [], [edge & empty for edge in edges]
        while own:
            chain = own & -own
            while (grown := (near := self._near(chain)) & own) != chain:
                chain = grown
            own ^= chain
            borders.append(near & empty)
            for side in (0, 1):
                if chain & edges[side]:
                    shores[side] |= near & empty
        there, back = (self._waves(shore, empty, borders) for shore in shores)
        meeting = there[-1] & back[-1]
        if not meeting:
            return self._far - (there[-1] | back[-1]).bit_count() / 100
        total = 0
        while True:
            best = 0
            for out in range(max(0, total - len(back) + 1), min(total + 1, len(there))):
                best |= there[out] & back[total - out]
            if best:
                return total - math.sqrt(best.bit_count()) / 4
            total += 1

    def _waves(self, reached: int, empty: int, borders: list[int]) -> list[int]:
        """The cells within each distance of the shore, by way of their second nearest neighbour."""
        waves, stride = [], self._stride
        while True:
            waves.append(reached)
            once, twice = reached << 1, 0
            for shifted in (
                reached >> 1,
                reached << stride,
                reached >> stride,
                reached << stride - 1,
                reached >> stride - 1,
            ):
                twice |= once & shifted
                once |= shifted
            for border in borders:  # the cells round one chain are all neighbours
                if met := border & reached:
                    twice |= border if met & met - 1 else border & once & ~self._near(met)
            if not twice & empty & ~reached:
                return waves
            reached |= twice & empty

    def _near(self, cells: int) -> int:
        left, right = cells | cells >> 1, cells | cells << 1
        return left | right | left << self._stride | right >> self._stride
