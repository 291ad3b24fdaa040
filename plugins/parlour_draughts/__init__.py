"""English draughts, whose rules are in `draughts.toml`."""

from functools import cached_property
from pathlib import Path

from parlour import hookimpl
from parlour.kit.described_boards import DescribedBoard, State
from parlour_draughts.evaluation import Evaluator


class Draughts(DescribedBoard):
    id = "draughts"
    description = Path(__file__).with_name("draughts.toml")

    def estimate(self, state: State, seat: int) -> float:
        return self._evaluator.lead(state.board, seat)

    @cached_property
    def _evaluator(self) -> Evaluator:
        return Evaluator(self.grid)


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(8, "draughts")]
