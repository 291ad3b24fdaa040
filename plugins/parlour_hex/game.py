"""Hex, whose rules are in `hex.toml`."""

from functools import cached_property
from pathlib import Path

from parlour.kit.described_boards import DescribedBoard, State
from parlour_hex.distances import Distances

SWAP = "swap"


class Hex(DescribedBoard):
    id = "hex"
    description = Path(__file__).with_name("hex.toml")
    size: int
    swap: bool

    def estimate(self, state: State, seat: int) -> float:
        gaps = self._distances.gaps(state.board)
        return gaps[1 - seat] - gaps[seat]

    @cached_property
    def _distances(self) -> Distances:
        return Distances(
            self.grid, [(each[0], each[-1]) for each in (self.grid.rows, self.grid.columns)]
        )
