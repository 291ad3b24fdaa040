"""Castling, and the shuffled starts that keep it possible."""

from collections.abc import Iterator
from itertools import combinations
from math import comb, prod

from parlour._contract.rng import Rng
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.check import Check
from parlour.kit._boards.state import Board, State, Step
from parlour.kit.grids import Square


class Castling:
    def __init__(self, plan: Plan, check: Check, step: type[Step]) -> None:
        self._plan, self._check, self._step = plan, check, step
        self.kings = {
            each.code: plan.code(each["castles_with"], each.seat)
            for each in plan.types[: plan.owned]
            if each["castles_with"] in plan.kinds
        }

    def king_of(self, board: Board, seat: int) -> Square | None:
        codes = (code for code in self.kings if code.seat == seat and code in board)
        return next((self._plan.grid.squares[board.index(code)] for code in codes), None)

    def partners(self, board: Board, seat: int, is_right: bool) -> list[Square]:
        """Those on the king's rank to one side of it, the outermost first."""
        if not (king := self.king_of(board, seat)):
            return []
        code = self.kings[self._plan.types[board[king] or 0].code]
        rank = [s for s in self._plan.grid.squares if s.row == king.row and board[s] == code]
        return [s for s in rank[:: -1 if is_right else 1] if (s > king) == is_right]

    def first_rights(self, board: Board) -> frozenset[Square]:
        beside = (
            self.partners(board, s, right) for s in self._plan.seats for right in (False, True)
        )
        return frozenset(each[0] for each in beside if each)

    def moves(self, state: State, seat: int) -> Iterator[Step]:
        """For a king that is not in check."""
        for rook in sorted(state.castles):
            is_own = self._plan.types[state.board[rook] or 0].seat == seat
            if is_own and not (self.in_the_way(state.board, rook) or self.guarded(state, rook)):
                king, end, _ = self.route(state.board, rook)
                # A short move of the king would be taken for an ordinary one.
                is_plain = abs(end - king) > 1 and not self._plan.words["shuffled"]
                yield self._step((king, end if is_plain else rook), partner=rook)

    def route(self, board: Board, rook: Square) -> tuple[Square, Square, Square]:
        """The king's cell, and where castling leaves it and its partner."""
        plan = self._plan
        king = self.king_of(board, plan.types[board[rook] or 0].seat or 0) or rook
        piece, rank = (
            plan.types[board[king] or 0],
            [s for s in plan.grid.squares if s.row == king.row],
        )
        columns = [2, len(rank) - 2]
        if piece["castles_to"] != "auto":
            columns = sorted(square.column - rank[0].column for square in piece.area("castles_to"))
        index = (
            min(max(columns[-1], 1), len(rank) - 1)
            if rook > king
            else min(max(columns[0], 0), len(rank) - 2)
        )
        return king, rank[index], rank[index - 1 if rook > king else index + 1]

    def in_the_way(self, board: Board, rook: Square) -> list[Square]:
        king, kings_end, rooks_end = self.route(board, rook)
        crossed = {*self._span(king, kings_end), *self._span(rook, rooks_end)} - {king, rook}
        return sorted(square for square in crossed if board[square] is not None)

    def guarded(self, state: State, rook: Square) -> list[Square]:
        """The attacked cells among those that the king would cross or reach."""
        king, end, rooks_end = self.route(state.board, rook)
        piece, found = self._plan.types[state.board[king] or 0], []
        for square in self._span(king, end) if piece.royal else ():
            board = list(state.board)
            board[king] = None
            if square == end:
                board[rook], board[rooks_end] = None, state.board[rook]
            board[square] = piece.code
            if any(
                self._check.attackers(state._replace(board=tuple(board)), square, piece.seat or 0)
            ):
                found.append(square)
        return found

    def _span(self, one: Square, other: Square) -> tuple[Square, ...]:
        return self._plan.grid.squares[min(one, other) : max(one, other) + 1]


def shuffled(plan: Plan, castling: Castling, rng: Rng) -> Board:
    """The home rank in a new order. For chess, a number gives the start that Chess960 gives it.

    A pair that keeps to one colour gets one of each, and a king stays between its partners.
    """
    board = list(plan.start)
    home = [s for s in plan.grid.squares if s.row == 0 and board[s] is not None]
    pieces = [plan.types[board[square] or 0] for square in home]
    fixed = {*castling.kings, *castling.kings.values()}
    kinds: list[int] = sorted({each.code for each in pieces} - fixed, reverse=True)
    # Each draw puts some of a kind on the free cells, or on those of one colour.
    draws: list[tuple[int, int, int | None]] = []
    for code in kinds:
        count = sum(each.code == code for each in pieces)
        if count == 2 and keeps_colour(plan, code) and not draws:
            draws = [(code, 1, 1), (code, 1, 0)]
    draws += [
        (c, sum(p.code == c for p in pieces), None)
        for c in kinds
        if c not in [d[0] for d in draws[:2]]
    ]
    sizes, left = [], len(home)
    for _, count, colour in draws:
        sizes.append(comb(left if colour is None else len(range(colour, len(home), 2)), count))
        left -= count
    number, order = rng.below(prod(sizes)), dict[int, int]()
    for (code, count, colour), size in zip(draws, sizes, strict=True):
        number, index = divmod(number, size)
        free = [n for n in range(len(home)) if n not in order and colour in (None, n % 2)]
        chosen = next(each for n, each in enumerate(combinations(free, count)) if n == index)
        origins = [n for n, p in enumerate(pieces) if p.code == code and n not in order.values()]
        order |= dict(zip(chosen, origins, strict=False))
    rest = (n for n in range(len(home)) if n not in order.values())
    order |= dict(zip([n for n in range(len(home)) if n not in order], list(rest), strict=True))
    for seat in plan.seats:
        rank = [plan.areas.seen_by(seat, square) for square in home]
        for spot, origin in order.items() if all(rank) else ():
            board[rank[spot] or 0] = plan.start[rank[origin] or 0]
    return tuple(board)


def keeps_colour(plan: Plan, code: int) -> bool:
    """Whether a piece can never leave the colour of square that it is on."""
    piece = plan.types[code]
    leaps = [offset[-1] for pattern in piece.patterns for offset in pattern.offsets]
    return bool(leaps) and not piece.promotions and all((a + b) % 2 == 0 for a, b in leaps)
