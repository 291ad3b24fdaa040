"""From one position of a game of pieces to the next: hands, counts, duties and whose turn it is."""

from parlour._search.boards.kernel.compiling import inlined, int64, routine
from parlour._search.boards.kernel.data import (
    CASTLE,
    CHAIN,
    EMPTY,
    LOUD,
    MILLS,
    NO_DUTY,
    NOWHERE,
    PAST,
    PLACE,
    QUIET,
    SEATS,
    SHOOT,
    STEP,
    SWAP,
    TAKE,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    end_of,
    is_playing,
    kind_of,
    next_seat,
    piece_of,
    position_key,
    put,
    put_here,
    remember,
    rewind,
    start_of,
)
from parlour._search.boards.kernel.rules.captures import KEPT, is_in_mill
from parlour._search.boards.kernel.rules.check import is_checked, royal_counts
from parlour._search.boards.kernel.rules.effects import carry_out, try_out
from parlour._search.boards.kernel.rules.pieces import can_play, duties, is_faulty
from parlour._search.boards.kernel.rules.placing import is_wielding
from parlour._search.boards.kernel.rules.shapes import join
from parlour._search.boards.kernel.rules.steps import is_taking, steps_of, was_passed


@inlined
def play_piece(k: Kernel, move: int, doubted: int) -> bool:
    """False if it is `doubted` and proves illegal. The caller must then restore the position."""
    kind, seat, piece = kind_of(move), k.seat, piece_of(move)
    if kind >= SHOOT:
        _play_other(k, move)
        return True
    board, position = k.hash, position_key(k) if k.recalls else 0
    royals, mover = royal_counts(k) if doubted else 0, k.board[start_of(move)]
    end = carry_out(k, move, seat)
    lost, is_step = k.lost, kind < PLACE
    is_upset = lost > 0 or (is_step and piece != mover)
    is_progress = is_upset or (is_step and k.promotions[mover, 0] != EMPTY)
    is_sword = kind == PLACE and piece == k.sword_piece
    if kind == PLACE and not is_sword:
        k.held[piece] += 1
        is_progress |= not (k.fate == KEPT or k.pops or k.next_to_own)
    k.captured[seat] += lost
    for index in range(lost if k.fate == KEPT else 0):
        was = int64(k.was[k.losses[index]])
        k.held[was - k.owner[was] + seat] -= 1
    if doubted and is_faulty(k, move, seat, royals):
        return False
    if k.recalls:
        remember(k, board, position)
        if is_progress and not k.ko and k.fate != KEPT:
            k.past_start = k.past_end
    k.quiet = 0 if is_progress else k.quiet + (not k.made)
    k.steady = 0 if is_upset else k.steady + (not k.made)
    k.before_last, k.last, k.mover = k.last, end, seat
    k.duty = k.passes = k.passed = 0
    if k.joins:
        join(k, end)
    if k.castles or k.passes_by[mover]:
        _note_rights(k, move, mover, lost)
    if is_sword and k.sword != end:
        k.sword = end
        _go_on_or_not(k, True)
    elif not (k.has_duties and _owes(k, move, mover, lost)):
        _finish(k, lost, kind == PLACE)
    return True


@inlined
def _finish(k: Kernel, captured: int, is_placing: bool) -> None:
    """One move is complete, and the turn goes on if it has more."""
    k.duty, k.trail_start = NO_DUTY, k.trail_end
    if k.is_single:
        k.seat, k.played = next_seat(k, k.seat), k.played + 1
    else:
        due = k.per_turn if is_placing and k.per_turn else k.turn_moves[min(k.played, 63)]
        k.made += 1
        _go_on_or_not(k, 2 * (k.made < due or (captured > 0 and k.again != 0)))


@routine
def _go_on_or_not(k: Kernel, right: int) -> None:
    """The mover has a `right` to go on: 1 after a sword, or 2 unless anybody is in check."""
    passed = k.passed
    for seat in range(k.players if right == 2 and k.has_royals else 0):
        right *= not is_checked(k, seat)
    if right:
        k.passed, k.checked = 0, k.has_royals and is_checked(k, k.seat)
        if can_play(k, k.seat):
            return
    k.passed = passed
    hand_on(k)


