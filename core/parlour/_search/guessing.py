"""A promising move in a one-player game, for when no win has been found."""

import heapq
from typing import Any

from parlour._base.blame import blame
from parlour._contract.clock import Cancelled, never
from parlour._play.line import Line
from parlour._search.bestfirst import MOVE_COST

_POSITIONS = 1000


def best_guess(line: Line, cancelled: Cancelled = never) -> str | None:
    """The first step to the best position nearby. It never goes back to one already played."""
    game, start = line.game, line.position.state
    with blame(game.id, 5):
        if (present := game.estimate(start, 0)) is None:
            return None
        seen = {game.key(state) for state in line.states[: line.cursor + 1]}
        room = len(seen) + _POSITIONS
        frontier: list[tuple[float, int, Any, Any, int]] = [(0, 0, start, None, 0)]
        reached: list[tuple[float, int, Any, Any, int]] = []
        while frontier and len(seen) < room and not cancelled():
            _, _, state, first, depth = heapq.heappop(frontier)
            for move in () if game.outcome(state) else game.moves(state):
                child = game.apply(state, move, line.rng(line.cursor + depth))
                if (key := game.key(child)) not in seen:
                    seen.add(key)
                    cost = (depth + 1) * MOVE_COST + present - (game.estimate(child, 0) or 0)
                    reached.append((cost, len(seen), child, first if depth else move, depth + 1))
                    heapq.heappush(frontier, reached[-1])
        if not reached or (best := min(reached))[0] < 0:
            return str(best[3]) if reached else None
        # Nothing gains, so do something that lasts, such as drawing, and not a move to and fro.
        steps = sorted(node for node in reached if node[4] == 1)
        return str(next((n for n in steps if not _leads_back(line, n[2])), steps[0])[3])


def _leads_back(line: Line, state: Any) -> bool:
    game, rng = line.game, line.rng(line.cursor + 1)
    moves = () if game.outcome(state) else game.moves(state)
    return game.key(line.position.state) in (game.key(game.apply(state, m, rng)) for m in moves)
