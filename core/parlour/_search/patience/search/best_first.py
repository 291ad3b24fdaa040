"""Best-first search, a slice at a time. Unless it has a beam, it drops no position."""

import math

import numpy as np

from parlour._search.patience.compiling import entry, inlined, inner, merged, shared, widened
from parlour._search.patience.data import (
    AFTER_DRAWS,
    CARRY,
    DRAW,
    FOUNDATION,
    FREE,
    FROM_TALON,
    LAST_SHUFFLE,
    NONE,
    PASS,
    REDEAL,
    Child,
    Records,
    Table,
)
from parlour._search.patience.rules.bits import hashed, parts
from parlour._search.patience.rules.goals import is_won
from parlour._search.patience.rules.making_moves import play
from parlour._search.patience.rules.phases import follow_phase
from parlour._search.patience.rules.position import Bytes, go_back, mark, pack, unpack
from parlour._search.patience.rules.stock import may_redeal
from parlour._search.patience.search.dead_ends import is_dead_end
from parlour._search.patience.search.estimate import estimate
from parlour._search.patience.search.move_choice import list_moves, turns_to
from parlour._search.patience.search.queues import (
    FAMILIES,
    NODE,
    PRIORITIES,
    Frontier,
    Node,
    clear,
    next_priority,
    pop,
    push,
)
from parlour._search.patience.search.safe_moves import safe_move
from parlour._search.patience.search.visited import first_slot, is_new, is_outdone, key_of

# How a slice ends, if not with the index of a won position.
PAUSED, EXHAUSTED, TOO_NARROW, FULL, NO_KEYS, NO_ROLLS = range(-1, -7, -1)

_FORESIGHT = 32  # positions
_NODE_BYTES = NODE.itemsize


@entry
def begin(
    tables: Records, rules: Records, piles: Records, frontiers: Records, nodes: Records
) -> None:
    """Clear the table and the frontier for a game. Its weights and beam are already there."""
    table, frontier = tables[0], frontiers[0]
    table.rules, table.base, table.unproved = rules[0], NONE, False
    table.cost = table.family = table.touched_count = 0
    for kind in range(6):
        table.held[kind] = 0
        table.empty[kind] = table.rules.end[kind] - table.rules.first[kind]
    for index in range(len(piles)):
        pile = table.piles[index]
        pile.rules, pile.size, pile.marked_size, pile.lowest = piles[index], 0, 0, NONE
    for played in range(LAST_SHUFFLE if table.rules.shuffles else 0):
        table.rolled[played] = False
    for family in range(FAMILIES):
        frontier.visits[family] = 0
    clear(frontier.stages[0])
    clear(frontier.stages[1])
    push(frontier.stages[0], 1, nodes[1], 0)
    frontier.nodes, frontier.best, frontier.best_cost, frontier.credit = 2, 1, 1 << 62, _FORESIGHT
    frontier.expanded = frontier.tried = frontier.turns = frontier.stage = frontier.dropped = 0
    frontier.most_home = 0


@entry
def search(
    tables: Records, frontiers: Records, nodes: Records, keys: Records, store: Bytes, until: int
) -> int:
    """Go on until about that many moves have been tried in all.

    `nodes` and `store` are the same memory, which they fill from opposite ends.
    """
    table, frontier, on_table = tables[0], frontiers[0], NONE
    while frontier.tried < until:
        priority = next_priority(frontier)
        if priority == NONE:
            return TOO_NARROW if frontier.dropped else EXHAUSTED
        stage = frontier.stages[frontier.stage]
        index = stage.newest[priority]
        node = nodes[index]
        if node.parent != on_table:
            unpack(table, store, nodes[node.parent].link)
            follow_phase(table)
        on_table = index
        _advance(table, widened(node.move))
        if is_won(table):
            return index
        follow_phase(table)
        mark(table)
        table.move_count = 0
        outdone = table.pruning.skipping and is_outdone(keys, key_of(table))
        if not (outdone or _foresees(table, frontier)):
            list_moves(table)
        lack = _lack(table, frontier, len(keys))
        if lack:
            return lack

        if table.move_count:
            frontier.packed -= table.rules.packed_size
            pack(table, store, frontier.packed)
        pop(stage, node, priority)
        node.link = frontier.packed
        frontier.turns += 1
        frontier.expanded += 1
        frontier.most_home = max(frontier.most_home, table.held[FOUNDATION])
        frontier.tried += table.move_count + 2
        if index == 1:
            is_new(keys, key_of(table))
        _try_moves(table, node.spent)
        # Reading the slots all together lets the waits for memory overlap.
        for n in range(table.move_count):
            table.children[n].seen = keys[first_slot(keys, table.children[n].key)]
        for n in range(table.move_count):
            child = table.children[n]
            if child.seen != child.key and is_new(keys, child.key):
                new = nodes[frontier.nodes]
                new.parent, new.move, new.spent = index, table.moves[n], child.spent
                _queue(table, frontier, new, child)
    return PAUSED


