"""A fast solver for the one-pack Castle games and FreeCell. See docs/solver.md.

Every other module of this package loads numba, so they are imported only once a search is wanted.
"""

from typing import Any

from parlour import Adviser, Solution, Stop
from parlour.kit.patience import Patience
from parlour.kit.rules import Spread
from parlour_castle.castle import Castle
from parlour_freecell import FreeCell

__all__ = ["CastleSolver", "FreeCellSolver"]


class _KernelAdviser(Adviser):
    def prepare(self) -> None:
        from parlour_castle.solver.solving import compile_kernels

        compile_kernels()

    def solve(self, game: Patience, state: Spread, stop: Stop, memory: int) -> Solution:
        from parlour_castle.solver.solving import solve

        return solve(game, state, stop, memory)


class CastleSolver(_KernelAdviser):
    game = Castle

    def covers(self, game: Any) -> bool:
        # The kernel knows which cards are home, but not which of them tops a mixed foundation.
        return game.decks == 1 and not (game.take_back and game.foundation_suit == "any")


class FreeCellSolver(_KernelAdviser):
    game = FreeCell
