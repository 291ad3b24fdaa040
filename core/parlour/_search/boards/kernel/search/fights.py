"""Playouts of games in which a group with no liberty is captured.

They ask about liberties so often that each group's root keeps a running total, in `touches`: the
number of each stone's empty neighbours, with the sum of those cells and the sum of their squares.
They are all one cell just when the number × the squares is the sum squared.
"""

from parlour._search.boards.kernel.compiling import inlined, int64, routine
from parlour._search.boards.kernel.data import CHANGES, EMPTY, NOWHERE, SEATS, VACANT, Kernel
from parlour._search.boards.kernel.rules.basics import below, end_of, new_stamp
from parlour._search.boards.kernel.rules.captures import air_round
from parlour._search.boards.kernel.rules.game import play
from parlour._search.boards.kernel.rules.shapes import flood, root_of
from parlour._search.boards.kernel.search.policy import is_eye, liberties_after, pattern_at, reply

_SPARED = 6  # a group so large is never put in atari, which leaves a stand-off as it is


@inlined
def _unit(cell: int) -> int:
    return 1 | cell << 12 | cell * cell << 32


@inlined
def _liberties_in(total: int) -> int:
    """Up to two."""
    count, cells = total & 4095, total >> 12 & 0xFFFFF
    return (count > 0) + (count * (total >> 32) != cells * cells)


@inlined
def _is_in_atari(k: Kernel, cell: int) -> bool:
    return _liberties_in(k.touches[root_of(k, cell)]) == 1


@inlined
def _merge(k: Kernel, one: int, other: int) -> None:
    one, other = root_of(k, one), root_of(k, other)
    if one != other:
        k.roots[one] = other
        k.touches[other] += k.touches[one]
        k.route[other] += k.route[one]  # their sizes


@routine
def begin_fight(k: Kernel) -> None:
    for cell in range(k.cells):
        k.roots[cell], k.touches[cell], k.route[cell] = cell, 0, 1
        for index in range(k.degree[cell] if k.board[cell] else 0):
            near = int64(k.neighbours[cell, index])
            k.touches[root_of(k, cell)] += _unit(near) * (k.board[near] == EMPTY)
            if (
                near < cell
                and k.board[near]
                and k.team[k.owner[k.board[near]]] == k.team[k.owner[k.board[cell]]]
            ):
                _merge(k, cell, near)


@routine
def play_in_fight(k: Kernel, move: int) -> None:
    """As `play`, which need look for captures only if there are any."""
    cell, seat, changed, takes = end_of(move), k.seat & 7, k.changed, False
    for index in range(k.degree[cell]):
        near = int64(k.neighbours[cell, index])
        takes |= k.rivals[seat, k.board[near]] != 0 and _is_in_atari(k, near)
    k.placing_captures = takes
    play(k, move, False)
    k.placing_captures, k.roots[cell], k.touches[cell], k.route[cell] = True, cell, 0, 1
    for change in range(changed + 1, k.changed):
        freed = int64(k.changes[change & CHANGES - 1] >> 8)
        for index in range(k.degree[freed]):
            near = int64(k.neighbours[freed, index])
            if k.board[near] and near != cell:
                k.touches[root_of(k, near)] += _unit(freed)
    for index in range(k.degree[cell]):
        near = int64(k.neighbours[cell, index])
        if not k.board[near]:
            k.touches[root_of(k, cell)] += _unit(near)
        else:
            k.touches[root_of(k, near)] -= _unit(cell)
            if k.friends[seat, k.board[near]]:
                _merge(k, cell, near)


@routine
def _liberties_after(k: Kernel, cell: int) -> int:
    """As `liberties_after`."""
    cell &= 1023
    if air_round(k, cell) > 1:
        return 2
    stamp, total, size = new_stamp(k), 0, 1
    for index in range(k.degree[cell]):
        near = int64(k.neighbours[cell, index])
        if not k.board[near]:
            total += _unit(near)
        elif k.friends[k.seat & 7, k.board[near]]:
            root = root_of(k, near)
            is_new, k.stamps[root] = k.stamps[root] != stamp, stamp
            total, size = (
                total + is_new * k.touches[root] - _unit(cell),
                size + is_new * k.route[root],
            )
        elif k.rivals[k.seat & 7, k.board[near]] and _is_in_atari(k, near):
            return liberties_after(k, cell)
    k.group_size = size
    return _liberties_in(total)


@routine
def fighting_cell(k: Kernel) -> int:
    """Capture or save what the last move left in atari, or reply to it, or fill any but an eye."""
    last = k.last & 1023
    for index in range(
        k.degree[last] + 1 if k.owner[k.board[last]] < SEATS and below(k, 16) else 0
    ):
        near = int64(k.neighbours[last, index - 1]) if index else last
        is_stone = k.friends[k.seat, k.board[near]] if index else k.rivals[k.seat, k.board[near]]
        if is_stone and _is_in_atari(k, near):
            cell = _rescue(k, near) if index else _liberty_of(k, near)
            if _liberties_after(k, cell) > (index > 0):
                return cell
    cell = reply(k)
    if cell != NOWHERE and not is_eye(k, cell) and _liberties_after(k, cell) > 1:
        return cell
    count = k.sizes[VACANT]
    first, spare = below(k, count), NOWHERE
    for step in range(count):
        cell = int64(k.lists[VACANT, first + step - count * (first + step >= count) & 1023])
        liberties = 0 if is_eye(k, cell) else _liberties_after(k, cell)
        if liberties > 1 or (liberties and k.group_size < _SPARED):
            if (
                step > 3
                or below(k, 256) < k.keenness[pattern_at(k, cell)] * (liberties * 3 - 2) >> 2
            ):
                return cell
            spare = cell
    return spare


@inlined
def _liberty_of(k: Kernel, cell: int) -> int:
    total = k.touches[root_of(k, cell)]
    return (total >> 12 & 0xFFFFF) // (total & 4095)


@routine
def _rescue(k: Kernel, cell: int) -> int:
    """For a group in atari: where to capture a rival beside it, or else its own liberty."""
    for member in range(flood(k, cell, k.seat, new_stamp(k))):
        for index in range(k.degree[k.group[member]]):
            near = int64(k.neighbours[k.group[member], index])
            if k.rivals[k.seat, k.board[near]] and _is_in_atari(k, near):
                return _liberty_of(k, near)
    return _liberty_of(k, cell)
