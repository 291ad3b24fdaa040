"""Monte Carlo tree search, which needs nothing but the rules.

Each simulation starts from a fresh guess at the searcher's view and the tree is keyed by moves, so
hidden cards and chance need no code of their own.
"""

import math
import random
from collections.abc import Sequence
from typing import Any

from parlour._contract.clock import Stop
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng

_EXPLORATION = 0.6
_LONGEST_PLAYOUT = 500


class _Node:
    __slots__ = ("children", "offered", "reward", "seat", "visits")

    def __init__(self, seat: int) -> None:
        self.seat = seat  # who made the move that leads here
        self.visits = 0
        self.offered = 1
        self.reward = 0.0
        self.children: dict[Any, _Node] = {}


class MonteCarlo:
    def __init__(self, game: AnyGame, view: Any, rng: Rng) -> None:
        self._game, self._view, self._rng = game, view, rng
        self._random = random.Random(rng.below(2**40)).random
        self._root = _Node(0)
        self.simulations = 0

    def run(self, stop: Stop, simulations: float = math.inf) -> None:
        while self.simulations < simulations and not stop():
            self._simulate(stop)
            self.simulations += 1

    def best(self, moves: Sequence[Any]) -> Any:
        def merit(move: Any) -> tuple[float, float]:
            node = self._root.children.get(move)
            return (node.visits, node.reward) if node else (0, 0)

        return max(moves, key=merit)

    def _simulate(self, stop: Stop) -> None:
        game, rng, chance = self._game, self._rng, self._random
        state, node = game.guess(self._view, rng), self._root
        path: list[_Node] = []
        outcome = game.outcome(state)
        while outcome is None and (node.visits or not path):
            move, node = self._descend(node, game.moves(state), game.to_move(state))
            path.append(node)
            state = game.apply(state, move, rng)
            outcome = game.outcome(state)
        for ply in range(_LONGEST_PLAYOUT):
            if outcome is not None:
                break
            if ply % 16 == 15 and stop():
                return
            moves = game.moves(state)
            state = game.apply(state, moves[int(chance() * len(moves))], rng)
            outcome = game.outcome(state)
        winners = outcome.winners if outcome else ()
        for node in path:
            node.visits += 1
            if node.seat in winners:
                node.reward += 1 / len(winners)
            elif not winners:
                node.reward += 1 / max(2, game.players)

    def _descend(self, node: _Node, moves: Sequence[Any], seat: int) -> tuple[Any, _Node]:
        children = node.children
        if untried := [move for move in moves if move not in children]:
            move = untried[int(self._random() * len(untried))]
            children[move] = _Node(seat)
            return move, children[move]
        best, best_score = None, -1.0
        for move in moves:
            child = children[move]
            child.offered += 1
            doubt = math.sqrt(math.log(child.offered) / child.visits)
            score = child.reward / child.visits + _EXPLORATION * doubt
            if score > best_score:
                best, best_score = move, score
        return best, children[best]
