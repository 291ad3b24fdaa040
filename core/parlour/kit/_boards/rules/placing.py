"""Where a piece may be placed."""

from collections.abc import Callable, Iterator, Sequence

from parlour.kit._boards.language.pieces import ENDLESS, PieceType
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.captures import Captures
from parlour.kit._boards.state import SWORD, Board, State
from parlour.kit.grids import Line, Square


class Placing:
    """`may_place` is a field, so that a game in Python can replace it."""

    def __init__(self, plan: Plan, captures: Captures) -> None:
        self._plan, self._captures, words = plan, captures, plan.words
        keeps = words["captures.fate"] == "kept"
        shared = [each for each in plan.types[plan.owned :] if each.supply]
        # For each seat, all that it might ever have in hand.
        self.stock = [
            [
                t
                for t in plan.of_seat(seat)
                if t.supply or (keeps and t.was == t.code and not t.royal)
            ]
            + shared
            for seat in plan.seats
        ]
        self.is_limited = keeps or any(0 < each.supply < ENDLESS for each in plan.types)
        self.opening = sorted(plan.areas.of("placing.opening"))
        self.columns = {
            line[0].name[0]: line for line in plan.grid.columns if words["placing.falls"]
        }
        self._next_to_own, self._by_leads = words["placing.next_to_own"], "leads" in plan.by
        self._needs_air = "enclosing" in plan.by and not words["placing.suicide"]
        self.may_place: Callable[[Board, Square, int], bool] | None = None

    def in_hand(self, state: State, piece: PieceType) -> int:
        if piece.seat is None:
            return piece.supply - state.board.count(piece.code)
        return piece.supply - state.placed[piece.code]

    def swords_left(self, state: State) -> int:
        swords: int = self._plan.words["placing.swords"]
        return swords and not state.wielding and swords - state.board.count(SWORD)

    def is_opening(self, board: Board) -> bool:
        return any(board[square] is None for square in self.opening)

    def squares(self, state: State, piece: PieceType, seat: int) -> Iterator[Square]:
        """Those open to a piece in hand, but for check, ko and any duty to capture."""
        board, squares = state.board, piece.placed_on
        if self.opening and self.is_opening(board):
            squares = tuple(square for square in squares if square in self.opening)
        if self.columns:
            landings = (self.landing(board, column) for column in self.columns.values())
            squares = tuple(square for square in landings if square and square in squares)
        found = (square for square in squares if board[square] is None)
        if piece["per_file"] != "unlimited":
            files = [
                square.column for square in self._plan.grid.squares if board[square] == piece.code
            ]
            full = {file for file in files if files.count(file) >= piece["per_file"]}
            found = (square for square in found if square.column not in full)
        if self.may_place or self._next_to_own or self._needs_air:
            may_place = self.may_place or self.is_open
            return (square for square in found if may_place(board, square, seat))
        if self._by_leads:
            barred = {s for line in self.barring(board, self._plan.lines, seat) for s in line}
            return (square for square in found if square not in barred)
        return found

    def has_room(self, state: State, piece: PieceType, seat: int) -> bool:
        """Whether there are any such squares. One is found without judging every line."""
        if self._by_leads and not (
            self.may_place or self.columns or self.opening or piece["per_file"] != "unlimited"
        ):
            board = state.board
            return any(board[s] is None and self.is_open(board, s, seat) for s in piece.placed_on)
        return any(self.squares(state, piece, seat))

    def is_open(self, board: Board, square: Square, seat: int) -> bool:
        if self._by_leads and self.barring(board, self._plan.lines_through[square], seat):
            return False
        if self._next_to_own and not self.is_next_to_own(board, square, seat):
            return False
        return not (self._needs_air and self.is_suicide(board, square, seat))

    def barring(self, board: Board, lines: Sequence[Line], seat: int) -> list[Line]:
        lead, most = self._captures.lead, self._captures.most_lead
        return [line for line in lines if lead(board, line, seat) >= most]

    def is_next_to_own(self, board: Board, square: Square, seat: int) -> bool:
        near = (board[other] for other in self._plan.neighbours[square])
        return any(code is not None and self._plan.friends[seat][code] for code in near)

    def is_suicide(self, board: Board, square: Square, seat: int) -> bool:
        for other in self._plan.neighbours[square]:
            if board[other] is None:
                return False
        after = (*board[:square], seat, *board[square + 1 :])
        return not (
            self._captures.group(after, square)[1] or self._captures.by(after, square, seat)
        )

    @staticmethod
    def landing(board: Board, column: Line) -> Square | None:
        """Where a piece that is dropped in at the top comes to rest."""
        found = None
        for square in reversed(column):
            if board[square] is not None:
                break
            found = square
        return found
