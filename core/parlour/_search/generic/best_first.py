"""Best-first search, which solves any one-player game."""

import heapq
from collections.abc import Callable, Container
from typing import Any, Literal

from parlour._base.garbage import uncollected
from parlour._contract.adviser import Solution
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.stop import Stop

MOVE_COST = 0.3  # against the estimate: enough to stop aimless lines from growing
_NODE_BYTES = 600

# A state, the move to it, the node before and the number of moves so far.
_Node = tuple[Any, Any, Any, int]


def best_first(
    game: AnyGame,
    state: Any,
    rng_at: Callable[[int], Rng],
    stop: Stop,
    memory: int,
    *,
    avoid: Container[object] = (),
) -> Solution:
    """`rng_at(n)` is the generator that the nth move from here will get.

    No line goes through a position whose key is in `avoid`.
    """
    weight = _NODE_BYTES + 4 * len(repr(state))
    # The search makes no cycles, and a collection over its nodes would overrun the clock.
    with uncollected():
        return _search(game, state, rng_at, stop, memory // weight, avoid)


def cost_of(game: AnyGame, state: Any, depth: int) -> float:
    """How unpromising a state is, when it takes that many moves to reach."""
    promise = game.estimate(state, 0)
    return 0 if promise is None else depth * MOVE_COST - promise


def _search(
    game: AnyGame,
    state: Any,
    rng_at: Callable[[int], Rng],
    stop: Stop,
    room: int,
    avoid: Container[object],
) -> Solution:
    margin = stop.seconds_left * 0.02  # for freeing the nodes
    seen, effort = {game.key(state)}, 0
    chance = avoided = False
    best: tuple[float, int, _Node] = (cost_of(game, state, 0), 0, (state, None, None, 0))
    frontier = [best]

    def unknown(reason: Literal["time", "memory", "chance"] | None) -> Solution:
        return Solution("unknown", reason=reason, guess=_line(best[2]), effort=effort)

    while frontier:
        entry = heapq.heappop(frontier)
        state, _, _, depth = node = entry[2]
        if outcome := game.outcome(state):
            if outcome.winners:
                moves = _line(node) if chance else _shortened(game, node, rng_at, stop)
                return Solution("won", moves, effort=effort)
            continue
        if entry[0] < best[0]:
            best = entry
        if len(seen) > room:
            return unknown("memory")
        if stop() or stop.seconds_left < margin:
            return unknown("time")
        effort += 1
        automatic = game.automatic(state)
        for move in game.moves(state) if automatic is None else [automatic]:
            rng = rng_at(depth)
            child = game.apply(state, move, rng)
            # With chance, the same state reached later may go otherwise, so nothing is proved.
            chance = chance or rng.used
            if (key := game.key(child)) in seen:
                continue
            if avoid and key in avoid:
                avoided = True
                continue
            seen.add(key)
            cost = cost_of(game, child, depth + 1)
            heapq.heappush(frontier, (cost, -len(seen), (child, move, node, depth + 1)))
    if chance or avoided:
        return unknown("chance" if chance else None)
    return Solution("lost", effort=effort)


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
