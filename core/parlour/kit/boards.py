"""Bases for games that place or move pieces on a grid."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

import attrs

from parlour._game import Game, Gesture, Move, Refusal
from parlour._rng import Rng
from parlour._scene import Button, Piece, Place, Scene
from parlour.kit.grids import Grid, Square
from parlour.kit.turns import Turns

__all__ = ["BoardGame", "PlacingGame", "Position"]


class _HasBoard(Protocol):
    @property
    def board(self) -> Sequence[Any]: ...

    @property
    def turns(self) -> Turns: ...


State = TypeVar("State", bound=_HasBoard)


@attrs.frozen
class BoardGame(Game[State, Move]):
    """A game on `self.grid`, whose state has `turns` and a `board` with a cell for each square.

    A cell is None or a seat, unless `piece` says otherwise. A move that is a `Square` is made by
    picking it, and any other gets a button, unless `gestures` says otherwise.
    """

    family = "Board games"
    players = 2

    if TYPE_CHECKING:

        @property
        def grid(self) -> Grid: ...

    def to_move(self, state: State) -> int:
        return state.turns.seat

    def piece(self, state: State, square: Square) -> Piece:
        """What stands on an occupied square, for the scene."""
        seat = state.board[square]
        return Piece(f"p{seat}-{square}", f"p{seat}", "counter", seat=seat)

    def scene(self, view: State, seat: int) -> Scene:
        places = [
            place if view.board[s] is None else attrs.evolve(place, pieces=(self.piece(view, s),))
            for s, place in zip(self.grid.squares, self._empty_places, strict=True)
        ]
        choosing = seat == self.to_move(view) and not self.outcome(view)
        words = [move for move in self.moves(view) if isinstance(move, str)] if choosing else []
        return Scene(
            places=places,
            shapes=self.grid.frame(),
            labels=self.grid.labels(),
            buttons=[Button(word, word.capitalize()) for word in words],
        )

    def gestures(self, view: State, move: Move) -> Iterable[Gesture]:
        return [Gesture(move)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        return None if self.grid.named(text.lower()) is None else (text.lower(),)

    @cached_property
    def _empty_places(self) -> list[Place]:
        return [self.grid.place(square) for square in self.grid.squares]


class Position(NamedTuple):
    """A placing game's state: a seat or None on each square, and the square placed on `last`."""

    board: tuple[int | None, ...]
    turns: Turns
    last: Square | None = None


@attrs.frozen
class PlacingGame(BoardGame[Position, Any]):
    """Players take turns to put a counter on an empty square. Give it a `grid` and an `outcome`."""

    def setup(self, rng: Rng) -> Position:
        return Position((None,) * len(self.grid.squares), Turns(self.players))

    def moves(self, state: Position) -> Sequence[Any]:
        board = state.board
        return [square for square in self.grid.squares if board[square] is None]

    def apply(self, state: Position, move: Any, rng: Rng) -> Position:
        board = list(state.board)
        board[move] = state.turns.seat
        return Position(tuple(board), state.turns.next(), move)

    def scene(self, view: Position, seat: int) -> Scene:
        held = Piece("held", f"p{seat}", "counter", seat=seat)
        return attrs.evolve(super().scene(view, seat), held=held)

    def explain(self, view: Position, picks: tuple[str, ...]) -> Refusal | None:
        square = self.grid.named(picks[-1])
        taken = square is not None and view.board[square] is not None
        return Refusal(f"{square} is taken") if taken else None
