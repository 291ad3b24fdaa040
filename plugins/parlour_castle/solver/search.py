"""Best-first search, a slice at a time. It drops no position, so running dry proves a loss."""

import math

from parlour_castle.solver.bits import PACK, compiled, scrambled
from parlour_castle.solver.blurring import list_twin_moves
from parlour_castle.solver.estimate import Weights, estimate
from parlour_castle.solver.moves import list_moves
from parlour_castle.solver.position import NONE, Packed
from parlour_castle.solver.rules import Rules
from parlour_castle.solver.store import COUNT, Store, has_room, pop, push, reach, restart

# How a slice ends, if not with the index of a won position.
PAUSED, EXHAUSTED, FULL = -1, -2, -3


def begin_search(store: Store, root: Packed) -> None:
    restart(store, root)
    store.visits.fill(0)
    push(store, 0, 0)


@compiled
def search(store: Store, rules: Rules, weights: Weights, effort: int) -> int:
    """Go on until about `effort` more moves have been tried."""
    while effort > 0:
        parent = pop(store)
        if parent == NONE:
            return EXHAUSTED
        position = store.positions[parent]
        if position.home == PACK:
            return parent
        count = list_moves(position, rules, store.moves)
        if rules.blurred:
            count = list_twin_moves(position, rules, store.moves, count)
        if not has_room(store, count):
            return FULL
        effort -= count + 1
        for move in store.moves[:count]:
            if reach(store, parent, move, rules):
                new = store.marks[COUNT] - 1
                push(store, new, _priority(store, store.positions[new], rules, weights))
    return PAUSED


@compiled
def _priority(store: Store, position: Packed, rules: Rules, weights: Weights) -> int:
    if position.home == PACK:
        return 0
    faults, unbuilt = estimate(position, rules, weights)
    # Shuffling built cards about changes neither of these sets. The more positions share them, the
    # longer each waits, so that the search never drowns in one family of look-alikes.
    family = scrambled(unbuilt + scrambled(position.home)) & len(store.visits) - 1
    visits = min(store.visits[family] + 1, 0xFFFF)
    store.visits[family] = visits
    return faults + weights.depth * int(position.depth) + int(weights.staleness * math.sqrt(visits))
