"""Reversi, whose rules are in `reversi.toml`."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from parlour.kit.described_boards import DescribedBoard, State
from parlour.kit.grids import Square
from parlour_reversi.bits import around, outflanking


class Reversi(DescribedBoard):
    id = "reversi"
    description = Path(__file__).with_name("reversi.toml")
    size: int
    fewest_wins: bool

    def estimate(self, state: State, seat: int) -> float:
        own, rival = (
            self._bits(s for s in self.grid.squares if state.board[s] == n)
            for n in (seat, 1 - seat)
        )
        return self._standing(own, rival) - self._standing(rival, own)

    def _open(self, own: int, rival: int) -> int:
        whole, centre = self._regions
        return centre & ~(own | rival) or outflanking(own, rival, self.size + 1) & whole

    def _standing(self, own: int, rival: int) -> float:
        """Until the end, moves in hand and discs that cannot be turned matter more than a count."""
        stride, empty = self.size + 1, self._regions[0] & ~(own | rival)
        worth = 10.0 * self._open(own, rival).bit_count()
        worth += 4 * (around(rival, stride) & empty).bit_count()
        held = own.bit_count() * max(0, 12 - empty.bit_count())
        for corner, inside, beside, edges in self._corners:
            if corner & empty:
                held -= 45 * bool(own & inside) + 14 * (own & beside).bit_count()
            elif corner & own:
                held += 80
                for edge in edges:
                    held += 10 * next((n for n, bit in enumerate(edge) if not bit & own), stride)
        return worth - held if self.fewest_wins else worth + held

    def _bits(self, squares: Iterable[Square]) -> int:
        return sum(1 << square + square.row for square in squares)

    @cached_property
    def _centre(self) -> list[Square]:
        middle = (self.size // 2 - 1, self.size // 2)
        return [self.grid.rows[row][column] for row in middle for column in middle]

    @cached_property
    def _regions(self) -> tuple[int, int]:
        return self._bits(self.grid.squares), self._bits(self._centre)

    @cached_property
    def _corners(self) -> list[tuple[int, int, int, list[list[int]]]]:
        """Each corner, the square inside it, the two beside it, and the edges that leave it."""
        grid, found = self.grid, []
        for column, across in ((0, 1), (-1, -1)):
            for row, down in ((0, 1), (-1, -1)):
                corner = grid.rows[row][column]
                edges = [grid.ray(corner, way) for way in ((across, 0), (0, down))]
                inside, beside = grid.ray(corner, (across, down))[:1], [e[0] for e in edges]
                runs = [[self._bits([square]) for square in edge] for edge in edges]
                found.append((self._bits([corner]), self._bits(inside), self._bits(beside), runs))
        return found
