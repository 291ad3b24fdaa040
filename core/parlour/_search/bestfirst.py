"""Best-first search, which solves any one-player game."""

import gc
import heapq
from collections.abc import Callable
from typing import Any

from parlour._contract.adviser import Solution
from parlour._contract.clock import Stop
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng

MOVE_COST = 0.3  # against the estimate: enough to stop aimless lines from growing
_NODE_BYTES = 600

# A state, the move to it, the node before and the number of moves so far.
_Node = tuple[Any, Any, Any, int]


def best_first(
    game: AnyGame, state: Any, rng_at: Callable[[int], Rng], stop: Stop, memory: int
) -> Solution:
    """`rng_at(n)` is the generator that the nth move from here will get."""
    weight = _NODE_BYTES + 4 * len(repr(state))
    # The search makes no cycles, and a collection over its nodes would overrun the clock.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _search(game, state, rng_at, stop, memory // weight)
    finally:
        if collecting:
            gc.enable()


def _search(
    game: AnyGame, state: Any, rng_at: Callable[[int], Rng], stop: Stop, room: int
) -> Solution:
    margin = stop.seconds_left * 0.02  # for freeing the nodes
    seen, exhaustive = {game.key(state)}, True
    frontier: list[tuple[float, int, _Node]] = [(0, 0, (state, None, None, 0))]
    while frontier:
        node = heapq.heappop(frontier)[2]
        state, depth = node[0], node[3]
        if outcome := game.outcome(state):
            if outcome.winners:
                return Solution(
                    "won", _shortened(game, node, rng_at, stop) if exhaustive else _line(node)
                )
            continue
        if stop() or stop.seconds_left < margin or len(seen) > room:
            return Solution("unknown")
        automatic = game.automatic(state)
        for move in game.moves(state) if automatic is None else [automatic]:
            rng = rng_at(depth)
            child = game.apply(state, move, rng)
            # With chance, the same state reached later may go otherwise, so nothing is proved.
            exhaustive = exhaustive and not rng.used
            if (key := game.key(child)) not in seen:
                seen.add(key)
                promise = game.estimate(child, 0)
                cost = 0 if promise is None else depth * MOVE_COST - promise
                heapq.heappush(frontier, (cost, -len(seen), (child, move, node, depth + 1)))
    return Solution("lost" if exhaustive else "unknown")


def _path(node: _Node) -> list[_Node]:
    path = [node]
    while path[-1][2]:
        path.append(path[-1][2])
    return path[::-1]


def _line(node: _Node) -> list[Any]:
    return [step[1] for step in _path(node)[1:]]


def _shortened(game: AnyGame, node: _Node, rng_at: Callable[[int], Rng], stop: Stop) -> list[Any]:
    """The line, leaping ahead wherever one move reaches a later position of it."""
    path = _path(node)
    order = {step[0]: index for index, step in enumerate(path)}
    line, index = [], 0
    while index < len(path) - 1:
        state, move, reached = path[index][0], path[index + 1][1], index + 1
        for other in () if stop() else game.moves(state):
            rng = rng_at(index)
            landing = order.get(game.apply(state, other, rng), 0)
            if landing > reached and not rng.used:
                move, reached = other, landing
        line.append(move)
        index = reached
    return line
