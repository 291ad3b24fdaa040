"""Lancelot, whose rules are in `lancelot.toml`."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from parlour.kit.described_boards import DescribedBoard, Drop as Sword, State
from parlour.kit.grids import Square
from parlour_lancelot.evaluation import Evaluator

__all__ = ["EXCALIBUR", "PASS", "Lancelot", "State", "Sword"]

EXCALIBUR = -1  # a cell, once the sword counts against everybody
PASS = "pass"
Move = Square | Sword | str


class Lancelot(DescribedBoard):
    id = "lancelot"
    description = Path(__file__).with_name("lancelot.toml")
    excalibur: bool
    size: int
    target: int
    supply: int | None

    def estimate(self, state: State, seat: int) -> float:
        return self._evaluator.lead(state.board, state.turns.seat, seat, state.captured)

    def forcing_moves(self, state: State) -> Sequence[Square]:
        board, seat = state.board, state.turns.seat
        capturing = self._evaluator.capturing_squares(board, seat)
        if not capturing or state.placed[seat] == self.supply:
            return ()
        return [s for s in capturing if self.may_place(board, s, seat)]

    @cached_property
    def _evaluator(self) -> Evaluator:
        return Evaluator(self.grid, self.players, self.target)
