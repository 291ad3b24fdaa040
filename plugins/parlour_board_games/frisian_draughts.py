"""Frisian draughts, where a king must rest."""

from collections.abc import Sequence
from typing import Any, cast

from parlour import Refusal, Rng, say
from parlour.kit.described_boards import DescribedBoard, State, Step

_RUN = 3  # moves, after which a king must rest
_Runs = tuple[tuple[int, int], ...]  # for each seat, its latest king's square and run of moves


class FrisianDraughts(DescribedBoard):
    """# Resting kings

    While you have any men, one king may not make more than three moves in a row that capture
    nothing.
    """

    id = "frisian-draughts"
    description = """
        title = "Frisian Draughts"
        blurb = "Ten by ten, with captures along the ranks and files as well."
        other_names = ["Frysk Damjen"]
        board = "10 by 10"
        cells.skipped = "light squares"
        sides = ["White", "Black"]
        notation = "draughts"
        file_tag = "40"
        look = { emblems = ["dot", "none"], numbers = "the far side" }

        [pieces.man]
        start = "ranks 1 to 4"
        moves = "one step diagonally forward"
        takes = "jump"
        promotes_to = "king"
        value = 100

        [pieces.king]
        moves = "like a bishop"
        takes = "flying jump"
        value = 199

        [captures]
        compulsory = true
        chain = true
        priority = ["greatest value", "most valuable taker"]

        [ends]
        lose = "have no move"
        draw = ["3 repetitions", "50 moves without progress"]
        claim = ["7 moves against a lone piece with at most 2 pieces"]
    """

    def moves(self, state: State) -> Sequence[Any]:
        resting = self._resting(state)
        steps = cast(Sequence[Step], super().moves(state))
        return [step for step in steps if step.taken or step.squares[0] != resting]

    def apply(self, state: State, move: Any, rng: Rng) -> State:
        seat, runs = state.turns.seat, list(_runs(state))
        square, length = runs[seat]
        is_stroll = state.board[move.squares[0]] != seat and not move.taken
        runs[seat] = move.squares[-1], is_stroll * (1 + length * (square == move.squares[0]))
        return (
            super()
            .apply(state, move, rng)
            ._replace(notes=tuple(runs) if any(n for _, n in runs) else None)
        )

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        if self.grid.named(picks[0]) == self._resting(view) and not self.forcing_moves(view):
            return Refusal(say("this king has moved three times in a row, and must rest"))
        return super().explain(view, picks)

    def _resting(self, state: State) -> int:
        square, length = _runs(state)[state.turns.seat]
        return square if length >= _RUN and state.turns.seat in state.board else -1


def _runs(state: State) -> _Runs:
    return cast(_Runs, state.notes or ((-1, 0), (-1, 0)))