@routine
def hand_on(k: Kernel) -> None:
    mover = k.seat
    for seat in range(k.players if k.counts_checks else 0):
        if seat != mover and is_playing(k, seat) and is_checked(k, seat):
            k.checks[mover] += 1
            break
    if is_wielding(k):
        put(k, k.sword, k.sword_piece)
    k.seat, k.played, k.made, k.duty = next_seat(k, mover), k.played + 1, 0, NO_DUTY
    k.trail_start = k.trail_end
    k.checked = k.has_royals and is_checked(k, k.seat)


@routine
def _play_other(k: Kernel, move: int) -> None:
    kind, cell = kind_of(move), end_of(move)
    if kind == SHOOT:
        put_here(k, cell, piece_of(move))
        k.last, k.quiet = cell, 0
    elif kind == TAKE:
        put(k, cell, EMPTY)
        k.captured[k.seat] += 1
        k.quiet = k.steady = 0
    if k.duty:
        _finish(k, kind == TAKE, False)
        return
    if kind == SWAP:
        put(k, k.last, EMPTY)
        put(k, cell, piece_of(move))
        for piece in range(1, k.owned, 2):
            k.held[piece], k.held[piece + 1] = k.held[piece + 1], k.held[piece]
        if k.joins:
            join(k, cell)
    else:
        if k.recalls:
            remember(k, k.hash, position_key(k))
        k.passes, k.passed = k.passes + 1, 0
    k.before_last, k.last, k.mover = k.last, cell, k.seat
    hand_on(k)


@routine
def _note_rights(k: Kernel, move: int, mover: int, lost: int) -> None:
    """Those to castle that are left, and that to take the piece in passing."""
    for right in range(2 * SEATS):
        if not k.castles >> right:
            break
        king, start, _, partner, home, _ = k.castlings[right]
        has_castled = kind_of(move) == CASTLE and king == mover
        if has_castled or k.board[start] != king or k.board[home] != partner:
            k.castles &= ~(1 << right)
    if not k.passes_by[mover] or kind_of(move) != STEP or piece_of(move) != mover or lost:
        return
    start = start_of(move)
    for index in range(k.first_ray[mover, start], k.first_ray[mover, start + 1]):
        ray = k.rays[index]
        for step in range(ray.first, ray.length if ray.uses & QUIET else 0):
            if k.ray_cells[ray.start + step] == end_of(move):
                k.passant, k.passed = ray.start, step
                k.passed *= step > 0 and _can_take_in_passing(k, next_seat(k, k.seat)) != 0
                return


@routine
def _can_take_in_passing(k: Kernel, seat: int) -> bool:
    top = end = k.top
    for index in range(k.sizes[seat]):
        if k.passes_by[k.board[k.lists[seat, index]]]:
            end = steps_of(k, k.lists[seat, index], LOUD, end)
    k.top, can_take, royals = end, False, royal_counts(k)
    for index in range(top, end):
        move, changed = k.moves[index], k.changed
        if not can_take and is_taking(k, move) and was_passed(k, end_of(move)):
            try_out(k, move, seat)
            can_take = not is_faulty(k, move, seat, royals)
            rewind(k, changed)
    k.top = top
    return can_take


@routine
def _owes(k: Kernel, move: int, mover: int, lost: int) -> bool:
    """Give the mover a duty, if it has one that can be done."""
    end, is_step = k.last, kind_of(move) < PLACE
    piece = k.board[end]
    if end == NOWHERE or not piece:
        return False
    if k.by & MILLS and (is_step or k.placing_captures) and is_in_mill(k, end):
        k.duty = TAKE
    elif is_step and k.shoots[piece]:
        k.duty = SHOOT
    elif is_step and lost and k.chains and not (k.chains == 1 and k.jumps[mover]):
        k.duty = CHAIN
    if k.duty != CHAIN:
        k.trail_start = k.trail_end
    else:
        if k.trail_start == k.trail_end:
            k.trail[k.trail_end & PAST - 1], k.trail_end = start_of(move), k.trail_end + 1
        k.trail[k.trail_end & PAST - 1], k.trail_end = end, k.trail_end + 1
    k.checked = k.has_royals and is_checked(k, k.seat)
    if k.duty == SHOOT and k.shoots_back and not k.board[start_of(move)]:
        return True
    return k.duty != NO_DUTY and duties(k) > k.top
