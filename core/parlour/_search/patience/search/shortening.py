"""From a path through the search to a line that a person can follow.

A search wanders. Wherever cards move twice, the line is tried with one move in place of the two,
at either time, or with neither if they only come back. It is kept if it ends up in the same place.
"""

import numpy as np

from parlour._search.patience.compiling import entry, inner, merged, widened
from parlour._search.patience.data import (
    AFTER_DRAWS,
    ANY_HOME,
    CARRY,
    DRAW,
    FACE,
    FOUNDATION,
    FREE,
    FROM_TALON,
    NONE,
    PASS,
    REDEAL,
    Records,
    Table,
)
from parlour._search.patience.rules.bits import has, move_of, parts
from parlour._search.patience.rules.goals import is_won
from parlour._search.patience.rules.legality import (
    accepts,
    gives,
    is_own_way_home,
    must_choose_base,
    wants,
)
from parlour._search.patience.rules.making_moves import play
from parlour._search.patience.rules.phases import follow_phase
from parlour._search.patience.rules.position import Bytes, go_back, mark, unpack
from parlour._search.patience.search.move_choice import list_moves
from parlour._search.patience.search.safe_moves import safe_move

# A move, the sizes of its piles without the cards that move, and the key that it leads to.
STEP = np.dtype([("move", np.int64), ("left", np.int64), ("onto", np.int64), ("key", np.uint64)])
_MOST_TRIED = 200_000  # moves, which take some milliseconds


@entry
def write_line(tables: Records, nodes: Records, store: Bytes, end: int, line: Records) -> int:
    """Write the moves that lead to a node, and return how many they are, or NONE if too many.

    The table is left with no pruning, so its search cannot go on.
    """
    table, start, length, depth = tables[0], nodes[0].link, 0, len(line)
    while end:
        depth -= 1
        if depth < 2 * table.rules.packed_size:  # room for a draw or a safe move of every card
            return NONE
        line[depth].move, end = nodes[end].move, nodes[end].parent
    unpack(table, store, start)
    for n in range(depth, len(line)):
        follow_phase(table)
        move = line[n].move
        what, source, target, draws = parts(move)
        if what == AFTER_DRAWS:
            move = move_of(CARRY, source, target, 1, FREE)
            for _ in range(draws):
                play(table, widened(DRAW))
                line[length].move, length = DRAW, length + 1
        while True:
            play(table, move)
            line[length].move, length = move & (1 << 28) - 1, length + (move != PASS)
            move = safe_move(table)
            if move == PASS:
                break

    pruning = table.pruning
    pruning.alike = pruning.safe = pruning.supple = pruning.deferring = False
    pruning.skipping = pruning.blurred = pruning.swapping = pruning.hasty = False
    table.base, table.tried, longer = NONE, 0, NONE
    follow_phase(table)
    while length != longer:
        unpack(table, store, start)
        longer, length = length, _tidy(table, line, length)
    unpack(table, store, start)
    return _name_homes(table, line, length)


@merged
def _tidy(table: Table, line: Records, length: int) -> int:
    """Go through the line once, and return its new length."""
    # An earlier change would bring a shuffle on at another move, and so make it another shuffle.
    fixed = 0
    for n in range(length if table.rules.shuffles else 0):
        fixed = n if line[n].move == REDEAL else fixed
    n, measured = 0, False
    while n < length and table.tried < _MOST_TRIED:
        mark(table)
        if not measured:
            _measure(table, line, n, length)
        measured = n < fixed or not _shorten(table, line, n, length)
        if measured:
            play(table, line[n].move)
            n += 1
        else:
            kept = n
            for later in range(n, length):
                line[kept].move, kept = line[later].move, kept + (line[later].move != PASS)
            length = kept
    return length


@merged
def _measure(table: Table, line: Records, start: int, length: int) -> None:
    for n in range(start, length):
        step = line[n]
        _, source, target, count = parts(step.move)
        step.left, step.onto = table.piles[source].size - count, table.piles[target].size
        play(table, step.move)
        step.key = table.key + np.uint64(table.now.turned)
    table.tried += length - start
    go_back(table)


@merged
def _shorten(table: Table, line: Records, n: int, length: int) -> bool:
    """Try to do without a move, by turning it or the next of the same cards into PASS."""
    first = line[n].move
    what, source, target, count = parts(first)
    if (what != CARRY and what != FROM_TALON) or table.piles[target].rules.gives == 0:
        return False
    moved, again = count if what == CARRY else 1, n + 1
    while again < length:
        how, giver, _, _ = parts(line[again].move)
        if how == CARRY and giver == target and line[again].left < line[n].onto + moved:
            break
        again += 1
    if again == length:  # the cards stay there, so perhaps they need not have gone
        if table.piles[target].rules.kind == FOUNDATION:
            return False
        again, until, direct = n, length, PASS
    else:
        _, _, end, carried = parts(line[again].move)
        if carried != moved or line[again].left != line[n].onto:
            return False
        until = again + 1
        direct = PASS if end == source else move_of(what, source, end, count, FREE)
    for delayed in range(1 if direct == PASS else 2):
        now, later = (PASS, direct) if delayed else (direct, PASS)
        if _try(table, line, n, again, until, now, later):
            return True
    return False


@merged
def _try(table: Table, line: Records, n: int, again: int, end: int, now: int, later: int) -> bool:
    """Put these two moves in the line, if it then reaches the same position or a win by `end`."""
    first, second = line[n].move, line[again].move
    line[again].move, line[n].move = later, now
    reached = n
    while reached < end and _is_legal(table, line[reached].move):
        play(table, line[reached].move)
        reached += 1
    same = table.key + np.uint64(table.now.turned) == line[end - 1].key
    works = reached == end and (same or (again == n and is_won(table)))
    table.tried += reached - n + 1
    go_back(table)
    if not works:
        line[again].move, line[n].move = second, first
    return works


@inner
def _is_legal(table: Table, move: int) -> bool:
    what, giver, taker, count = parts(move)
    source, target = table.piles[giver], table.piles[taker]
    if what != CARRY:
        if what != PASS:
            list_moves(table)
        for n in range(table.move_count):
            if table.moves[n] == move:
                return True
        return what == PASS
    if count > gives(table, source):
        return False
    face = source.layers[source.size - count + 1].card & FACE
    if not (has(wants(table, target), face) and accepts(table, source, target, count)):
        return False
    if target.rules.kind == FOUNDATION:
        return is_own_way_home(table, source, target, face, count)
    return not must_choose_base(table)


@merged
def _name_homes(table: Table, line: Records, length: int) -> int:
    """Leave each foundation unnamed unless there is a choice, and end the line once it has won."""
    for n in range(length):
        if is_won(table):
            return n
        move = line[n].move
        what, source, target, count = parts(move)
        if (what == CARRY or what == FROM_TALON) and table.piles[target].rules.kind == FOUNDATION:
            ways = 0
            if table.rules.choice_matters:
                list_moves(table)
                for other in table.moves[: table.move_count]:
                    how, giver, taker, number = parts(other)
                    home = table.piles[taker].rules.kind == FOUNDATION
                    ways += home and (how, giver, number) == (what, source, count)
            if ways < 2:
                line[n].move = move_of(what, source, ANY_HOME, count, FREE)
        play(table, move)
    return length
