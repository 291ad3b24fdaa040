"""The endings that pieces make together: rows, chains and rings; and who has which area."""

from typing import Any

from parlour._search.boards.kernel.compiling import bit_count, inlined, int64, lowest_bit, routine
from parlour._search.boards.kernel.data import EDGE, MOST_LINES, NOBODY, OVER, SEATS, Kernel
from parlour._search.boards.kernel.rules.basics import new_stamp
from parlour._search.boards.kernel.rules.captures import run_length


@inlined
def root_of(k: Kernel, cell: int) -> int:
    while k.roots[cell] != cell:
        higher = k.roots[k.roots[cell]]
        k.roots[cell], cell = higher, int64(higher)
    return cell


@routine
def join(k: Kernel, cell: int) -> None:
    """Make a new piece part of the chains beside it. `loops` counts those met more than once."""
    cell &= 1023
    seat = k.owner[k.board[cell]]
    k.roots[cell], k.touches[cell], k.loops = cell, 0, 0
    if seat >= SEATS:
        return
    count, touches, root = 0, k.cell_areas[seat, cell], cell
    for index in range(k.degree[cell]):
        k.slots[count & 63] = near = k.neighbours[cell, index]
        count += k.friends[seat, k.board[near]]
    for index in range(count):
        other = root_of(k, int64(k.slots[index]))
        touches |= k.touches[other]
        k.loops += other == root
        if index:
            k.roots[other] = root
        else:
            root = other
    k.roots[cell], k.touches[root] = root, touches


@inlined
def has_row(k: Kernel, cell: int, alike: Any, least: int, most: int) -> bool:
    for line in range(k.spots[cell, MOST_LINES]):
        if least <= run_length(k, k.spots[cell, line], alike) <= most:
            return True
    return False


@routine
def flood(k: Kernel, cell: int, seat: int, stamp: int) -> int:
    """Stamp the chain of the seat's team that holds the cell, and leave it in `group`."""
    done, size, k.group[0], k.stamps[cell] = 0, 1, cell, stamp
    while done < size:
        here, done = k.group[done], done + 1
        for index in range(k.degree[here]):
            near = k.neighbours[here, index]
            if k.friends[seat, k.board[near]] and k.stamps[near] != stamp:
                k.group[size], k.stamps[near], size = near, stamp, size + 1
    return size


@routine
def is_ring(k: Kernel, cell: int, seat: int) -> bool:
    """Whether the cell's chain goes round any cell at all, even one of its own."""
    inside = new_stamp(k)
    size = flood(k, cell, seat, inside)
    for member in range(size if size >= 4 else 0):
        here, is_inner = k.group[member], True
        for index in range(k.degree[here]):
            near = k.neighbours[here, index]
            is_inner &= k.stamps[near] == inside
            if k.stamps[near] < inside and _is_enclosed(k, near, inside):
                return True
        if is_inner and not k.traits[here] & EDGE:
            return True
    return False


@routine
def _is_enclosed(k: Kernel, cell: int, inside: int) -> bool:
    """A cell with a later stamp than the chain's is known to lead to the edge."""
    stamp, done, size = new_stamp(k), 0, 1
    k.finds[0], k.stamps[cell] = cell, stamp
    while done < size:
        here, done = k.finds[done], done + 1
        if k.traits[here] & EDGE:
            return False
        for index in range(k.degree[here]):
            near = k.neighbours[here, index]
            if k.stamps[near] < inside:
                k.finds[size], k.stamps[near], size = near, stamp, size + 1
            elif inside < k.stamps[near] < stamp:
                return False
    return True


@inlined
def _friends_round(k: Kernel, cell: int, seat: int) -> int:
    """A bit for each of a hexagon's neighbours."""
    bits = 0
    for way in range(6):
        bits |= k.friends[seat, k.board[k.ring[cell, way]]] << way
    return bits


@routine
def may_close_ring(k: Kernel, cell: int, seat: int) -> bool:
    """On hexagons, the piece just joined must meet one chain on two sides, or shut a friend in."""
    cell, seat = cell & 1023, seat & 7
    bits = _friends_round(k, cell, seat)
    before, after = (bits << 1 | bits >> 5) & 63, (bits >> 1 | bits << 5) & 63
    if k.loops > bit_count(bits & before):
        return True
    inner = bits & before & after
    while inner:
        if _friends_round(k, k.ring[cell, lowest_bit(inner)], seat) == 63:
            return True
        inner &= inner - 1
    return False


@routine
def is_in_square(k: Kernel, cell: int, seat: int) -> bool:
    for corner in range(4):
        count = 0
        for other in k.squares[cell, corner]:
            count += k.friends[seat, k.board[other]]
        if count == 3:
            return True
    return False


@routine
def count_area(k: Kernel) -> None:
    """Leave in `slots` the seat of each piece, and of each empty region that one seat borders."""
    stamp = new_stamp(k)
    for cell in range(k.cells):
        if k.board[cell]:
            k.slots[cell] = k.owner[k.board[cell]]
        elif k.stamps[cell] != stamp:
            done, size, border, k.group[0], k.stamps[cell] = 0, 1, 0, cell, stamp
            while done < size:
                here, done = k.group[done], done + 1
                for index in range(k.degree[here]):
                    near = k.neighbours[here, index]
                    border |= 1 << k.owner[k.board[near]] & OVER - 1
                    if not k.board[near] and k.stamps[near] != stamp:
                        k.group[size], k.stamps[near], size = near, stamp, size + 1
            for member in range(size):
                k.slots[k.group[member]] = lowest_bit(border) if bit_count(border) == 1 else NOBODY
