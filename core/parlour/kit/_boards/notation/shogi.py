"""Shogi's moves as Western books write them: `P-7f`, `Bx2b+`, `G6a-5b` and `S*4e`."""

import re
from typing import Any

from parlour._base.errors import AmbiguousMove, IllegalMove
from parlour._base.phrases import listed, say
from parlour.kit._boards.notation.access import rules_of
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import Drop, Move, State, Step
from parlour.kit._boards.wording.cell_names import cell_name
from parlour.kit._boards.wording.refusals import Refusals
from parlour.kit.grids import Square

_WRITTEN = re.compile(r"(\+?[a-z])?(\d\d?[a-z])?([-x*'@]?)(\d\d?[a-z])([+=]?)")


def write_move(game: Any, state: State, move: Move) -> str:
    rules = rules_of(game)
    if isinstance(move, Drop):
        return f"{move.letter}*{cell_name(rules.plan, move.square)}"
    if not isinstance(move, Step):
        return str(move)
    start, end = move.squares[0], move.squares[-1]
    letter = _letter(rules, state, start)
    alike = [
        m
        for m in rules.moves(state)
        if isinstance(m, Step)
        and m.squares[-1] == end
        and _letter(rules, state, m.squares[0]) == letter
    ]
    origin = cell_name(rules.plan, start) if any(m.squares[0] != start for m in alike) else ""
    declines = any(m.becomes and m.squares[0] == start for m in alike)
    mark = "+" if move.becomes else "=" if declines else ""
    return f"{letter}{origin}{'x' if move.taken else '-'}{cell_name(rules.plan, end)}{mark}"


def read_move(game: Any, state: State, text: str) -> Move | None:
    """It also reads the engines' `7g7f`."""
    rules, seat = rules_of(game), state.turns.seat
    cells = {cell_name(rules.plan, square): square for square in rules.plan.grid.squares}
    written = _WRITTEN.fullmatch(text.lower().rstrip("!?#"))
    if not written or written[4] not in cells or (written[2] and written[2] not in cells):
        return None
    letter, origin, sign, end = written[1] or "", written[2], written[3], cells[written[4]]
    piece, legal = rules.plan.lettered(letter, seat), game.moves(state)
    if not (piece if letter else origin):
        return None
    if piece and sign in ("*", "'", "@"):
        refusal = Refusals(rules).of_placing(state, piece, end)
        if refusal:
            raise IllegalMove(refusal.reason)
        return next((m for m in legal if m == Drop(end, letter.upper())), None)
    starts = [
        s
        for s in cells.values()
        if s == cells.get(origin or "", s)
        and (not piece or _letter(rules, state, s) == letter.upper())
    ]
    fitting = [
        m for m in legal if isinstance(m, Step) and m.squares[0] in starts and m.squares[-1] == end
    ]
    chosen = [m for m in fitting if bool(m.becomes) == (written[5] == "+")] or fitting * (
        not written[5]
    )
    if len(chosen) > 1:
        ways = listed((write_move(game, state, move) for move in chosen), "or")
        raise AmbiguousMove(
            say("more than one piece can make that move, so write {ways}", ways=ways)
        ).among(chosen)
    if chosen:
        return chosen[0]
    near = min(
        starts, key=lambda s: abs(s.column - end.column) * 2 + abs(s.row - end.row), default=None
    )
    refusal = (
        Refusals(rules).steps.of_route(state, (near, end), written[5] == "+") if near else None
    )
    raise IllegalMove(refusal.reason if refusal else say("it is no move"))


def _letter(rules: PieceRules, state: State, square: Square) -> str:
    """Of the mover's own piece."""
    code = state.board[square]
    is_own = code is not None and rules.types[code].seat == state.turns.seat
    return rules.types[code or 0].letter.upper().rstrip("~") if is_own else ""
