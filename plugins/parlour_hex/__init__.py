"""Hex."""

from collections.abc import Sequence
from functools import cached_property

import attrs

from parlour import Outcome, Refusal, Rng, Scene, Shape, option
from parlour.kit.boards import Placement, PlacingGame
from parlour.kit.grids import HexGrid, Line, Square

SWAP = "swap"
_GOALS = ("the top and the bottom", "the left and the right")
_FAR = 99


@attrs.frozen
class Hex(PlacingGame):
    """Players take turns to put a counter on an empty cell.

    - The first player wins by joining the top and bottom edges with a chain of their counters, and
      the second by joining the left and right. A corner belongs to both its edges.
    - Under the swap rule the second player may take over the opening move in place of answering
      it. The counter becomes theirs, mirrored so that it faces their own edges.
    - A full board always has exactly one winner.
    """

    id = "hex"
    blurb = "Join your two edges with a chain of counters. There are no draws."

    size: int = option(11, "Cells a side.", between=(3, 19))
    swap: bool = option(True, "The second player may take over the opening move.")

    @cached_property
    def grid(self) -> HexGrid:
        return HexGrid(self.size, self.size)

    def edges(self, seat: int) -> tuple[Line, Line]:
        lines = self.grid.columns if seat else self.grid.rows
        return lines[0], lines[-1]

    def moves(self, state: Placement) -> Sequence[Square | str]:
        squares = super().moves(state)
        answering = len(squares) == len(state.board) - 1 and state.turns.seat == 1
        return [*squares, SWAP] if self.swap and answering else squares

    def apply(self, state: Placement, move: Square | str, rng: Rng) -> Placement:
        if move == SWAP and state.last:
            empty = self.setup(rng)._replace(turns=state.turns)
            return super().apply(empty, self.grid.at(state.last.row, state.last.column), rng)
        return super().apply(state, move, rng)

    def outcome(self, state: Placement) -> Outcome | None:
        if state.last:
            seat, chain = 1 - state.turns.seat, self.grid.connected(state.board, state.last)
            if not any(chain.isdisjoint(edge) for edge in self.edges(seat)):
                return Outcome([seat], f"{_GOALS[seat]} are joined")
        return None

    def estimate(self, state: Placement, seat: int) -> float:
        return self._gap(state, 1 - seat) - self._gap(state, seat)

    def scene(self, view: Placement, seat: int) -> Scene:
        scene = super().scene(view, seat)
        rim, inside = self._rhombus(0.85), self._rhombus(0.1)
        sides = [
            Shape([rim[n - 1], rim[n], inside[n], inside[n - 1]], seat=1 - n % 2) for n in range(4)
        ]
        return attrs.evolve(scene, shapes=[*scene.shapes, *sides], prompt=f"Join {_GOALS[seat]}")

    def picks(self, text: str) -> tuple[str, ...] | None:
        return (SWAP,) if text.lower() == SWAP else super().picks(text)

    def explain(self, view: Placement, picks: tuple[str, ...]) -> Refusal | None:
        if picks == (SWAP,):
            return Refusal("only the opening move may be swapped, and only under the swap rule")
        return super().explain(view, picks)

    def _rhombus(self, margin: float) -> list[tuple[float, float]]:
        low, high = -margin, self.size - 1 + margin
        return [self.grid.centre(*c) for c in ((low, low), (high, low), (high, high), (low, high))]

    def _gap(self, state: Placement, seat: int) -> float:
        """Roughly how many counters the seat lacks, if its best route is always blocked."""
        near = self._links(state, seat)
        there, back = (self._second_best(near, edge, state, seat) for edge in self.edges(seat))
        totals = [there.get(cell, _FAR) + back.get(cell, _FAR) for cell in near] or [_FAR]
        return min(totals) - totals.count(min(totals)) / 100

    def _links(self, state: Placement, seat: int) -> dict[Square, set[Square]]:
        """Each empty cell's empty neighbours, counting those across the seat's own chains."""
        grid, board = self.grid, state.board
        empty = {cell for cell in grid.squares if board[cell] is None}
        near = {cell: empty.intersection(grid.neighbours(cell)) for cell in empty}
        own = {cell for cell in grid.squares if board[cell] == seat}
        while own:
            chain = grid.connected(board, own.pop())
            own -= chain
            border = empty & {other for cell in chain for other in grid.neighbours(cell)}
            for cell in border:
                near[cell] |= border
        return near

    def _second_best(
        self, near: dict[Square, set[Square]], edge: Line, state: Placement, seat: int
    ) -> dict[Square, int]:
        """How far each empty cell is from the edge, by way of its second nearest neighbour."""
        grid, board = self.grid, state.board
        joined = [c for start in edge if board[start] == seat for c in grid.connected(board, start)]
        shore = {*edge, *(other for cell in joined for other in grid.neighbours(cell))}
        queue = [cell for cell in shore if cell in near]
        distance, reached_once = dict.fromkeys(queue, 1), set()
        for cell in queue:
            for other in near[cell]:
                if other in reached_once and other not in distance:
                    distance[other] = distance[cell] + 1
                    queue.append(other)
                reached_once.add(other)
        return distance
