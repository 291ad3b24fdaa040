"""One game in progress: its moves, with unlimited undo and redo."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from parlour._base.errors import BadInput, IllegalMove, blame
from parlour._base.files import KIB
from parlour._base.words import nearest, quoted
from parlour._catalogue.listing import Listing, list_class
from parlour._catalogue.registry import catalogue
from parlour._contract.adviser import Solution
from parlour._contract.game import AnyGame, Outcome
from parlour._contract.options import resolved
from parlour._contract.rng import Rng, deal_number, move_rng, random_deal, was_used
from parlour._contract.scene import Scene, seats_in
from parlour._search import solving
from parlour._search.opponents import choose_move

BOARD_LIMIT = 64 * KIB


class Position:
    """A state with the rules' answers about it. Making one proves that the game can go on."""

    def __init__(self, game: AnyGame, state: Any) -> None:
        self.game = game
        self.state = state
        with blame(game.id):
            self.outcome: Outcome | None = game.outcome(state)
            self.to_move = None if self.outcome else game.to_move(state)
            self.legal = {} if self.outcome else {str(move): move for move in game.moves(state)}
            if not isinstance(self.outcome, Outcome | None):
                raise TypeError(f"outcome gave {quoted(self.outcome)}, not an Outcome or None")
            if not (self.outcome or self.legal):
                raise ValueError("it has no move and no outcome")
            self._check_seats(self.outcome.winners if self.outcome else [self.to_move])

    def view(self, seat: int) -> Any:
        with blame(self.game.id):
            return self.game.view(self.state, seat)

    def scene(self, seat: int) -> Scene:
        with blame(self.game.id):
            scene = self.game.scene(self.view(seat), seat)
            if not isinstance(scene, Scene):
                raise TypeError(f"scene gave {quoted(scene)}, not a Scene")
            self._check_seats(seats_in(scene))
            return scene

    def _check_seats(self, seats: Iterable[object]) -> None:
        for seat in seats:
            if not isinstance(seat, int) or not 0 <= seat < self.game.players:
                raise ValueError(f"there is no seat {quoted(seat)} among {self.game.players}")

    def after(self, text: str, rng: Rng) -> "Position":
        with blame(self.game.id):
            return Position(self.game, self.game.apply(self.state, self.legal[text], rng))

    def recognise(self, text: str) -> str:
        """The legal move that was typed, in any case. Raises `IllegalMove` with the reason."""
        if not isinstance(text, str):
            raise IllegalMove(f"a move is text, not {quoted(text)}")
        if text in self.legal:
            return text
        text = text.strip()
        if move := self._folded.get(text.casefold()):
            return move
        if self.to_move is None:
            raise IllegalMove(f"cannot play {quoted(text)}: the game is over")
        with blame(self.game.id):
            picks = self.game.picks(text) if len(text) < 100 else None
            refusal = self.game.explain(self.view(self.to_move), picks) if picks else None
        reason = refusal.reason if refusal else f"it is not a legal move{nearest(text, self.legal)}"
        raise IllegalMove(f"cannot play {quoted(text)}: {reason}")

    @cached_property
    def _folded(self) -> dict[str, str]:
        return {move.casefold(): move for move in self.legal}


