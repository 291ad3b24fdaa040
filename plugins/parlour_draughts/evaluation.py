"""What a position of draughts is worth."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

from parlour.kit.grids import Grid

_MAN = 100


class Evaluator:
    def __init__(self, grid: Grid) -> None:
        last_row, last_column, squares = grid.height - 1, grid.width - 1, grid.squares

        def worths(column: int, row: int) -> tuple[float, float]:
            inside = min(column, last_column - column)
            guarding = 9 if row == 0 and inside else 0
            man = _MAN + guarding + 2 * min(inside, 2) + row * row / 4
            return man, 1.4 * _MAN + 2 * (inside + min(row, last_row - row))

        own = [worths(square.column, square.row) for square in squares]
        self._worths = [own, own[::-1]]  # of a man and of a king, by seat and square
        self._indices = range(len(squares))
        self._distances = [
            [max(abs(a.column - b.column), abs(a.row - b.row)) for b in squares] for a in squares
        ]

    def lead(self, board: Sequence[Any], seat: int) -> float:
        """As a share of all that is on the board, so that whoever is ahead likes an exchange."""
        totals, worths = [0.0, 0.0], self._worths
        kings: tuple[list[int], list[int]] = [], []
        for index in compress(self._indices, board):
            is_king, side = divmod(board[index], 2)
            if is_king:
                kings[side].append(index)
            totals[side] += worths[side][index][is_king]
        leader = totals[1] > totals[0]
        if kings[leader] and totals[leader] - totals[not leader] > _MAN / 2:
            # A lead wins only if the kings go hunting.
            prey = [i for i in compress(self._indices, board) if board[i] % 2 != leader]
            for king in kings[leader] if prey else ():
                totals[leader] -= 2 * min(map(self._distances[king].__getitem__, prey))
        own, rival = totals[seat], totals[1 - seat]
        return (own - rival) / (own + rival + 4 * _MAN)
