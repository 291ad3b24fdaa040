"""The rules of Lancelot."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import attrs

from parlour import Gesture, Label, Outcome, Piece, Refusal, Rng, Scene, Score, counted, option, say
from parlour.kit.boards import BoardGame
from parlour.kit.grids import Grid, Line, Square
from parlour.kit.turns import Turns
from parlour.kit.words import listed
from parlour_lancelot.evaluation import Evaluator
from parlour_lancelot.tokens import SWORD, TOKENS

# A cell is None, a seat, or the sword once it counts against everybody.
Board = tuple[int | None, ...]
EXCALIBUR = -1
PASS = "pass"


class Sword(NamedTuple):
    """The move that places Excalibur."""

    square: Square

    def __str__(self) -> str:
        return f"x@{self.square}"


Move = Square | Sword | str


class State(NamedTuple):
    board: Board
    turns: Turns
    captured: tuple[int, ...]
    placed: tuple[int, ...]
    # For the turn in which it is placed, the sword's cell holds its wielder's seat.
    sword: Square | None = None

    @property
    def wielding(self) -> bool:
        return self.sword is not None and self.board[self.sword] != EXCALIBUR


@attrs.frozen
class Lancelot(BoardGame[State, Move]):
    """Players take turns to place one counter on an empty square.

    - A line is a whole row or column, edge to edge; gaps do not matter. In diagonal mode every
      diagonal is a line too.
    - Your lead in a line is your counters there, less everybody else's together.
    - You may not place a counter that would make your lead in a line more than two.
    - If your placing makes your lead in a line exactly two, you capture every other player's
      counter in it.
    - The first to capture the target number of counters wins at once.

    # Excalibur mode

    There is one sword, for whoever takes it first. You may open your turn by placing it: it obeys
    the placing rule and captures like your own counter. You then place an ordinary counter, and for
    that too the sword counts as yours. From the next turn on it counts against every player.

    # Rulings

    - The board is 8, 10, 12 or 14 squares a side, for two, three, four or five players.
    - All lines through the square are judged first, then all captures are lifted together.
    - Only a placing captures, and only for the player who placed. There is no chain reaction.
    - A line that you lead by two or more bars only its own squares.
    - Excalibur is never captured. If it reaches the target, the game ends before the second
      counter; if no square is open after it, the turn ends.
    - You pass when no square is open to you, and never otherwise. When none is open to anyone, most
      captures wins, and equals share the win.
    - Of three or more, one who resigns leaves their counters on the board, and the rest play on.
    """

    id = "lancelot"
    title = "Lancelot"
    blurb = "Get exactly two ahead in a line, and capture your rivals there."
    tokens = TOKENS

    players: int = option(2, "Seats at the table.", between=(2, 5))
    excalibur: bool = option(False, "One sword gives a double turn to whoever takes it first.")
    diagonals: bool = option(False, "Diagonals are lines too.")
    size: int = option(
        lambda game: 4 + 2 * game.players,
        "Squares a side; auto is 8, 10, 12 or 14 by the number of players.",
        between=(4, 19),
    )
    target: int = option(
        lambda game: game.players + 5,
        "Captures that win; auto is five more than the number of players.",
        between=(1, None),
    )
    supply: int | None = option(None, "Counters that each player may place.", between=(1, None))
    shortest_diagonal: int = option(1, "Shorter diagonals are not lines.", between=(1, 19))

    @cached_property
    def grid(self) -> Grid:
        shortest = self.shortest_diagonal if self.diagonals else None
        return Grid(self.size, self.size, shortest_diagonal=shortest, chequered=True)

    def lead(self, board: Board, line: Line, seat: int) -> int:
        """The seat's counters in the line, less everybody else's."""
        cells = line.cells(board)
        return 2 * cells.count(seat) + cells.count(None) - len(cells)

    def may_place(self, board: Board, square: Square, seat: int) -> bool:
        """Whether an empty square is open to the seat."""
        for line in self.grid.lines_through(square):  # noqa: SIM110 - `all` takes twice as long
            if self.lead(board, line, seat) >= 2:
                return False
        return True

    def captures(self, board: Board, square: Square, seat: int) -> set[Square]:
        """The squares emptied by the seat's counter, which already stands on `square`."""
        return {
            other
            for line in self.grid.lines_through(square)
            if self.lead(board, line, seat) == 2
            for other in line
            if board[other] not in (None, seat, EXCALIBUR)
        }

    def setup(self, rng: Rng) -> State:
        nothing = (0,) * self.players
        return State((None,) * self.size**2, Turns(self.players), nothing, nothing)

    def moves(self, state: State) -> Sequence[Move]:
        squares = self._all_open_squares(state, state.turns.seat)
        swords = [Sword(square) for square in squares] if self._sword_waits(state) else []
        return [*squares, *swords] or [PASS]

    def apply(self, state: State, move: Move, rng: Rng) -> State:
        seat = state.turns.seat
        if isinstance(move, Sword):
            state = self._place(state._replace(sword=move.square), move.square, 0)
            if self._can_place(state, seat):
                return state
        elif isinstance(move, Square):
            state = self._place(state, move, 1)
        return _turn_ended(state, state.turns.next())

    def drop_out(self, state: State, seat: int) -> State:
        """Its counters stay, and can still be captured."""
        turns = state.turns.without(seat)
        return (
            _turn_ended(state, turns) if seat == state.turns.seat else state._replace(turns=turns)
        )

    def outcome(self, state: State) -> Outcome | None:
        seats = state.turns.playing if state.turns.out else range(self.players)
        if max(state.captured) < self.target and any(self._can_place(state, s) for s in seats):
            return None
        most = max(state.captured[seat] for seat in seats)
        leaders = [seat for seat in seats if state.captured[seat] == most]
        tally = counted(most, "1 counter captured", "{count} counters captured")
        return Outcome(
            leaders,
            tally if most >= self.target else say("no square is open; {tally}", tally=tally),
        )

    def estimate(self, state: State, seat: int) -> float:
        return self._evaluator.lead(state.board, state.turns.seat, seat, state.captured)

    def forcing_moves(self, state: State) -> Sequence[Move]:
        board, seat = state.board, state.turns.seat
        capturing = self._evaluator.capturing_squares(board, seat)
        if not capturing or state.placed[seat] == self.supply:
            return ()
        return [s for s in capturing if self.may_place(board, s, seat)]

    def piece(self, state: State, square: Square) -> Piece:
        if square == state.sword:
            return _SWORD_PIECE
        return super().piece(state, square)

    def scene(self, view: State, seat: int) -> Scene:
        prompt = say("Excalibur is yours: now place a counter") if view.wielding else ""
        if self.supply is not None:
            prompt = prompt or say("{supply} left to place", supply=self.supply - view.placed[seat])
        scene = super().scene(view, seat)
        return attrs.evolve(
            scene,
            labels=[*scene.labels, *self._leads(view.board)],
            scores=[Score(count, say("captured"), self.target) for count in view.captured],
            held=Piece("held", f"p{seat}", say("counter"), seat=seat),
            tools=[_SWORD_PIECE] if self._sword_waits(view) else [],
            prompt=prompt,
        )

    def gestures(self, view: State, move: Move) -> Iterable[Gesture]:
        return [Gesture(_SWORD_PIECE.id, move.square) if isinstance(move, Sword) else Gesture(move)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        if text.lower() == PASS:
            return (PASS,)
        square = super().picks(text.lower().removeprefix("x@"))
        return square and ((_SWORD_PIECE.id, *square) if "@" in text else square)

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        seat, square = view.turns.seat, self.grid.named(picks[-1])
        if picks[0] == _SWORD_PIECE.id and not self._sword_waits(view):
            return Refusal(
                say("Excalibur is taken")
                if self.excalibur
                else say("Excalibur is not in this game")
            )
        if square is None:
            return (
                Refusal(say("you may pass only when no square is open")) if PASS in picks else None
            )
        if view.board[square] is not None:
            return Refusal(say("{square} is taken", square=square))
        if view.placed[seat] == self.supply:
            return Refusal(say("you have no counters left"))
        lines = self.grid.lines_through(square)
        if barring := [line for line in lines if self.lead(view.board, line, seat) >= 2]:
            names = listed(line.name for line in barring)
            marks = [other.name for line in barring for other in line]
            return Refusal(say("you would lead {names} by more than two", names=names), marks)
        return None

    def _leads(self, board: Board) -> Iterator[Label]:
        """A badge for each row and column that somebody leads."""
        for line in (*self.grid.rows, *self.grid.columns):
            for seat in sorted({*line.cells(board)} & {*range(self.players)}):
                if (lead := self.lead(board, line, seat)) > 0:
                    yield _badge(self.grid, line, seat, lead)

    def _place(self, state: State, square: Square, from_supply: int) -> State:
        seat = state.turns.seat
        board, captured, placed = list(state.board), list(state.captured), list(state.placed)
        board[square] = seat
        for other in self.captures(tuple(board), square, seat):
            board[other] = None
            captured[seat] += 1
        placed[seat] += from_supply
        return State(tuple(board), state.turns, tuple(captured), tuple(placed), state.sword)

    def _open_squares(self, state: State, seat: int) -> Iterator[Square]:
        board = state.board
        squares = () if state.placed[seat] == self.supply else self.grid.squares
        return (s for s in squares if board[s] is None and self.may_place(board, s, seat))

    def _all_open_squares(self, state: State, seat: int) -> list[Square]:
        """The same, a line at a time, unless a mod has its own rule for a square."""
        if type(self).may_place is not Lancelot.may_place or state.placed[seat] == self.supply:
            return list(self._open_squares(state, seat))
        board, grid = state.board, self.grid
        barred = {s for line in grid.lines if self.lead(board, line, seat) >= 2 for s in line}
        return [s for s in grid.squares if board[s] is None and s not in barred]

    def _can_place(self, state: State, seat: int) -> bool:
        return next(self._open_squares(state, seat), None) is not None

    def _sword_waits(self, state: State) -> bool:
        return self.excalibur and state.sword is None

    @cached_property
    def _evaluator(self) -> Evaluator:
        return Evaluator(self.grid, self.players, self.target)


def _turn_ended(state: State, turns: Turns) -> State:
    board = state.board
    if state.sword is not None and state.wielding:
        board = (*board[: state.sword], EXCALIBUR, *board[state.sword + 1 :])
    return State(board, turns, *state[2:])


_SWORD_PIECE = Piece("excalibur", "excalibur", SWORD.name, token=SWORD)


@lru_cache(maxsize=1024)
def _badge(grid: Grid, line: Line, seat: int, lead: int) -> Label:
    meaning = say("{name} leads {line} by {lead}", line=line.name, lead=lead)
    return grid.badge(line, f"+{lead}", seat, meaning)
