"""Bases for games that place or move pieces on a grid."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import compress
from operator import add
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, TypeVar, cast

import attrs

from parlour._base.phrases import looked_up, say
from parlour._base.text import capitalised
from parlour._contract.game import Game, Gesture, Move, Outcome, Refusal
from parlour._contract.rng import Rng
from parlour._contract.scene import Button, Label, Piece, Place, Scene, Score
from parlour.kit.grids import Grid, Square
from parlour.kit.turns import Turns

__all__ = [
    "Battle",
    "BoardGame",
    "Man",
    "MovingGame",
    "Placement",
    "PlacingGame",
    "Promotion",
    "Route",
]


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
    faces_player: ClassVar[bool] = False  # whether seat 1 sees the board from the far side

    if TYPE_CHECKING:

        @property
        def grid(self) -> Grid: ...

    def to_move(self, state: State) -> int:
        return state.turns.seat

    def piece(self, state: State, square: Square) -> Piece:
        """What stands on an occupied square, for the scene."""
        seat = state.board[square]
        return _counter(seat, str(square))

    def scoreboard(self, state: State) -> Sequence[Score]:
        """A score for each seat, or none."""
        return ()

    def scene(self, view: State, seat: int) -> Scene:
        bare = self._bare_board
        places = [
            place if view.board[s] is None else self._occupied(place, self.piece(view, s))
            for s, place in zip(self.grid.squares, bare.places, strict=True)
        ]
        choosing = seat == self.to_move(view) and not self.outcome(view)
        words = [move for move in self.moves(view) if isinstance(move, str)] if choosing else []
        scene = Scene(
            places=places,
            shapes=bare.shapes,
            labels=bare.labels,
            scores=self.scoreboard(view),
            buttons=[Button(word, looked_up(word.capitalize())) for word in words],
        )
        return self._from_far_side(scene) if self.faces_player is True and seat == 1 else scene

    def gestures(self, view: State, move: Move) -> Iterable[Gesture]:
        return [Gesture(move)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        return None if self.grid.named(text.lower()) is None else (text.lower(),)

    def _from_far_side(self, scene: Scene) -> Scene:
        grid = self.grid
        right, bottom = map(add, grid.centre(0, 0), grid.centre(grid.width - 1, grid.height - 1))

        def along_its_edge(label: Label) -> Label:
            if label.text.isdigit():
                return attrs.evolve(label, y=bottom - label.y)
            return attrs.evolve(label, x=right - label.x)

        places = [attrs.evolve(p, x=right - p.x, y=bottom - p.y) for p in scene.places]
        labels = [along_its_edge(label) for label in scene.labels]
        return attrs.evolve(scene, places=places, labels=labels, turned=True)

    def _occupied(self, empty: Place, piece: Piece) -> Place:
        # Most squares are as they last were, and a place is slow to make.
        place = self._last_occupied.get(empty.id, empty)
        if place.pieces != (piece,):
            place = self._last_occupied[empty.id] = attrs.evolve(empty, pieces=(piece,))
        return place

    @cached_property
    def _last_occupied(self) -> dict[str, Place]:
        return {}

    @cached_property
    def _bare_board(self) -> Scene:
        places = [self.grid.place(square) for square in self.grid.squares]
        return Scene(places=places, shapes=self.grid.frame(), labels=self.grid.labels())


@lru_cache(maxsize=4096, typed=True)
def _counter(seat: int, square: str) -> Piece:
    return Piece(f"p{seat}-{square}", f"p{seat}", say("counter"), seat=seat)


class Placement(NamedTuple):
    """A placing game's state: a seat or None on each square, and the square placed on `last`."""

    board: tuple[int | None, ...]
    turns: Turns
    last: Square | None = None


@attrs.frozen
class PlacingGame(BoardGame[Placement, Any]):
    """Players take turns to put a counter on an empty square. Give it a `grid` and an `outcome`."""

    def setup(self, rng: Rng) -> Placement:
        return Placement((None,) * len(self.grid.squares), Turns(self.players))

    def moves(self, state: Placement) -> Sequence[Any]:
        board = state.board
        return [square for square in self.grid.squares if board[square] is None]

    def apply(self, state: Placement, move: Any, rng: Rng) -> Placement:
        board = list(state.board)
        board[move] = state.turns.seat
        return Placement(tuple(board), state.turns.next(), move)

    def scene(self, view: Placement, seat: int) -> Scene:
        held = Piece("held", f"p{seat}", say("counter"), seat=seat)
        lit = [square.name for square in self._winning_squares(view)]
        return attrs.evolve(super().scene(view, seat), held=held, lit=lit)

    def _winning_squares(self, state: Placement) -> list[Square]:
        """The winner's counters without which there would be no win, such as a line or a chain."""
        outcome = self.outcome(state) if type(state) is Placement else None
        if not (outcome and len(outcome.winners) == 1):
            return []
        board, needed = list(state.board), []
        for square in (s for s in self.grid.squares if state.board[s] == outcome.winners[0]):
            board[square] = None
            if square == state.last or not self._still_wins(state, board, outcome):
                board[square] = state.board[square]
                needed.append(square)
        # A win that rests on a full board or a count has no line to show.
        return needed if 1 < len(needed) <= 3 * max(self.grid.width, self.grid.height) else []

    def _still_wins(self, state: Placement, board: list[int | None], won: Outcome) -> bool:
        with suppress(Exception):  # the rules need not make sense of a board that cannot arise
            return self.outcome(state._replace(board=tuple(board))) == won
        return False

    def explain(self, view: Placement, picks: tuple[str, ...]) -> Refusal | None:
        square = self.grid.named(picks[-1])
        taken = square is not None and view.board[square] is not None
        return Refusal(say("{square} is taken", square=square)) if taken else None


