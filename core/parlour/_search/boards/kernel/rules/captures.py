"""The captures that follow from where a piece has come to stand."""

from typing import Any

from parlour._search.boards.kernel.compiling import inlined, int64, routine
from parlour._search.boards.kernel.data import (
    EMPTY,
    ENCLOSING,
    FILLED,
    FLANKING,
    GUARDED,
    HOSTILE,
    LEADS,
    MOST_LINES,
    NOWHERE,
    SEATS,
    TOUCHING,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import new_stamp, put
from parlour._search.boards.kernel.rules.steps import is_safe

REMOVED, TURNED, KEPT = range(3)  # fates


@inlined
def lead_in(k: Kernel, span: int, team: int) -> int:
    return 2 * (k.tallies[span] >> 6 * team & 63) - (k.tallies[span] >> FILLED & 63)


@inlined
def air_round(k: Kernel, cell: int) -> int:
    air = 0
    for index in range(k.degree[cell]):
        air += k.board[k.neighbours[cell, index]] == EMPTY
    return air


@inlined
def count_liberties(k: Kernel, cell: int, enough: int) -> int:
    """Of the cell's group, up to `enough`. If it has fewer, it is left in `group`."""
    return enough if air_round(k, cell) >= enough else _liberties(k, cell, enough)


@routine
def _liberties(k: Kernel, cell: int, enough: int) -> int:
    seat, stamp, found, done, size = k.owner[k.board[cell]], new_stamp(k), 0, 0, 1
    seat = seat if seat < SEATS else 0
    k.group[0], k.stamps[cell] = cell, stamp
    while done < size and found < enough:
        here, done = k.group[done & 1023], done + 1
        for index in range(k.degree[here]):
            near = k.neighbours[here, index]
            is_new, k.stamps[near] = k.stamps[near] != stamp, stamp
            k.liberties[found & 7], k.group[size & 1023] = near, near
            found += is_new & (k.board[near] == EMPTY)
            size += is_new & k.friends[seat, k.board[near]]
    k.group_size = size
    return min(found, enough)


@inlined
def run_length(k: Kernel, spot: int, alike: Any) -> int:
    """Of the unbroken run through that spot of a line."""
    low, high = spot - 1, spot + 1
    while alike[k.board[k.line_cells[low & 16383]]]:
        low -= 1
    while alike[k.board[k.line_cells[high & 16383]]]:
        high += 1
    return high - low - 1


@routine
def is_in_mill(k: Kernel, cell: int) -> bool:
    seat = k.owner[k.board[cell]]
    for line in range(k.spots[cell, MOST_LINES]):
        if run_length(k, k.spots[cell, line], k.friends[seat if seat < SEATS else 0]) >= k.mill:
            return True
    return False


@inlined
def _find(k: Kernel, cell: int, stamp: int) -> None:
    if k.found_stamps[cell] != stamp and not is_safe(k, cell):
        k.found_stamps[cell], k.finds[k.found] = stamp, cell
        k.found += 1


@inlined
def _threatens(k: Kernel, cell: int, seat: int) -> bool:
    piece = k.board[cell]
    return (k.friends[seat, piece] if piece else k.traits[cell] & HOSTILE) != 0


@inlined
def _flanked(k: Kernel, spot: int, way: int, seat: int) -> int:
    """How many pieces the one on that spot of a line catches, in one direction."""
    count = 0
    while k.rivals[seat, k.board[k.line_cells[spot + way * (count + 1) & 16383]]]:
        count += 1
    if not count:
        return 0
    first = k.line_cells[spot + way]
    if k.marks[k.board[first], first] & GUARDED:
        for index in range(k.degree[first]):
            if not _threatens(k, k.neighbours[first, index], seat):
                return 0
        return 1
    length = k.flank or count
    is_caught = length <= count and _threatens(k, k.line_cells[spot + way * (length + 1)], seat)
    return length if is_caught else 0


@routine
def flanks(k: Kernel, cell: int, seat: int) -> bool:
    """Whether a piece that was placed on the empty cell would."""
    cell, seat = cell & 1023, seat & 7
    for line in range(k.spots[cell, MOST_LINES]):
        spot = int64(k.spots[cell, line])
        if _flanked(k, spot, -1, seat) or _flanked(k, spot, 1, seat):
            return True
    return False


@routine
def find_captures(k: Kernel, cell: int, seat: int, stamp: int) -> None:
    """Add to `finds` what the seat's piece, which already stands on the cell, captures."""
    cell, seat = cell & 1023, seat & 7
    for line in range(k.spots[cell, MOST_LINES] if k.by & FLANKING and k.board[cell] else 0):
        spot = int64(k.spots[cell, line])
        for way in (-1, 1):
            for step in range(_flanked(k, spot, way, seat)):
                _find(k, k.line_cells[spot + way * (step + 1)], stamp)
    for index in range(k.degree[cell] if k.by & (TOUCHING | ENCLOSING) else 0):
        near = k.neighbours[cell, index]
        if k.rivals[seat, k.board[near]] and k.found_stamps[near] != stamp:
            if k.by & TOUCHING:
                _find(k, near, stamp)
            if k.by & ENCLOSING and not count_liberties(k, near, 1):
                for member in range(k.group_size):
                    _find(k, k.group[member], stamp)
    for line in range(k.spots[cell, MOST_LINES] if k.by & LEADS else 0):
        if lead_in(k, k.spans_through[k.first_span[cell] + line], k.team[seat]) == k.lead:
            for way in (-1, 1):
                spot = k.spots[cell, line] + way
                while k.line_cells[spot] != NOWHERE:
                    if k.rivals[seat, k.board[k.line_cells[spot]]]:
                        _find(k, k.line_cells[spot], stamp)
                    spot += way


@inlined
def lose(k: Kernel, piece: int) -> None:
    k.losses[k.lost & 1023] = piece
    k.lost += 1


@routine
def take(k: Kernel, cell: int, seat: int) -> None:
    piece = k.board[cell]
    if piece:
        lose(k, piece)
        is_turned = k.fate == TURNED and k.owner[piece] < SEATS
        put(k, cell, int64(piece) - k.owner[piece] + seat if is_turned else EMPTY)


@routine
def capture_by_standing(k: Kernel, cell: int, seat: int) -> None:
    """With any chain reaction, and then the piece's own group if it is left with no liberty."""
    stamp, k.found, done = new_stamp(k), 0, 0
    find_captures(k, cell, seat, stamp)
    while done < k.found:
        sparks, done = done, k.found
        for index in range(sparks, done):
            take(k, k.finds[index], seat)
        for index in range(sparks, done if k.chains == 1 and not k.moves_pieces else 0):
            find_captures(k, k.finds[index], seat, stamp)
    if k.suicide and k.by & ENCLOSING and not count_liberties(k, cell, 1):
        for member in range(k.group_size):
            put(k, k.group[member], EMPTY)
