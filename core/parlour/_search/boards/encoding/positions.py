"""A table's state as the kernel's position, and the kernel's move as the table's."""

from collections.abc import Sequence
from typing import Any

from parlour._contract.rng import Rng
from parlour._search.boards.encoding.pieces import number_of
from parlour._search.boards.kernel.data import (
    ADVANCE,
    CASTLE,
    CHAIN,
    EMPTY,
    NO_DUTY,
    NOWHERE,
    PASS,
    PAST,
    PLACE,
    POP,
    ROLL,
    SHOOT,
    SOW,
    STEP,
    SWAP,
    TAKE,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    end_of,
    kind_of,
    piece_of,
    restore,
    save,
    start_of,
)
from parlour._search.boards.kernel.rules.game import play, recall, set_up
from parlour.kit._boards import state as table
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.rules.racing import RaceRules
from parlour.kit._boards.rules.sowing import SowingRules
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import Move, State, Step

_DUTIES = {"": NO_DUTY, table.TAKE: TAKE, table.SHOOT: SHOOT, table.CHAIN: CHAIN}
_WORDS = {table.PASS: PASS, table.SWAP: SWAP, table.ROLL: ROLL}
_RECALLED = 1000  # earlier positions


def is_in_play(state: State) -> bool:
    """The kernel has no part in agreeing on dead stones."""
    return state.duty in _DUTIES


def write_position(k: Kernel, rules: Rules, state: State) -> None:
    k.past_start = k.past_end = 0
    k.hindsight, k.is_searching = PAST // 2, False
    for board, seat, rest in state.earlier[-_RECALLED:]:
        then = state._replace(board=board, turns=state.turns._replace(seat=seat))
        _write(k, rules, then._replace(**rules.told_by(rest)))
        recall(k)
    _write(k, rules, state)


def _write(k: Kernel, rules: Rules, state: State) -> None:
    turns, players = state.turns, k.players
    k.seat, k.out, k.mover = turns.seat, sum(1 << seat for seat in turns.out), state.mover or 0
    k.played, k.made, k.duty, k.passes = state.played, state.made, _DUTIES[state.duty], state.passes
    k.quiet, k.steady, k.dice = state.quiet, state.steady, sum(state.dice, len(state.dice) > 0)
    k.last, k.sword = (NOWHERE if cell is None else cell for cell in (state.last, state.sword))
    k.before_last, k.trail_start, k.trail_end = NOWHERE, 0, len(state.trail)
    k.captured[:players], k.checks[:players] = state.captured, state.checks or 0
    k.trail[: len(state.trail)], k.passant, k.passed = state.trail, 0, len(state.passant)
    k.ray_cells[: len(state.passant)], k.held, k.castles = state.passant, 0, 0
    if not isinstance(rules, PieceRules):
        k.held[: len(state.board)] = state.board
    else:
        types = len(rules.types)
        k.board[: k.cells] = [EMPTY if code is None else 1 + code % types for code in state.board]
        k.held[1 : len(state.placed) + 1] = state.placed
        for home in state.castles:
            start, stop, away = rules.castling.route(state.board, home)
            king, partner = (number_of(rules.plan, state.board[cell]) for cell in (start, home))
            right = 2 * k.owner[king] + (home > start)
            k.castlings[right] = king, start, stop, partner, home, away
            k.castles |= 1 << int(right)
    set_up(k)


def table_move(k: Kernel, rules: Rules, state: State, moves: Sequence[Move], move: int) -> Move:
    """The one of the table's moves that the kernel means. The kernel must hold that state."""
    alike = [each for each in moves if outline(rules, state, each) == outline_of(k, move)]
    if len(alike) > 1:
        save(k, 0)
        play(k, move, False)
        board = k.board[: k.cells].tolist()
        restore(k, 0)
        boards = (rules.apply(state, each, Rng(0)).board for each in alike)
        return alike[[[number_of(rules.plan, c) for c in b] for b in boards].index(board)]
    return alike[0]


def outline_of(k: Kernel, move: int) -> tuple[Any, ...]:
    """Enough of a move to tell it from all but those that differ in a promotion or a route."""
    kind, start, end = kind_of(move), start_of(move), end_of(move)
    if kind == CASTLE:
        return CASTLE, int(k.castlings[move >> 32, 4])
    if kind < CASTLE or kind == ADVANCE:
        return STEP, start, end
    if kind in (PLACE, SHOOT, TAKE):
        return PLACE, end, piece_of(move) * (kind == PLACE)
    return (kind, end) if kind in (POP, SOW) else (kind,)


def outline(rules: Rules, state: State, move: Move) -> tuple[Any, ...]:
    """The same for a move at the table."""
    seat = state.turns.seat
    if isinstance(move, str) and move in _WORDS:
        return (_WORDS[move],)
    if isinstance(rules, SowingRules):
        return SOW, rules.rows[seat][rules.letters.index(str(move))]
    if isinstance(rules, RaceRules):
        return STEP, *rules.advances(state)[str(move)]
    assert isinstance(rules, PieceRules)
    if isinstance(move, Step):
        return (CASTLE, move.partner) if move.partner else (STEP, move.squares[0], move.squares[-1])
    if isinstance(move, str) and move.startswith(table.POP):
        return POP, rules.placing.columns[move.removeprefix(table.POP)][0]
    piece = 0 if state.duty else number_of(rules.plan, rules.effects.placed_by(move, seat).code)
    return PLACE, rules.effects.target(state, move), piece
