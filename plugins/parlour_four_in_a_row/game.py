"""Four in a row, whose rules are in `four-in-a-row.toml`."""

from functools import cached_property
from pathlib import Path

from parlour.kit.described_boards import DescribedBoard, State
from parlour_four_in_a_row.frame import Frame


class FourInARow(DescribedBoard):
    id = "four-in-a-row"
    description = Path(__file__).with_name("four-in-a-row.toml")
    columns: int
    rows: int
    connect: int
    pop_out: bool

    @cached_property
    def frame(self) -> Frame:
        return Frame(self.columns, self.rows, self.connect)

    def discs(self, state: State, seat: int) -> int:
        """As the bits of the `frame`."""
        own = (square for square in self.grid.squares if state.board[square] == seat)
        return sum(1 << square.column * self.frame.stride + square.row for square in own)

    def estimate(self, state: State, seat: int) -> float:
        """As the frame fills, the odd rows fall to the first player and the even to the second."""
        frame, first, second = self.frame, self.discs(state, 0), self.discs(state, 1)
        empty = frame.whole & ~(first | second)
        worth = 0
        for discs, rows, sign in ((first, frame.odd_rows, 1), (second, ~frame.odd_rows, -1)):
            threats = frame.threats(discs) & empty
            worth += sign * (4 * threats.bit_count() + 8 * (threats & rows).bit_count())
            for ring in frame.rings:
                worth += sign * (discs & ring).bit_count()
        return -worth if seat else worth
