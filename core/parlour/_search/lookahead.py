"""Alpha-beta search, for open games that can estimate a position.

With more than two seats it assumes that all the others play against the searcher.
"""

import math
from typing import Any

from parlour._contract.clock import Stop
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng

WIN = 1e9
_DEEPEST = 64


class _OutOfTime(Exception):
    pass


def worth(game: AnyGame, state: Any, seat: int) -> tuple[float, bool]:
    """What the state is worth to the seat without looking ahead, and whether that is final."""
    outcome = game.outcome(state)
    if outcome is None:
        return game.estimate(state, seat) or 0.0, False
    if seat in outcome.winners:
        return WIN / len(outcome.winners), True
    return (-WIN if outcome.winners else 0.0), True


def look_ahead(game: AnyGame, state: Any, rng: Rng, stop: Stop, positions: float = math.inf) -> Any:
    """The best move found by searching ever deeper, through at most that many positions."""
    search = _Search(game, game.to_move(state), rng, stop, positions)
    moves = rng.shuffled(game.moves(state))
    try:
        for depth in range(_DEEPEST):
            search.cut_short, best = False, -math.inf
            for move in list(moves):
                value = search.value(game.apply(state, move, rng), depth, best, math.inf)
                if value > best:
                    # The leader goes first, so even half a pass leaves the best move in front.
                    best = value
                    moves.insert(0, moves.pop(moves.index(move)))
            if abs(best) >= WIN or not search.cut_short:
                break
    except _OutOfTime:
        pass
    return moves[0]


class _Search:
    def __init__(self, game: AnyGame, seat: int, rng: Rng, stop: Stop, positions: float) -> None:
        self.positions = positions
        self.game, self.seat, self.rng, self.stop = game, seat, rng, stop
        self.cut_short = False
        self.history: dict[tuple[int, Any], int] = {}

    def value(self, state: Any, depth: int, alpha: float, beta: float) -> float:
        self.positions -= 1
        if self.positions < 0 or self.stop():
            raise _OutOfTime
        game = self.game
        value, final = worth(game, state, self.seat)
        if final:
            return value * (1 + depth / 100)  # win soon, lose late
        if depth == 0:
            self.cut_short = True
            return value
        mover, history = game.to_move(state), self.history
        for move in sorted(game.moves(state), key=lambda move: -history.get((mover, move), 0)):
            value = self.value(game.apply(state, move, self.rng), depth - 1, alpha, beta)
            if mover == self.seat:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                history[mover, move] = history.get((mover, move), 0) + depth * depth
                break
        return alpha if mover == self.seat else beta