class Session:
    """A game in progress. `parlour.start` makes one."""

    def __init__(
        self, listing: Listing, game: AnyGame, deal: int | None, board: str | None = None
    ) -> None:
        self._listing = listing
        self._deal = deal
        self._board = board
        rng = Rng(deal or 1)
        with blame(game.id):
            first = game.setup(rng) if board is None else game.read_position(board)
        self._shuffled = was_used(rng)
        self._position = Position(game, first)
        # The whole line of play, undone moves too, and how far along it we are.
        self._line: list[str] = []
        self._states = [first]
        self._cursor = 0
        self._win: list[str] | None = None  # a whole game that is known to win

    @property
    def game(self) -> AnyGame:
        """The game, whose fields are its options."""
        return self._position.game

    @property
    def state(self) -> Any:
        """The game's own state, with nothing hidden."""
        return self._position.state

    @property
    def moves(self) -> list[str]:
        """The moves that led here."""
        return self._line[: self._cursor]

    @property
    def to_move(self) -> int | None:
        """The seat whose decision it is, or None at the end."""
        return self._position.to_move

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._position.outcome

    def legal_moves(self) -> list[str]:
        """The text of each legal move."""
        return list(self._position.legal)

    def play(self, move: str) -> None:
        """Make a move, or raise `IllegalMove` with the reason and change nothing."""
        move = self._position.recognise(move)
        self._position = self._after(move)
        self._line[self._cursor :] = [move]
        self._cursor += 1
        self._states[self._cursor :] = [self.state]

    def undo(self) -> bool:
        """Take back one move. False if there is none."""
        return self._seek(self._cursor - 1)

    def redo(self) -> bool:
        """Make the last undone move again. False if there is none."""
        return self._seek(self._cursor + 1)

    def hint(self, seconds: float = 1.0) -> str | None:
        """The best move found. In a one-player game it is on a winning line, or else None."""
        if self.game.players > 1:
            return choose_move(self, "hard", seconds)
        return next(iter(solving.line_to_follow(self, seconds).moves), None)

    def solve(self, seconds: float = 5.0, *, megabytes: int = 512) -> Solution:
        """Search a one-player game for a win from here, looking at hidden cards too."""
        found = solving.solve(self, seconds, megabytes)
        self._remember(found)
        return found

    def summary(self, seat: int | None = None) -> dict[str, Any]:
        """One seat's view as JSON data: by default the seat to move, or seat 0 at the end."""
        if seat is None:
            seat = self.to_move or 0
        if type(seat) is not int or not 0 <= seat < self.game.players:
            raise BadInput(f"the seats are 0 to {self.game.players - 1}, not {quoted(seat)}")
        scene, outcome = self._position.scene(seat), self.outcome
        return {
            "game": self._listing.id,
            "deal": self._deal,
            "options": resolved(self.game),
            "moves": self.moves,
            "to_move": self.to_move,
            "legal": self.legal_moves() if seat == self.to_move else [],
            "places": {place.id: [piece.code for piece in place.pieces] for place in scene.places},
            "scores": [score.value for score in scene.scores] or [0] * self.game.players,
            "outcome": outcome and {"winners": list(outcome.winners), "reason": outcome.reason},
        }

    def _play_all(self, moves: Iterable[str]) -> None:
        for number, move in enumerate(moves, 1):
            try:
                self.play(move)
            except IllegalMove as error:
                raise IllegalMove(f"at move {number}, {error}") from None

    def _remember(self, found: Solution) -> None:
        if found.verdict == "won":
            self._win = self.moves + found.moves

    def _known_win(self) -> list[str] | None:
        """The rest of the remembered win, if the moves so far are on it."""
        on_it = self._win is not None and self._win[: self._cursor] == self.moves
        return self._win[self._cursor :] if self._win is not None and on_it else None

    def _after(self, move: str) -> Position:
        return self._position.after(move, move_rng(self._deal, self._cursor))

    def _seek(self, cursor: int) -> bool:
        if not 0 <= cursor <= len(self._line):
            return False
        self._position = Position(self.game, self._states[cursor])
        self._cursor = cursor
        return True


def hint_or_reason(session: Session, seconds: float) -> str:
    """A hint, or `BadInput` that says why there is none."""
    if session.outcome:
        raise BadInput("there is no hint: the game is over")
    if session.game.players > 1:
        return session.hint(seconds) or ""
    return solving.winning_move(session, seconds)


def start(
    game: str | type[AnyGame],
    /,
    *,
    deal: int | None = None,
    board: str | None = None,
    **options: object,
) -> Session:
    """Start a game, given by id or by class, from a deal number or a board file's text."""
    return start_listed(listing_of(game), options, deal, board)


def listing_of(game: str | type[AnyGame]) -> Listing:
    return catalogue().find(game) if isinstance(game, str) else list_class(game)


def start_listed(
    listing: Listing, options: dict[str, Any], deal: object = None, board: str | None = None
) -> Session:
    game = listing.build(options)
    if board is None:
        return Session(listing, game, random_deal() if deal is None else deal_number(deal))
    if deal is not None:
        raise BadInput("give a deal or a board, not both")
    if not isinstance(board, str) or len(board) > BOARD_LIMIT:
        raise BadInput("a board is text, of at most 64 KiB")
    return Session(listing, game, None, board.removeprefix("\ufeff"))
