"""The positions that a search has met: a set that never confuses two, and a queue of them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour_castle.solver.bits import compiled
from parlour_castle.solver.blurring import Scratch, play_blurred
from parlour_castle.solver.moves import MOST_MOVES, Moves, play
from parlour_castle.solver.position import HOME, NONE, POSITION, Packed, same
from parlour_castle.solver.rules import Rules

PRIORITIES = 1 << 13
_VISIT_COUNTERS = 1 << 16
_FIXED_BYTES = 4 * PRIORITIES + 2 * _VISIT_COUNTERS + 32768  # and the small change
_SLOTS_EACH = 2
_BYTES_EACH = POSITION.itemsize + 4 * _SLOTS_EACH
_MOST_POSITIONS = 1 << 29
_DEEPEST = np.iinfo(np.int16).max

# The entries of `Store.marks`.
COUNT, SLOT_MASK, BEST = range(3)


class Store(NamedTuple):
    positions: NDArray[Any]
    slots: NDArray[np.int32]  # the hash table: the first position of each chain
    queue: NDArray[np.int32]  # the last position added at each priority
    visits: NDArray[np.uint16]
    moves: Moves
    scratch: Scratch
    marks: NDArray[np.int64]


def new_store(memory: int) -> Store:
    """A store within `memory` bytes. The system provides its pages only as they are first used."""
    capacity = min(max((memory - _FIXED_BYTES) // _BYTES_EACH, 2), _MOST_POSITIONS)
    try:
        positions = np.empty(capacity, POSITION)
        slots = np.empty(_SLOTS_EACH * (capacity + 1), np.int32)
    except MemoryError:
        return new_store(capacity * _BYTES_EACH // 2)
    queue, visits = np.empty(PRIORITIES, np.int32), np.zeros(_VISIT_COUNTERS, np.uint16)
    return Store(
        positions,
        slots,
        queue,
        visits,
        np.empty(MOST_MOVES, np.int16),
        np.empty(128, np.int64),
        np.zeros(3, np.int64),
    )


@compiled
def restart(store: Store, root: Packed) -> None:
    """Forget everything but the root, which becomes position 0."""
    store.marks[COUNT], store.marks[SLOT_MASK] = 0, 3
    store.slots[0] = store.slots[1] = NONE
    store.positions[0] = root
    _keep(store)
    for priority in range(PRIORITIES):
        store.queue[priority] = NONE
    store.marks[BEST] = PRIORITIES


@compiled
def has_room(store: Store, more: int) -> bool:
    return bool(store.marks[COUNT] + more <= len(store.positions))


@compiled
def reach(store: Store, parent: int, move: int, rules: Rules) -> bool:
    """Add the position after a move, if it is new. If not, note any shorter way to it."""
    index = store.marks[COUNT]
    store.positions[index] = store.positions[parent]
    child = store.positions[index]
    if rules.blurred:
        play_blurred(child, move, rules, store.scratch)
    else:
        play(child, move, rules)
    child.parent, child.move = parent, move
    # Every win takes each card home, so only the other moves make one line longer than another.
    if move & 63 != HOME:
        child.depth = min(child.depth + 1, _DEEPEST)
    other = store.slots[_slot(store, child.key)]
    while other != NONE:
        known = store.positions[other]
        if known.key == child.key and same(known, child):
            if child.depth < known.depth:
                known.parent, known.move, known.depth = parent, move, child.depth
            return False
        other = known.next_in_slot
    _keep(store)
    return True


@compiled
def _slot(store: Store, key: int) -> int:
    slot: int = key & store.marks[SLOT_MASK]
    if slot >= _SLOTS_EACH * (store.marks[COUNT] + 1):
        slot &= store.marks[SLOT_MASK] >> 1
    return slot


@compiled
def _keep(store: Store) -> None:
    """Count the next position in.

    This is linear hashing: the table grows by splitting a chain at a time, and so never pauses.
    """
    index = store.marks[COUNT]
    _link(store, index)
    store.marks[COUNT] = index + 1
    start = _SLOTS_EACH * (index + 1)
    if start > store.marks[SLOT_MASK]:
        store.marks[SLOT_MASK] = 2 * start - 1
    for new in range(start, start + _SLOTS_EACH):
        old = new & store.marks[SLOT_MASK] >> 1
        member = store.slots[old]
        store.slots[old] = store.slots[new] = NONE
        while member != NONE:
            following = store.positions[member].next_in_slot
            _link(store, np.int64(member))
            member = following


@compiled
def _link(store: Store, index: Any) -> None:
    position = store.positions[index]
    slot = _slot(store, position.key)
    position.next_in_slot = store.slots[slot]
    store.slots[slot] = index


@compiled
def push(store: Store, index: int, priority: int) -> None:
    priority = min(max(priority, 0), PRIORITIES - 1)
    store.positions[index].next_in_queue = store.queue[priority]
    store.queue[priority] = index
    store.marks[BEST] = min(store.marks[BEST], priority)


@compiled
def pop(store: Store) -> int:
    """The newest of the positions with the lowest priority, or NONE."""
    for priority in range(store.marks[BEST], PRIORITIES):
        index = store.queue[priority]
        if index != NONE:
            store.queue[priority] = store.positions[index].next_in_queue
            store.marks[BEST] = priority
            return int(index)
    return NONE


def line_to(store: Store, index: int) -> list[int]:
    """The moves from the root to a position."""
    parents, moves, line = store.positions["parent"], store.positions["move"], []
    while index:
        line.append(int(moves[index]))
        index = parents[index]
    return line[::-1]
