"""Monte Carlo tree search, in which a move earns credit whenever in a game it was made.

A node's wins are those of the team that made its move. `all_visits` and `all_wins` count every
game from its parent in which that team made the move first, sooner or later. Node 0 is the root.
"""

import math

import numpy as np

from parlour._search.boards.kernel.compiling import bit_count, inlined, int64, routine
from parlour._search.boards.kernel.data import (
    ENCLOSING,
    NODES,
    OVER,
    PAST,
    PLACE,
    PLIES,
    RACE,
    ROLL,
    SEATS,
    Kernel,
    Memory,
)
from parlour._search.boards.kernel.rules.basics import (
    end_of,
    kind_of,
    new_stamp,
    reset,
    start_of,
    take_snapshot,
)
from parlour._search.boards.kernel.rules.game import (
    AREA,
    counted,
    judge,
    list_moves,
    play,
    when_stuck,
)
from parlour._search.boards.kernel.search.features import EVEN_ODDS
from parlour._search.boards.kernel.search.fights import begin_fight, play_in_fight
from parlour._search.boards.kernel.search.playouts import playout_move
from parlour._search.boards.kernel.search.policy import rate_placings

CERTAIN = 1e6  # as a prior, it marks a move that is proved to win, or with a minus to lose
_ONE, _EVEN = np.float32(1), 4  # games won, and games lost, that a new move is credited with
_LONGEST = 4000  # plies of a playout


@routine
def grow(k: Kernel, memory: Memory) -> None:
    """Play games from the position until the search must end, or the result is proved."""
    k.is_searching, k.tree_size = True, 1
    _clear(memory, 0, 0, 0.0)
    take_snapshot(k)
    for child in range(1, 1 + _expand(k, memory, 0)):  # a win on offer is never missed
        team = k.team[k.seat]
        play(k, memory.move[child], False)
        if k.family != RACE and judge(k) & (1 << k.teams) - 1 == 1 << team:
            memory.prior[0] = memory.prior[child] = CERTAIN
        reset(k)
    while not k.halted and k.nodes < k.limit and abs(memory.prior[0]) < CERTAIN:
        k.nodes += 1
        _simulate(k, memory)
        reset(k)
    k.hindsight = PAST // 2


@inlined
def _clear(memory: Memory, node: int, move: int, prior: float) -> None:
    memory.move[node], memory.prior[node], memory.children[node] = move, prior, 0
    memory.visits[node] = memory.wins[node] = 0
    memory.all_visits[node], memory.all_wins[node] = 2 * _EVEN, _EVEN


@inlined
def _key_of(move: int) -> int:
    return end_of(move) + 97 * start_of(move) + 1024 * kind_of(move) & 8191


@routine
def _expand(k: Kernel, memory: Memory, node: int) -> int:
    """A roll has a child for each throw."""
    first, count, total = k.tree_size, list_moves(k, False), 0.0
    if count and kind_of(k.moves[0]) == ROLL:
        count = 2 + k.dice_count * 20
    elif k.by_policy:
        rate_placings(k, 0, count)
    count = min(count, len(k.urgencies))
    for index in range(count):
        odds = math.exp(min(k.scores[index], 2000) / EVEN_ODDS) if k.by_policy else 1.0
        _clear(memory, first + index, k.moves[index if k.dice or k.family != RACE else 0], odds)
        total += odds
    for index in range(count):
        memory.prior[first + index] /= total
    memory.first_child[node], memory.children[node], k.tree_size = first, count, first + count
    return count


@routine
def _most_urgent(k: Kernel, memory: Memory, node: int) -> int:
    first, count = memory.first_child[node] & NODES - 1, memory.children[node]
    trust, guidance = np.float32(k.trust), np.float32(k.guidance / 100)
    reach = np.float32(k.curiosity / 100 * math.sqrt(math.log(memory.visits[node] + 1.0)))
    for index in range(count):
        child = first + index
        visits, all_visits = memory.visits[child], memory.all_visits[child]
        wins = memory.wins[child] * all_visits + memory.all_wins[child] * trust
        promise = (guidance * memory.prior[child] + reach) / np.sqrt(visits + _ONE)
        k.urgencies[index] = wins / ((visits + trust) * all_visits) + promise
    best, most = 0, k.urgencies[0]
    for index in range(1, count):
        if k.urgencies[index] > most:
            best, most = index, k.urgencies[index]
    return first + best


