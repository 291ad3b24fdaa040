"""Whether a phrase of `[ends]` holds for a seat."""

from parlour._search.boards.kernel.compiling import bit_count, inlined, routine
from parlour._search.boards.kernel.data import CELLS, ENDLESS, NOWHERE, PAST, SEATS, VACANT, Kernel
from parlour._search.boards.kernel.rules.basics import (
    army,
    in_hand,
    is_playing,
    new_stamp,
    position_key,
)
from parlour._search.boards.kernel.rules.check import royal_counts
from parlour._search.boards.kernel.rules.placing import has_hand
from parlour._search.boards.kernel.rules.shapes import (
    flood,
    has_row,
    is_in_square,
    is_ring,
    may_close_ring,
    root_of,
)

# The forms of ending. Those up to `REACH` hold by one of the seat's pieces, or by its chain.
ROW, CONNECT, RING, SQUARE, REACH, ALIKE, GATHER, HOLD, FILL, FULL, HOME, CAPTURE = range(12)
REDUCE, BE_REDUCED, END_A_KIND, TAKE_EVERY, TAKE_ONE, LOSE_KING, CHECKS, PERPETUAL = range(12, 20)
CHECKMATE, BE_MATED, STALEMATE, NO_MOVE, TOO_FEW, REPEATED, LENGTH, DRIFT, HUNT = range(20, 29)
ANY_KIND = 255
# In `mating`, what a piece is like when few are left.
LIKE_A_KING, LIKE_A_KNIGHT, ON_ONE_COLOUR = 1, 2, 4


@inlined
def has_ended(k: Kernel, which: int, seat: int) -> bool:
    """Whether any ending in one of the seat's lists holds."""
    row = which * SEATS + seat
    for index in range(k.first_ending[row], k.first_ending[row + 1]):
        ending = k.endings[index]
        if ending.form <= REACH and ending.is_local and k.last != NOWHERE:
            is_met = k.friends[seat, k.board[k.last]] != 0 and _is_made_at(k, index, seat, k.last)
        elif ending.form == CAPTURE and k.teams == k.players:
            is_met = k.captured[seat] >= ending.number
        elif ending.form == REDUCE and k.players == 2 and k.sizes[1 - seat] > ending.number:
            is_met = False
        elif ending.form == DRIFT and k.quiet < ending.number:
            is_met = False
        else:
            is_met = _is_met(k, index, seat) != 0
        if is_met:
            return True
    return False


@routine
def any_ended(k: Kernel, which: int, seat: int) -> bool:
    return has_ended(k, which, seat)


@inlined
def _is_made_at(k: Kernel, index: int, seat: int, cell: int) -> bool:
    ending = k.endings[index]
    if ending.form == REACH:
        piece = k.board[cell]
        is_kind = ending.kind == ANY_KIND or ending.kind == k.kind[piece]
        return k.areas[index, cell] != 0 and k.owner[piece] == seat and is_kind
    if ending.form == CONNECT and k.joins:
        return bit_count(k.touches[root_of(k, cell)] & ending.second) >= ending.number
    if ending.form == RING and k.joins and k.is_hexagonal and cell == k.last:
        if not (k.loops and may_close_ring(k, cell, seat)):
            return False
    return _has_shape(k, index, seat, cell) != 0


@routine
def _has_shape(k: Kernel, index: int, seat: int, cell: int) -> bool:
    ending = k.endings[index]
    if ending.form == ROW:
        return has_row(k, cell & 1023, k.friends[seat], ending.number, ending.second)
    if ending.form == ALIKE:
        return has_row(k, cell, k.same[k.board[cell]], ending.number, CELLS)
    if ending.form == SQUARE:
        return is_in_square(k, cell, seat)
    if ending.form == RING:
        return is_ring(k, cell, seat)
    touched = 0
    for member in range(flood(k, cell, seat, new_stamp(k))):
        touched |= k.areas[index, k.group[member]]
    return bit_count(touched) >= ending.number


@routine
def _left(k: Kernel, seat: int, kind: int) -> int:
    count = 0
    for piece in range(1 + seat, k.owned + 1, k.players):
        count += (k.kind[piece] == kind) * (k.counts[piece] + in_hand(k, piece))
    return count


@routine
def _has_officer(k: Kernel, seat: int) -> bool:
    for piece in range(1 + seat, k.owned + 1, k.players):
        if k.counts[piece] and not k.promotions[piece, 0]:
            return True
    return False