@merged
def _try_moves(table: Table, spent: int) -> None:
    for n in range(table.move_count):
        move, child = widened(table.moves[n]), table.children[n]
        child.spent = min(spent + _price(table, move), PRIORITIES)
        _advance(table, move)
        child.key, child.family, child.is_free = (
            key_of(table),
            table.family,
            table.now.owing == FREE,
        )
        child.cost = NONE if is_won(table) else estimate(table) + child.spent
        go_back(table)


@shared
def _advance(table: Table, move: int) -> None:
    """Make a move, and the safe ones after it."""
    while True:
        play(table, move)
        move = safe_move(table)
        if move == PASS:
            return


@merged
def _foresees(table: Table, frontier: Frontier) -> bool:
    """Looking for a dead end is dear, so it is done only now and then unless it keeps paying."""
    if frontier.credit <= 0 and frontier.expanded % _FORESIGHT:
        return False
    dead = is_dead_end(table)
    frontier.credit = _FORESIGHT if dead else frontier.credit - 1
    return dead


@inner
def _lack(table: Table, frontier: Frontier, keys: int) -> int:
    """What must be provided before the position's moves can be tried, if anything."""
    nodes, played = frontier.nodes + table.move_count + 1, table.now.played
    if nodes * _NODE_BYTES > frontier.packed - table.rules.packed_size:
        return FULL
    if 8 * nodes > 5 * keys:
        return NO_KEYS
    if table.rules.shuffles and played < LAST_SHUFFLE and not table.rolled[played]:
        return NO_ROLLS if may_redeal(table) else 0
    return 0


@inlined
def _price(table: Table, move: int) -> int:
    """Every win takes the cards home, so only other moves make one line longer than another."""
    what, _, target, count = parts(move)
    weights = table.weights
    if what == DRAW or what == REDEAL:
        return weights.draw
    carried = what == CARRY or what == FROM_TALON
    sideways = carried and table.piles[target].rules.kind != FOUNDATION
    draws = turns_to(table, count) if what == FROM_TALON else count * (what == AFTER_DRAWS)
    return weights.draw * draws + weights.move * sideways


@inlined
def _queue(table: Table, frontier: Frontier, node: Node, child: Child) -> None:
    priority, cost = 0, child.cost
    if cost != NONE:
        if cost < frontier.best_cost and child.is_free:
            frontier.best, frontier.best_cost = frontier.nodes, cost
        # Moving built cards about makes vast families of look-alikes. The more that a family has,
        # the longer each waits, so that the search never drowns in one.
        family = np.int64(hashed(0, child.family)) & FAMILIES - 1
        visits = frontier.visits[family] = min(frontier.visits[family] + 1, 0xFFFF)
        priority = min(1 + cost + int(table.weights.staleness * math.sqrt(visits)), PRIORITIES - 1)
    what = node.move & 7
    later = frontier.beam > 0 and (what == DRAW or what == REDEAL or not table.rules.builds)
    push(frontier.stages[frontier.stage ^ (later and priority > 0)], frontier.nodes, node, priority)
    frontier.nodes += 1
