"""Where each piece may go from each square, worked out once."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from typing import Any

from parlour.kit.boards import Man, Route
from parlour.kit.grids import Grid, Square

Rays = Callable[[Man, Square], Iterable[tuple[Square, ...]]]
# The next square in a direction, the one beyond it, and the step to the first.
_Way = tuple[int, int | None, Route]


class Ways:
    def __init__(self, grid: Grid, rays: Rays) -> None:
        def ways(man: Man, square: Square) -> list[_Way]:
            lines = filter(None, rays(man, square))
            return [(int(r[0]), int(r[1]) if r[1:] else None, Route((square, r[0]))) for r in lines]

        self._squares, self._indices = grid.squares, range(len(grid.squares))
        self._ways = [  # by seat, square and whether it is a king
            [[ways(Man(seat, 0, kind), s) for kind in ("man", "king")] for s in grid.squares]
            for seat in (0, 1)
        ]

    def steps_and_jumpers(
        self, board: Sequence[Any], seat: int
    ) -> tuple[list[Route], list[Square]]:
        """The seat's steps, which count only if there is no square from which it can jump."""
        ways, steps, jumpers = self._ways[seat], [], []
        for index in compress(self._indices, board):
            man = board[index]
            if man[0] == seat:
                for near, far, step in ways[index][man[2] == "king"]:
                    other = board[near]
                    if other is None:
                        steps.append(step)
                    elif other[0] != seat and far is not None and board[far] is None:
                        jumpers.append(self._squares[index])
                        break
        return steps, jumpers

    def can_step(self, board: Sequence[Any], seat: int) -> bool:
        ways = self._ways[seat]
        # The men in front are the likeliest to be free.
        for index in self._indices if seat else reversed(self._indices):
            man = board[index]
            if man is not None and man[0] == seat:
                for near, _, _ in ways[index][man[2] == "king"]:
                    if board[near] is None:
                        return True
        return False