@routine
def _is_met(k: Kernel, index: int, seat: int) -> bool:
    ending, mover = k.endings[index], k.seat
    form, number, kind = ending.form, ending.number, ending.kind
    if form == REPEATED:
        return _times(k) >= number
    if form == TOO_FEW:
        return _are_too_few(k)
    if form == HOME and k.teams == k.players:
        return not army(k, seat)
    if form == LOSE_KING:
        return royal_counts(k) >> 10 * seat & 1023 == 0
    if form == PERPETUAL:
        return _times(k) >= k.repeats and _checks_for_ever(k, seat)
    if form <= FILL:
        return _is_on_the_board(k, index, seat)
    if form == FULL:
        return k.sizes[VACANT] <= number
    if form == BE_REDUCED:
        return army(k, seat) <= number
    if form == CHECKS:
        return k.checks[seat] >= number
    if form == LENGTH:
        return k.played >= number
    if CHECKMATE <= form <= NO_MOVE:
        is_own = form == BE_MATED or form == NO_MOVE
        is_stuck = mover == seat if is_own else k.team[mover] != k.team[seat]
        return is_stuck and (form == NO_MOVE or (k.checked != 0) == (form != STALEMATE))
    if form == DRIFT or form == HUNT:
        if (k.quiet if form == DRIFT else k.steady) < number:
            return False
    # The rest ask something of every seat.
    every, some, total = True, False, 0
    for each in range(k.players):
        is_rival = k.team[each] != k.team[seat]
        if form == DRIFT:
            every &= kind == ANY_KIND or not _left(k, each, kind)
        elif not is_rival:
            total += k.captured[each] if form == CAPTURE else army(k, each) if form == HOME else 0
        elif form == TAKE_ONE:
            some |= _left(k, each, kind) < k.at_first[each, kind]
        elif is_playing(k, each):
            every &= _is_beaten(k, index, each) != 0
    if form == HUNT:
        is_few = kind == ANY_KIND and army(k, seat) <= ending.second
        is_force = is_few or (kind != ANY_KIND and _left(k, seat, kind) >= ending.second)
        return every and number > 0 and is_force and _has_officer(k, seat)
    if form == CAPTURE or form == HOME:
        return total >= number if form == CAPTURE else not total
    return some if form == TAKE_ONE else every


@routine
def _is_beaten(k: Kernel, index: int, rival: int) -> bool:
    ending = k.endings[index]
    if ending.form == REDUCE:
        return army(k, rival) <= ending.number
    if ending.form == TAKE_EVERY:
        return not _left(k, rival, ending.kind)
    if ending.form == HUNT:
        return army(k, rival) == 1 and _has_officer(k, rival)
    for piece in range(1 + rival, k.owned + 1 if ending.form == END_A_KIND else 0, k.players):
        kind = k.kind[piece]
        if not k.counts[piece] and k.at_first[rival, kind] and not _left(k, rival, kind):
            return True
    return False


@routine
def _is_on_the_board(k: Kernel, index: int, seat: int) -> bool:
    ending = k.endings[index]
    form, own = ending.form, 0
    if form == REACH or form == HOLD or form == FILL:
        for each in range(ending.start, ending.end if form != HOLD or k.seat == seat else 0):
            piece = k.board[k.area_cells[each]]
            if form == FILL and not piece:
                return False
            own += k.owner[piece] == seat and (
                ending.kind == ANY_KIND or ending.kind == k.kind[piece]
            )
        return 2 * own > ending.end - ending.start if form == FILL else own > 0
    is_local = ending.is_local and k.last != NOWHERE
    for owner in range(VACANT):
        if form == ALIKE or k.team[owner] == k.team[seat]:
            own += k.sizes[owner]
            for each in range(k.sizes[owner] if form != GATHER else 0):
                cell = k.lists[owner, each]
                if (not is_local or cell == k.last) and _is_made_at(k, index, seat, cell):
                    return True
    for owner in range(k.players if form == GATHER else 0):
        if k.team[owner] == k.team[seat] and k.sizes[owner]:
            return flood(k, k.lists[owner, 0], seat, new_stamp(k)) == own
    return False


@routine
def _times(k: Kernel) -> int:
    """How often the position has come. In a search, twice is as good as for ever."""
    oldest, times = max(k.past_start, k.past_end - k.hindsight), 1
    key = position_key(k) if k.past_end > oldest + 1 or not k.is_searching else 0
    for index in range(oldest, k.past_end):
        times += k.past_positions[index & PAST - 1] == key
    return ENDLESS if k.is_searching and times > 1 else times


@routine
def _checks_for_ever(k: Kernel, seat: int) -> bool:
    key, is_cycle, spared = position_key(k), False, 0
    for index in range(max(k.past_start, k.past_end - k.hindsight), k.past_end):
        is_cycle |= k.past_positions[index & PAST - 1] == key
        note = k.past_checks[index & PAST - 1]
        spared |= (is_cycle and note < 8) << note - 1
    for rival in range(k.players):
        if k.team[rival] != k.team[seat] and not spared >> rival & 1:
            return spared >> seat & 1 != 0
    return False


@routine
def _are_too_few(k: Kernel) -> bool:
    """`bare_kings` is 1 if they alone are too few, or 2 if they may have some weak pieces too."""
    kinds, pieces, likeness, kingly = 0, 0, 255, True
    for piece in range(1, k.owned + 1):
        if k.counts[piece] and k.royal[piece]:
            kingly &= k.mating[piece] & LIKE_A_KING != 0
        elif k.counts[piece]:
            kinds, pieces, likeness = (
                kinds + 1,
                pieces + k.counts[piece],
                likeness & k.mating[piece],
            )
            if kinds > 2 or not likeness:
                return False
    for seat in range(k.players):
        if has_hand(k, seat):
            return False
    if k.bare_kings < 2 or not kingly:
        return k.bare_kings > 0 and not kinds
    colours = 0
    for cell in range(k.cells):
        if k.owner[k.board[cell]] < SEATS and not k.royal[k.board[cell]]:
            colours |= 1 << (k.column[cell] + k.row[cell] & 1)
    return likeness & (LIKE_A_KNIGHT * (pieces == 1) | ON_ONE_COLOUR * (colours < 3)) != 0
