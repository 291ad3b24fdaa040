"""The rules of Hex."""

from collections.abc import Sequence
from functools import cached_property

import attrs

from parlour import BadInput, Outcome, Refusal, Rng, Scene, Shape, option, say
from parlour.kit.boards import Placement, PlacingGame
from parlour.kit.grids import HexGrid, Line, Square
from parlour.kit.turns import Turns
from parlour_hex.distances import Distances
from parlour_hex.notation import SWAP, Sgf
from parlour_hex.positions import cells_of, read_position, spell

_GOALS = (say("the top and the bottom"), say("the left and the right"))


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
    notation = Sgf()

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
                return Outcome([seat], say("{goal} are joined", goal=_GOALS[seat]))
        return None

    def estimate(self, state: Placement, seat: int) -> float:
        gaps = self._distances.gaps(state.board)
        return gaps[1 - seat] - gaps[seat]

    def read_position(self, text: str) -> Placement:
        state = read_position(self.grid, text)
        taken = [
            (cell, seat) for cell in self.grid.squares if (seat := state.board[cell]) is not None
        ]
        for cell, seat in taken:
            if self.outcome(Placement(state.board, Turns(2, 1 - seat), cell)):
                if seat == state.turns.seat:
                    raise BadInput(
                        "the player to move has already joined {goal}", goal=_GOALS[seat]
                    )
                return state._replace(last=cell)
        # The swap rule needs to know the opening move.
        return state._replace(last=taken[0][0]) if len(taken) == 1 else state

    def write_position(self, state: Placement) -> str:
        return spell(cells_of(self.grid, state), state.turns.seat)

    def scene(self, view: Placement, seat: int) -> Scene:
        scene = super().scene(view, seat)
        rim, inside = self._rhombus(0.85), self._rhombus(0.1)
        sides = [
            Shape([rim[n - 1], rim[n], inside[n], inside[n - 1]], seat=1 - n % 2) for n in range(4)
        ]
        return attrs.evolve(
            scene, shapes=[*scene.shapes, *sides], prompt=say("Join {goal}", goal=_GOALS[seat])
        )

    def announce(self, state: Placement, move: Square | str, seat: int) -> str | None:
        if move != SWAP or not state.last:
            return None
        mirrored = self.grid.at(state.last.row, state.last.column)
        return say("{name} swaps, taking over {old} as {new}", old=state.last, new=mirrored)

    def picks(self, text: str) -> tuple[str, ...] | None:
        return (SWAP,) if text.lower() == SWAP else super().picks(text)

    def explain(self, view: Placement, picks: tuple[str, ...]) -> Refusal | None:
        if picks == (SWAP,):
            return Refusal(
                say("only the opening move may be swapped, and only under the swap rule")
            )
        return super().explain(view, picks)

    def _rhombus(self, margin: float) -> list[tuple[float, float]]:
        low, high = -margin, self.size - 1 + margin
        return [self.grid.centre(*c) for c in ((low, low), (high, low), (high, high), (low, high))]

    @cached_property
    def _distances(self) -> Distances:
        return Distances(self.grid, [self.edges(seat) for seat in (0, 1)])
