"""What one move does to the board."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import PROMOTED, Plan
from parlour.kit._boards.rules.captures import Captures
from parlour.kit._boards.rules.castling import Castling
from parlour.kit._boards.rules.placing import Placing
from parlour.kit._boards.state import POP, SWORD, Board, Drop, Move, State, Step
from parlour.kit.grids import Square

Journey = tuple[Square, Square]


class Effect(NamedTuple):
    board: Board
    end: Square | None  # where the piece that was played now stands
    lost: list[int]  # the rivals that were captured
    journeys: list[Journey]
    is_promotion: bool = False


def swaps_crosswise(plan: Plan) -> bool:
    """Whether the two seats connect different sides, so that a swap mirrors the opening move."""
    first, second = (plan.endings("ends.win", seat) for seat in (0, 1))
    return first[:1] != second[:1] and any(each.form.startswith("connect") for each in first)


class Effects:
    """A game in Python may give its own `captures`."""

    def __init__(
        self, plan: Plan, captures: Captures, castling: Castling, placing: Placing
    ) -> None:
        self._plan, self._types, self._captures = plan, plan.types, captures
        self._castling, self._placing = castling, placing
        self.captures: Callable[[Board, Square, int], set[Square]] | None = None
        self._turns = plan.words["captures.fate"] == "turned"
        self._placing_captures = plan.words["placing.captures"]
        self._may_die = "enclosing" in plan.by and plan.words["placing.suicide"]
        is_brief = plan.words["notation"] in ("chess", "shogi", "xiangqi")
        # For each seat, the piece that a bare cell places, if it has no choice.
        self.plain = [
            each[0] if len(each) == 1 and not is_brief else None for each in placing.stock
        ]

    def placed_by(self, move: Move, seat: int) -> PieceType:
        named = (
            self._plan.lettered(move.letter, seat) if isinstance(move, Drop) else self.plain[seat]
        )
        return named or self._types[seat]

    def target(self, state: State, move: Move) -> Square | None:
        """The cell that a move places on."""
        if isinstance(move, str):
            column = self._placing.columns.get(move)
            return self._placing.landing(state.board, column) if column else None
        return move if isinstance(move, Square) else getattr(move, "square", None)

    def of(self, state: State, move: Move, seat: int) -> Effect:
        board, lost, journeys, is_promotion = list(state.board), list[int](), [], False
        if isinstance(move, Step):
            journeys = self._journeys(state.board, move)
            piece, end = self._types[board[move.squares[0]] or 0], journeys[0][1]
            for square in move.taken:
                self._take(board, square, seat, lost)
            for start, _ in journeys:
                board[start] = None
            for start, stop in journeys:
                board[stop] = state.board[start]
            if piece.promotions and (new := self._promoted(piece, move)):
                board[end], is_promotion = new.code, True
            if move.taken and "explosion" in self._plan.by:
                self._explode(board, end, seat, lost)
        elif square := self.target(state, move):  # type: ignore[assignment]
            code, end = self.placed_by(move, seat).code, square
            board[end] = self._types[seat].code if code == SWORD else code
        else:
            return self._popped(state, str(move))
        may_capture = journeys or self._placing_captures
        if (self.captures or self._captures.ways) and board[end] is not None and may_capture:
            for square in (self.captures or self._captures.by)(tuple(board), end, seat):
                self._take(board, square, seat, lost)
            if self._may_die:
                group, liberties = self._captures.group(board, end)
                board = (
                    board if liberties else [None if n in group else c for n, c in enumerate(board)]
                )
        return Effect(tuple(board), end, lost, journeys, is_promotion)

    def swapped(self, state: State) -> tuple[Board, Square] | None:
        """The opening move as the second player's own, mirrored if their goal lies crosswise."""
        plan, last, board = self._plan, state.last, list(state.board)
        if last is None or (code := board[last]) is None or code < 0:
            return None
        square = plan.grid.at(last.row, last.column) if swaps_crosswise(plan) else last
        board[last] = None
        if square is None or board[square] is not None:
            return None
        board[square] = plan.code(self._types[code].kind, 1)
        return tuple(board), square

    def _journeys(self, board: Board, move: Step) -> list[Journey]:
        if not move.partner:
            return [(move.squares[0], move.squares[-1])]
        king, kings_end, rooks_end = self._castling.route(board, move.partner)
        return [(king, kings_end), (move.partner, rooks_end)]

    def _promoted(self, piece: PieceType, move: Step) -> PieceType | None:
        if move.becomes:
            return next(t for t in piece.promotions if t.letter.rstrip(PROMOTED) == move.becomes)
        crossed = move.squares[1:] if piece["promotion"] == "on the way" else move.squares[-1:]
        crossed += move.squares[:1] if piece["promotion"] == "forced, even on leaving" else ()
        is_due = piece["promotion"] != "optional" and not piece.promotes_in.isdisjoint(crossed)
        return piece.promotions[0] if is_due else None

    def _take(self, board: list[int | None], square: Square, seat: int, lost: list[int]) -> None:
        if (code := board[square]) is not None:
            lost.append(code)
            is_turned = self._turns and code >= 0
            board[square] = (
                self._types[code - code % self._plan.players + seat].code if is_turned else None
            )

    def _explode(self, board: list[int | None], centre: Square, seat: int, lost: list[int]) -> None:
        board[centre] = None
        for square in self._plan.neighbours[centre]:
            code = board[square]
            if code is not None and code >= 0 and not self._types[code]["survives_blasts"]:
                lost += [code] if self._plan.rivals[seat][code] else []
                board[square] = None

    def _popped(self, state: State, move: str) -> Effect:
        board, column = list(state.board), self._placing.columns[move.removeprefix(POP)]
        journeys = list(zip(column[1:] or column, column, strict=False))
        for upper, lower in journeys:
            board[lower], board[upper] = board[upper], None
        return Effect(tuple(board), None, [], journeys)
