"""Where a piece may be placed."""

from parlour._search.boards.kernel.compiling import inlined, routine
from parlour._search.boards.kernel.data import (
    EMPTY,
    ENCLOSING,
    LEADS,
    MOST_LINES,
    MOVES,
    NOWHERE,
    OPENING,
    PLACE,
    PLACED,
    VACANT,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    end_of,
    in_hand,
    listing,
    move_of,
    new_stamp,
    put,
    rewind,
)
from parlour._search.boards.kernel.rules.captures import count_liberties, find_captures, lead_in


@inlined
def has_hand(k: Kernel, seat: int) -> bool:
    for piece in k.stock[seat]:
        if not piece or in_hand(k, piece) > 0:
            return piece != EMPTY
    return False


@inlined
def is_wielding(k: Kernel) -> bool:
    return k.sword != NOWHERE and k.board[k.sword] != k.sword_piece


@inlined
def is_opening(k: Kernel) -> bool:
    for index in range(k.sizes[VACANT] if k.has_opening else 0):
        if k.traits[k.lists[VACANT, index]] & OPENING:
            return True
    return False


@inlined
def landing(k: Kernel, column: int) -> int:
    """Where a piece that is dropped in at the top comes to rest."""
    found, cell = NOWHERE, k.tops[column]
    while not k.board[cell]:
        found, cell = cell, k.below[cell]
    return found


@inlined
def is_barred(k: Kernel, cell: int, team: int) -> bool:
    barred = False
    for line in range(k.spots[cell, MOST_LINES]):
        barred |= lead_in(k, k.spans_through[k.first_span[cell] + line], team) >= k.lead
    return barred


@routine
def placings(k: Kernel, seat: int, end: int) -> int:
    """List them, but for check, ko and any duty to capture."""
    seat &= 7
    swords = k.swords > k.counts[k.sword_piece] and not is_wielding(k)
    opening = is_opening(k)
    is_choosy = opening or k.next_to_own or (k.by & ENCLOSING and not k.suicide)
    for piece in k.stock[seat]:
        if not piece:
            break
        if in_hand(k, piece) <= 0:
            continue
        first, stem = end, move_of(PLACE, NOWHERE, 0, piece, 0)
        full = _full_files(k, piece) if k.per_file[piece] else 0
        for index in range(k.columns if k.falls else k.sizes[VACANT]):
            cell = landing(k, index) if k.falls else k.lists[VACANT, index]
            is_open = k.marks[piece, cell] & PLACED != 0 and not full >> (k.column[cell] & 31) & 1
            if k.by & LEADS:
                is_open &= not is_barred(k, cell, k.team[seat])
            k.moves[end & MOVES - 1] = stem | cell
            end += is_open
        if is_choosy:
            last, end = end, first
            for index in range(first, last):
                cell = end_of(k.moves[index])
                if (not opening or k.traits[cell] & OPENING) and _is_open(k, cell, seat):
                    end = listing(k, end, stem | cell)
        for index in range(first, end if swords else 0):
            end = listing(k, end, move_of(PLACE, NOWHERE, end_of(k.moves[index]), k.sword_piece, 0))
        swords = False
    return end


@routine
def _full_files(k: Kernel, piece: int) -> int:
    """A bit for each."""
    full = 0
    for column in range(32):
        k.slots[column] = 0
    for index in range(k.sizes[k.owner[piece]]):
        cell = k.lists[k.owner[piece], index]
        k.slots[k.column[cell]] += k.board[cell] == piece
        full |= (k.slots[k.column[cell]] >= k.per_file[piece]) << k.column[cell]
    return full


@routine
def _is_open(k: Kernel, cell: int, seat: int) -> bool:
    has_friend = has_air = False
    for index in range(k.degree[cell]):
        near = k.board[k.neighbours[cell, index]]
        has_friend, has_air = has_friend | (k.friends[seat, near] != 0), has_air | (near == EMPTY)
    if k.next_to_own and not has_friend:
        return False
    if has_air or k.suicide or not k.by & ENCLOSING:
        return True
    changed, k.found = k.changed, 0
    put(k, cell, seat + 1)
    liberties = count_liberties(k, cell, 1)
    if not liberties:
        find_captures(k, cell, seat, new_stamp(k))
    rewind(k, changed)
    return liberties + k.found > 0
