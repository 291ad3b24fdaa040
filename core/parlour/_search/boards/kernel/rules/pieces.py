"""The legal moves of a game whose pieces are placed and moved."""

from parlour._search.boards.kernel.compiling import inlined, routine
from parlour._search.boards.kernel.data import (
    ANY,
    APPROACH,
    BY_STANDING,
    EMPTY,
    MOVES,
    NO_DUTY,
    NOWHERE,
    PASS,
    PAST,
    PLACE,
    POP,
    QUIET,
    SEATS,
    SHOOT,
    SWAP,
    TAKE,
    WITHDRAWAL,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    end_of,
    kind_of,
    listing,
    move_of,
    new_stamp,
    next_seat,
    piece_of,
    rewind,
    start_of,
)
from parlour._search.boards.kernel.rules.captures import flanks, is_in_mill
from parlour._search.boards.kernel.rules.check import (
    aims_at,
    castlings,
    checks_a_rival,
    is_checked,
    royal_counts,
)
from parlour._search.boards.kernel.rules.effects import try_out
from parlour._search.boards.kernel.rules.placing import has_hand, is_opening, placings
from parlour._search.boards.kernel.rules.steps import (
    is_safe,
    is_same_way,
    is_taking,
    steps,
    steps_of,
)

NEVER, WHEN_STUCK, ALWAYS = range(3)  # of passing; and the last, of having to capture
SIMPLE_KO = 1
_MOST_PIECES, _GREATEST_VALUE, _TAKER = range(1, 4)


@routine
def attempts(k: Kernel, seat: int, wanted: int) -> int:
    """List from `top` what the pieces could do, whatever came of it."""
    seat, end = seat & 7, k.top
    places = has_hand(k, seat)
    if k.moves_pieces and not (places and k.places_first):
        for index in range(k.sizes[seat]):
            end = steps(k, k.lists[seat, index], wanted, min(end, MOVES - 32768))
        if k.castles and wanted & QUIET:
            top, k.top = k.top, end
            is_free, k.top = not (k.checked if seat == k.seat else is_checked(k, seat)), top
            end = castlings(k, seat, end) if is_free else end
    if places and wanted & QUIET:
        end = placings(k, seat, end)
    for column in range(k.columns if k.pops else 0):
        bottom = k.tops[column]
        while k.below[bottom] != NOWHERE:
            bottom = k.below[bottom]
        if k.owner[k.board[bottom]] == seat:
            end = listing(k, end, move_of(POP, NOWHERE, bottom, 0, 0))
    return end


@routine
def is_faulty(k: Kernel, move: int, seat: int, royals: int) -> bool:
    """Whether the board after an attempt shows it to be illegal. `royals` are those before it."""
    if k.ko:
        reach = 1 if k.ko == SIMPLE_KO else k.hindsight
        for index in range(max(k.past_start, k.past_end - reach), k.past_end):
            if k.past_boards[index & PAST - 1] == k.hash:
                return True
    if not k.has_royals:
        return False
    left, theirs = royal_counts(k), 10 * (1 - seat)
    if left >> 10 * seat & 1023 < royals >> 10 * seat & 1023:
        return True
    if k.players == 2 and royals >> theirs & 1023 and not left >> theirs & 1023:
        return False
    if is_checked(k, seat) or (k.no_checks and checks_a_rival(k, seat)):
        return True
    if kind_of(move) != PLACE or k.drops_mate[piece_of(move)]:
        return False
    rival, aims = next_seat(k, seat), False
    for index in range(k.sizes[rival]):
        cell = k.lists[rival, index]
        aims |= (k.royal[k.board[cell]] & aims_at(k, piece_of(move), end_of(move), cell)) != 0
    return aims and is_checked(k, rival) and not _has_option(k, rival)


@routine
def takes_something(k: Kernel, move: int, seat: int) -> bool:
    if is_taking(k, move):
        return True
    if not k.by & BY_STANDING:
        return False
    if k.only_flanks and kind_of(move) == PLACE:
        return flanks(k, end_of(move), seat)
    changed = k.changed
    lost = try_out(k, move, seat)
    rewind(k, changed)
    return lost > 0


@routine
def _legal_ones(k: Kernel, seat: int, end: int, enough: int) -> int:
    """Keep that many of the attempts from `top`, or all that are legal."""
    top = kept = k.top
    must_capture, royals = k.compulsory == ALWAYS and not is_opening(k), royal_counts(k)
    k.top = end
    for index in range(top, end):
        move = k.moves[index]
        is_legal = not must_capture or takes_something(k, move, seat) != 0
        if is_legal and (k.has_royals or k.ko):
            changed = k.changed
            try_out(k, move, seat)
            is_legal = not is_faulty(k, move, seat, royals)
            rewind(k, changed)
        if is_legal:
            kept = listing(k, kept, move)
            if kept - top >= enough:
                break
    k.top = top
    return kept


