"""The contract between a game and everything else."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar, cast

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import joined
from parlour._base.text import page_of
from parlour._contract.piece_looks import Token
from parlour._contract.rng import Rng
from parlour._contract.scene import Piece, Scene

State = TypeVar("State")
Move = TypeVar("Move")


def _seats(winners: Iterable[int]) -> tuple[int, ...]:
    return tuple(winners)


def _payoffs(payoffs: Iterable[float] | None) -> tuple[float, ...] | None:
    return None if payoffs is None else tuple(payoffs)


@attrs.frozen
class Outcome:
    """How a game ended. A draw, a lost patience and a co-operative loss have no winners.

    `payoffs` has a number for each seat, higher being better, where it matters by how much.
    """

    winners: tuple[int, ...] = attrs.field(converter=_seats)
    reason: str
    payoffs: tuple[float, ...] | None = attrs.field(default=None, kw_only=True, converter=_payoffs)

    def summary(self) -> dict[str, Any]:
        """As JSON data, with payoffs only if there are any."""
        more = (
            {}
            if self.payoffs is None
            else {"payoffs": [float(n) if n % 1 else int(n) for n in self.payoffs]}
        )
        return {"winners": list(self.winners), "reason": self.reason, **more}


@attrs.frozen(init=False)
class Gesture:
    """The picks that make a move. A double-click on the first pick makes the `default` one.

    In a one-player game, a move with a gesture that is `at_once` is made for the player.
    The first `choosing` picks are a choice of several: any order will do, and a second click on
    one takes it back.
    """

    picks: tuple[str, ...]
    default: bool
    at_once: bool
    choosing: int

    def __init__(
        self, *picks: object, default: bool = False, at_once: bool = False, choosing: int = 0
    ) -> None:
        names = tuple(map(str, picks))
        self.__attrs_init__(
            (*sorted(names[:choosing]), *names[choosing:]), default, at_once, choosing
        )


@attrs.frozen
class Refusal:
    """Why an attempt is not a move, and the ids of the places that show it."""

    reason: str
    marks: Sequence[str] = ()


@attrs.frozen
class Game(ABC, Generic[State, Move]):
    # No docstring: a game's docstring is its rules text, and this one would be inherited.

    id: ClassVar[str]
    title: ClassVar[str] = ""
    blurb: ClassVar[str] = ""
    family: ClassVar[str] = "Other games"
    tokens: ClassVar[Sequence[Token]] = ()
    preset: ClassVar[Mapping[str, bool | int | str]] = {}  # new defaults for inherited options
    players = 1
    for_score = cast(Any, False)  # if one player aims as high as can be, with no win to find
    notation = cast(Any, None)  # a `Notation`, if its players have their own way to write it

    @property
    def teams(self) -> Sequence[Sequence[int]]:
        """Tuples of the seats that win together. By default each is alone."""
        return tuple((seat,) for seat in range(self.players))

    @abstractmethod
    def setup(self, rng: Rng) -> State:
        """The first state. States are immutable and hashable."""

    @abstractmethod
    def to_move(self, state: State) -> int:
        """The seat whose decision it is, counting from 0."""

    @abstractmethod
    def moves(self, state: State) -> Sequence[Move]:
        """The legal moves while there is no outcome. `str(move)` is a move's text."""

    @abstractmethod
    def apply(self, state: State, move: Move, rng: Rng) -> State:
        """The state after a legal move."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def scene(self, view: Any, seat: int) -> Scene:
        """What that seat sees."""

    @abstractmethod
    def gestures(self, view: Any, move: Move) -> Iterable[Gesture]:
        """The ways to make a legal move on the table."""

    def view(self, state: State, seat: int) -> Any:
        """What that seat may know. Override it, and `guess`, to hide something."""
        return state

    def guess(self, view: Any, rng: Rng) -> State:
        """A state that would give this view."""
        state: State = view
        return state

    def announce(self, state: State, move: Move, seat: int) -> str | None:
        """All that the seat is told of a move, with `{name}` for its maker. None tells its text."""
        return None

    def explain(self, view: Any, picks: tuple[str, ...]) -> Refusal | None:
        """Why these picks make no move. A double-click arrives as one pick, twice."""
        return None

    def picks(self, text: str) -> tuple[str, ...] | None:
        """The picks that a typed move stands for, legal or not. None if it is no move at all."""
        return None

    def key(self, state: State) -> object:
        """Something hashable, equal for states that are the same but for symmetry."""
        return state

    def repetition(self, state: State) -> object:
        """Something hashable, equal for states that count as the same position coming again."""
        return state

    def draw_claim(self, state: State) -> str | None:
        """Why a draw may be claimed here other than by repetition, if it may."""
        return None

    def can_win(self, state: State, seat: int) -> bool:
        """Whether any moves could win for the seat. If not, a rival who gives up gets a draw."""
        return True

    def drop_out(self, state: State, seat: int) -> State | None:
        """The state in which the others play on without a seat. With None the game ends instead."""
        return None

    def estimate(self, state: State, seat: int) -> float | None:
        """How good the state is for that seat, higher being better. None leaves it to playouts."""
        return None

    def forcing_moves(self, state: State) -> Sequence[Move]:
        """The legal moves, such as captures, that must be played out before `estimate` holds."""
        return ()

    def search_priority(self, state: State, move: Move) -> float:
        """How promising a legal move looks at a glance. Search tries the highest first."""
        return 0

    def playout_move(self, state: State, moves: Sequence[Move], rng: Rng) -> Move | None:
        """One of the `moves` for a game that search plays out. None leaves it to chance."""
        return None

    def automatic(self, state: State) -> Move | None:
        """A legal move that can never hurt, if there is one."""
        return None

    def read_position(self, text: str) -> State:
        """The state that a board file describes. Raises `BadInput` if it describes none."""
        raise BadInput("{title} cannot start from a board file", title=self.title or self.id)

    @classmethod
    def board_options(cls, text: str) -> Mapping[str, bool | int | str]:
        """The options that a board file calls for. Any that the player has set come first."""
        return {}

    def printed_pieces(self) -> Iterable[Piece] | None:
        """Every card, tile and counter to cut out. With None, they are found by playing."""
        return None

    def rules(self) -> str:
        """The rules page. Blank lines part paragraphs; `# ` starts a heading and `- ` an item."""
        games = [cls for cls in reversed(type(self).__mro__) if "id" in vars(cls)]
        pages = [page_of(inspect.cleandoc(cls.__doc__)) for cls in games if cls.__doc__]
        return joined("\n\n", pages)


AnyGame = Game[Any, Any]

# What a subclass may replace and still play by the same rules. A base adds its own as `_looks`.
_PRESENTATION = frozenset(
    {"id", "title", "blurb", "family", "tokens", "scene", "gestures", "explain", "picks", "rules"}
    | {"layout", "piece", "estimate", "forcing_moves", "preset", "in_words", "_abc_impl"}
    | {"announce", "repetition", "draw_claim", "can_win", "scoreboard", "faces_player"}
    | {"notation", "other_names", "drop_out", "board_options", "read_position", "write_position"}
    | {"key", "automatic", "emblems", "search_priority", "playout_move", "printed_pieces"}
)


def overridden(game: type, base: type) -> set[str]:
    """The names of `base`, other than options and looks, that `game` replaces."""
    options, looks = attrs.fields_dict(base), _PRESENTATION.union(getattr(base, "_looks", ()))
    return {
        name
        for cls in game.__mro__
        if cls not in base.__mro__
        for name in vars(cls)
        if hasattr(base, name) and not name.startswith("__")
        if name not in looks and name not in options
    }


def same_rules(game: AnyGame, base: type, apart_from: Iterable[str]) -> bool:
    return isinstance(game, base) and not overridden(type(game), base).difference(apart_from)


def is_puzzle(game: AnyGame) -> bool:
    """Whether one player seeks a win, and so is helped by a solver, which knows what is to come."""
    return game.players == 1 and game.for_score is not True


def require_puzzle(game: AnyGame, title: str) -> None:
    if game.players != 1:
        raise BadInput("only a one-player game can be solved, not {game}", game=title)
    if not is_puzzle(game):
        raise BadInput("{game} is played for a score, so there is no win to find", game=title)


def may_hide(game: AnyGame | type[AnyGame]) -> bool:
    """Whether it is a game with secrets, even if none is hidden just now."""
    return (game if isinstance(game, type) else type(game)).view is not Game.view


def hides_something(game: AnyGame, state: object) -> bool:
    return any(game.view(state, seat) != state for seat in range(game.players))