@routine
def _simulate(k: Kernel, memory: Memory) -> None:
    node = depth = result = k.path[0] = 0
    k.hindsight = 64
    while not result and depth < PLIES - 2:
        if not memory.children[node]:
            is_full = k.tree_size + len(k.urgencies) > NODES
            if (depth and memory.visits[node] < k.ripeness) or is_full:
                break
            if not _expand(k, memory, node):
                result = when_stuck(k)
                break
        first = memory.first_child[node]
        is_roll = kind_of(memory.move[first]) == ROLL
        node = first if is_roll else _most_urgent(k, memory, node)
        k.line_of_play[depth, 0], k.line_of_play[depth, 1] = (
            _key_of(memory.move[node]),
            k.team[k.seat],
        )
        play(k, memory.move[node], False)
        node, depth, result = node + k.dice * is_roll, depth + 1, judge(k)
        k.path[depth] = node
    if result and k.teams == 2 and k.family != RACE and not k.count:
        _prove(k, memory, depth, result)
    plies, longest, k.hindsight = depth, 3 * k.cells if k.by & ENCLOSING else _LONGEST, 4
    is_fight = k.is_patterned and k.by & ENCLOSING and not result
    if is_fight:
        begin_fight(k)
    while not result:
        move = playout_move(k) if plies < longest and not k.halted else -1
        if move <= 0:
            result = counted(k) if move else when_stuck(k)
            break
        k.line_of_play[plies & PAST - 1, 0], k.line_of_play[plies & PAST - 1, 1] = (
            _key_of(move),
            k.team[k.seat],
        )
        if is_fight and kind_of(move) == PLACE:
            play_in_fight(k, move)
        else:
            play(k, move, False)
        plies, result = plies + 1, judge(k)
    _count(k, memory, depth, plies, result)


@routine
def _prove(k: Kernel, memory: Memory, depth: int, result: int) -> None:
    """A game that ends in the tree settles the moves that led to it, as far as they were forced."""
    for ply in range(depth if result - OVER and result & 3 != 3 else 0, 0, -1):
        has_won, parent = result >> k.line_of_play[ply - 1, 1] & 1, k.path[ply - 1]
        memory.prior[k.path[ply]] = CERTAIN if has_won else -CERTAIN
        first = memory.first_child[parent]
        for child in range(first, first + memory.children[parent] * (not has_won)):
            if memory.prior[child] > -CERTAIN:
                return
        if ply == 1:
            memory.prior[0] = CERTAIN


@routine
def _count(k: Kernel, memory: Memory, depth: int, plies: int, result: int) -> None:
    winners = result & (1 << k.teams) - 1
    for team in range(k.teams):
        k.rewards[team] = (winners >> team & 1) / bit_count(winners) if winners else 1 / k.teams
    if k.count == AREA:
        # A little for the margin, so that a game that is as good as won is still played well.
        counted(k)
        for team in range(2 if k.teams == 2 else 0):
            margin = (k.totals[team] - k.totals[1 - team]) * (1 - 2 * k.fewest_wins) / (2 * k.cells)
            k.rewards[team] = 0.9 * k.rewards[team] + 0.05 * (1 + margin)
        for cell in range(k.cells):
            k.ownership[cell] += (k.slots[cell] < SEATS) * (1 - 2 * int64(k.side[k.slots[cell]]))
    stamp = (new_stamp(k) & 0xFFFFFF) << 3
    memory.visits[0] += _ONE
    for ply in range(plies - 1, -1, -1):
        team = k.line_of_play[ply & PAST - 1, 1]
        k.first_played[k.line_of_play[ply & PAST - 1, 0] & 8191] = stamp | team
        if ply < depth:
            node, parent, reward = k.path[ply + 1], k.path[ply], k.rewards[team]
            memory.visits[node] += _ONE
            memory.wins[node] += reward
            first = memory.first_child[parent] & NODES - 1
            for child in range(first, first + memory.children[parent]):
                was_made = np.float32(k.first_played[_key_of(memory.move[child])] == stamp | team)
                memory.all_visits[child] += was_made
                memory.all_wins[child] += was_made * reward