@routine
def _has_option(k: Kernel, seat: int) -> bool:
    end = attempts(k, seat, ANY)
    return (end if k.is_simple else _legal_ones(k, seat, end, 1)) > k.top


@inlined
def can_play(k: Kernel, seat: int) -> bool:
    """Whether the seat would have a move other than a pass, if it were its turn."""
    return k.duty != NO_DUTY or _has_option(k, seat) != 0


@inlined
def piece_moves(k: Kernel, lazily: int) -> int:
    """List them, but for a pass. A lazy list leaves it to `play` to find those that are illegal."""
    if k.duty:
        return duties(k)
    end = attempts(k, k.seat, ANY)
    if not (k.is_simple or lazily):
        end = _legal_ones(k, k.seat, end, MOVES)
    if k.compulsory:
        end = _narrowed(k, end)
    if k.swaps and k.played == 1 and not k.made and end > k.top:
        piece, cell = k.board[k.last], k.mirror[k.last]
        if k.owner[piece] < SEATS and (cell == k.last or not k.board[cell]):
            end = listing(k, end, move_of(SWAP, k.last, cell, piece + 1 - k.owner[piece], 0))
    return end


@routine
def _narrowed(k: Kernel, end: int) -> int:
    """Keep the captures that must be preferred, if there are any."""
    kept = k.top
    if k.compulsory != ALWAYS:
        for index in range(k.top, end):
            if takes_something(k, k.moves[index], k.seat):
                kept = listing(k, kept, k.moves[index])
        if kept == k.top:
            return end
        end = kept
    for measure in k.priorities:
        if not measure or end - k.top < 2:
            break
        best = -1
        for index in range(k.top, end):
            move = k.moves[index]
            greatness = _greatness(k, move, measure)
            if greatness > best:
                best, kept = greatness, k.top
            if greatness == best:
                kept = listing(k, kept, move)
        end = kept
    return end


@routine
def _greatness(k: Kernel, move: int, measure: int) -> int:
    if measure == _TAKER:
        return k.value[k.board[start_of(move)]]
    changed, total, place = k.changed, 0, 1 << 62
    lost = try_out(k, move, k.seat)
    rewind(k, changed)
    for index in range(lost):
        place //= k.value_rank[EMPTY]  # which is one more than any piece's
        piece = k.losses[index]
        total += k.value[piece] if measure == _GREATEST_VALUE else k.value_rank[piece] * place
    return lost if measure == _MOST_PIECES else total


@routine
def duties(k: Kernel) -> int:
    """List what the seat to move must do before its turn can end."""
    seat, end, top = k.seat, k.top, k.top
    if k.duty == TAKE:
        for spares_mills in (True, False):
            for cell in range(k.cells if end == top else 0):
                is_man = k.rivals[seat, k.board[cell]] and not is_safe(k, cell)
                if is_man and not (spares_mills and is_in_mill(k, cell)):
                    end = listing(k, end, move_of(TAKE, NOWHERE, cell, 0, 0))
        return end
    piece = k.board[k.last]
    last = steps_of(k, k.last, ANY, top)
    if k.duty == SHOOT:
        stamp, stem = new_stamp(k), move_of(SHOOT, NOWHERE, 0, k.shoots[piece], 0)
        for index in range(top, last):
            move = k.moves[index & MOVES - 1]
            k.moves[end & MOVES - 1] = stem | end_of(move)
            end += (k.stamps[end_of(move)] != stamp) & (not is_taking(k, move))
            k.stamps[end_of(move)] = stamp
        return end
    for index in range(top, last):
        if _goes_on(k, k.moves[index]) and takes_something(k, k.moves[index], seat):
            end = listing(k, end, k.moves[index])
    end = _legal_ones(k, seat, end, MOVES)
    return (
        listing(k, end, move_of(PASS, NOWHERE, NOWHERE, 0, 0))
        if end > top and k.chains > 1
        else end
    )


@routine
def _goes_on(k: Kernel, move: int) -> bool:
    """A chain by approach must turn and never come back, and a straight one must not turn."""
    before = k.trail[k.trail_end - 2 & PAST - 1]
    same_way = is_same_way(k, before, k.last, start_of(move), end_of(move))
    if not k.by & (APPROACH | WITHDRAWAL):
        return same_way or k.chains != 3
    for index in range(k.trail_start, k.trail_end):
        if k.trail[index & PAST - 1] == end_of(move):
            return False
    return not same_way