class Man(NamedTuple):
    """A piece that moves. `number` is its identity, and `kind` is a key of the game's `emblems`."""

    seat: int
    number: int
    kind: str = "man"


class Route(NamedTuple):
    """A move through `squares`, from the piece's own to where it stops, removing those `taken`."""

    squares: tuple[Square, ...]
    taken: tuple[Square, ...] = ()

    def __str__(self) -> str:
        return ("x" if self.taken else "-").join(square.name for square in self.squares)


class Promotion(NamedTuple):
    """A route after which the piece becomes the `kind` that its player chose: `e7-e8=queen`."""

    squares: tuple[Square, ...]
    taken: tuple[Square, ...]
    kind: str

    def __str__(self) -> str:
        return f"{Route(self.squares, self.taken)}={self.kind}"


class Battle(NamedTuple):
    """A moving game's state. `quiet` counts the moves since one that made progress."""

    board: tuple[Man | None, ...]
    turns: Turns
    quiet: int = 0


@attrs.frozen
class MovingGame(BoardGame[Battle, Route]):
    """Players take turns to move a piece. Give it a `grid`, `starts`, `moves` and an `outcome`."""

    emblems: ClassVar[Mapping[str, str]] = {}

    @abstractmethod
    def starts(self, square: Square) -> int | None:
        """The seat whose piece begins on this square, if any."""

    def arrives(self, man: Man, square: Square) -> Man:
        """What a piece becomes when it stops on this square."""
        return man

    def progresses(self, man: Man, route: Route) -> bool:
        """Whether a move sets `quiet` back to 0."""
        return bool(route.taken)

    def men(self, state: Battle, seat: int) -> list[tuple[Square, Man]]:
        """The seat's pieces, each with its square."""
        board = state.board
        cells = zip(compress(self.grid.squares, board), filter(None, board), strict=True)
        return [cell for cell in cells if cell[1].seat == seat]

    def setup(self, rng: Rng) -> Battle:
        seats = map(self.starts, self.grid.squares)
        board = tuple(None if seat is None else Man(seat, n) for n, seat in enumerate(seats))
        return Battle(board, Turns(self.players))

    def apply(self, state: Battle, move: Route, rng: Rng) -> Battle:
        board: list[Any] = list(state.board)
        squares = move.squares
        man, end = board[squares[0]], squares[-1]
        board[squares[0]] = None
        for square in move.taken:
            board[square] = None
        promoted = man._replace(kind=move.kind) if isinstance(move, Promotion) else man
        board[end] = self.arrives(promoted, end)
        quiet = 0 if self.progresses(man, move) else state.quiet + 1
        return Battle(tuple(board), state.turns.next(), quiet)

    def forcing_moves(self, state: Battle) -> Sequence[Route]:
        return [move for move in self.moves(state) if getattr(move, "taken", None)]

    def piece(self, state: Battle, square: Square) -> Piece:
        seat, number, kind = cast(Man, state.board[square])
        code = f"p{seat}" if kind == "man" else f"p{seat}-{kind}"
        emblem = self.emblems.get(kind, "")
        return Piece(
            f"man-{number}",
            code,
            looked_up(kind, "piece"),
            seat=seat,
            emblem=emblem,
            pick=square.name,
        )

    def repetition(self, state: Battle) -> object:
        return tuple(man and (man.seat, man.kind) for man in state.board), state.turns

    def scene(self, view: Battle, seat: int) -> Scene:
        scene = super().scene(view, seat)
        acting = seat == view.turns.seat and not self.outcome(view)
        moves: Sequence[Route | Promotion] = self.moves(view) if acting else ()
        promotions = {move.kind: move for move in moves if isinstance(move, Promotion)}
        buttons = [
            Button(kind, capitalised(looked_up(kind, "piece")), piece=self._promoted(view, move))
            for kind, move in promotions.items()
        ]
        return attrs.evolve(scene, buttons=[*scene.buttons, *buttons]) if buttons else scene

    def _promoted(self, state: Battle, move: Promotion) -> Piece:
        man = cast(Man, state.board[move.squares[0]])._replace(kind=move.kind)
        return self.piece(state._replace(board=(man,) * len(state.board)), move.squares[0])

    def gestures(self, view: Battle, move: Route | Promotion) -> Iterable[Gesture]:
        chosen = [move.kind] if isinstance(move, Promotion) else []
        return [Gesture(*move.squares, *chosen)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        names = tuple(re.split(r"(?<=\d)[-x]", text.lower().partition("=")[0]))
        return names if all(map(self.grid.named, names)) else None

    def explain(self, view: Battle, picks: tuple[str, ...]) -> Refusal | None:
        start, end = self.grid.named(picks[0]), self.grid.named(picks[-1])
        man = view.board[start] if start else None
        if man is None or man.seat != view.turns.seat:
            return Refusal(say("you have no piece on {pick}", pick=picks[0]))
        return (
            Refusal(say("{square} is taken", square=end))
            if end and end != start and view.board[end]
            else None
        )
