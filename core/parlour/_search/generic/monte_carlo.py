"""Monte Carlo tree search, which needs nothing but the rules.

A node stands for what the seat to move can see, so no seat is modelled as acting on another's
secret, and lines that meet share their counts. Each simulation starts from a guess.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, zip_longest
from typing import Any, NamedTuple

from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._search.generic.chance import Dice
from parlour._search.generic.playouts import Made, Playouts
from parlour._search.generic.teams import Rewards, Teams
from parlour._search.generic.tree_nodes import Node, Tree
from parlour._search.running.spare_core import on_a_spare_core

_EXPLORATION = 0.5
_EVENLY = 6  # one simulation in so many is spread over all the moves
_BY_HABIT = 0.3  # the share of choices, among secrets, that follow the counts so far
_FAVOUR = 6  # games by which the order of a game's priorities is believed
_MOST_GUESSES = 2000
_WIDTH, _WIDENING = 16, 50  # ranked moves tried at first, and the simulations that earn one more


class Tally(NamedTuple):
    """What is known of a move: how often it was tried, its total reward, and any proved reward."""

    visits: int
    total: float
    proved: float | None

    @property
    def mean(self) -> float:
        return self.total / self.visits


class MonteCarlo:
    """One decision among `moves`. If they are `ranked`, the later ones wait their turn."""

    def __init__(
        self,
        sides: Teams,
        view: Any,
        moves: Sequence[Any],
        rng: Rng,
        *,
        ranked: bool = False,
        tree: Tree | None = None,
    ) -> None:
        self._sides, self._game, self._view, self._ranked = sides, sides.game, view, ranked
        self._seed = rng.below(2**40)
        self._dice, self._dealer = Dice(self._seed), Dice(rng.below(2**40))
        self._guesses: list[Any] = []
        self._playouts = Playouts(sides, [self._guess(n) for n in range(4)], self._dice)
        self._tree, seat = tree or Tree(), self._game.to_move(self._guess(0))
        self._root = Node(seat, moves) if sides.may_hide else self._tree.root(view, seat, moves)
        self._elsewhere: list[tuple[int, float]] = []  # another core's count and total of each move
        self._low, self._high = math.inf, -math.inf
        self.simulations = 0

    def run(self, stop: Stop, simulations: float = math.inf, plies: float = math.inf) -> None:
        """Simulate to either limit, though `plies` never denies a move its second try."""
        root = self._root
        while self.simulations < simulations and not (root.proved or stop()):
            if self._playouts.plies > plies and root.visits >= 2 * len(root.moves):
                break
            self._simulate(stop)
            self.simulations += 1

    def run_on_two_cores(self, stop: Stop) -> None:
        with on_a_spare_core(self._run_afresh, stop) as elsewhere:
            self.run(stop)
        self._elsewhere = elsewhere

    def _run_afresh(self, stop: Stop) -> list[tuple[int, float]]:
        """In a copy of this process: the same moves on the same scale, but other guesses."""
        self._seed = self._dealer.below(2**40)
        self._dice.restart(self._seed)
        self._dealer.restart(self._seed - 1)
        self._guesses, self._tree = [], Tree()
        root = self._root = Node(self._root.seat, self._root.moves)
        self.run(stop)
        return list(zip(root.counts, map(float, root.totals), strict=True))

    @property
    def tallies(self) -> dict[Any, Tally]:
        root = self._root
        team = self._sides.team_of[root.seat]
        proved = {index: rewards[team] for index, rewards in root.proofs.items()}
        here, tallies = zip(root.counts, root.totals, strict=True), {}
        for index, both in enumerate(zip_longest(here, self._elsewhere, fillvalue=(0, 0.0))):
            (visits, total), (more, further) = both
            if visits + more:
                tallies[root.moves[index]] = Tally(
                    visits + more, total + further, proved.get(index)
                )
        return tallies

    @property
    def spread(self) -> float:
        """From the lowest reward met to the highest."""
        return self._high - self._low if self._high > self._low else 1.0

    def in_order(self, tallies: dict[Any, Tally]) -> list[Any]:
        """The moves, best first by what each can be counted on for."""
        doubt = self.spread / 2

        def merit(move: Any) -> tuple[bool, float, int]:
            visits, total, proved = tallies[move]
            if proved is None:
                return True, total / visits - doubt / math.sqrt(visits), visits
            return self._tree.paid or proved > 0, proved, visits

        untried = [move for move in self._root.moves if move not in tallies]
        return sorted(tallies, key=merit, reverse=True) + untried

    def _guess(self, number: int) -> Any:
        if not self._sides.may_hide:
            return self._view
        if number < len(self._guesses):
            return self._guesses[number]
        state = self._game.guess(self._view, self._dealer)
        if number < _MOST_GUESSES:
            self._guesses.append(state)
        return state

    def _simulate(self, stop: Stop) -> None:
        game, dice, node, playouts = self._game, self._dice, self._root, self._playouts
        index = self._select(node)
        # Every move meets the same guesses and the same luck, in the same order.
        state = self._guess(node.counts[index])
        if self._sides.may_hide:
            dice.restart(self._seed + node.counts[index])
        path: dict[Node, tuple[int, bool]] = {}
        made: Made = []
        provable = not (self._sides.may_hide or playouts.span)
        while True:
            dice.used = False
            state = game.apply(state, node.moves[index], dice)
            path[node] = index, provable and not dice.used
            made.append((node.seat, node.moves[index]))
            if outcome := game.outcome(state):
                self._tree.paid |= outcome.payoffs is not None
                return self._count(path, made, playouts.final(outcome), True)
            below = self._node(state)
            if below and below.proved:
                return self._count(path, made, below.proved, True)
            if below is None or below in path:
                rewards = playouts.play(state, made, stop)
                return self._count(path, made, rewards, False) if rewards else None
            node, index = below, self._select(below)

    def _node(self, state: Any) -> Node | None:
        """The state's node, from the second time that it is met."""
        game, key = self._game, state
        seat = game.to_move(state)
        if self._sides.may_hide:
            view = game.view(state, seat)
            key = seat, view, tuple(game.moves(state))
            try:
                hash(key)
            except TypeError:  # only states are promised to hash
                key = seat, repr(view), key[2]
        node = self._tree.meet(key, seat)
        if node and not node.moves:
            node.moves = [*self._sides.in_order(state, self._dealer.shuffled(game.moves(state)))]
        return node

    def _select(self, node: Node) -> int:
        counts, totals, proofs = node.counts, node.totals, node.proofs
        waiting = self._ranked and node is self._root
        if len(counts) < len(node.moves) and not (
            waiting and len(counts) >= _WIDTH + node.visits // _WIDENING
        ):
            counts.append(0)
            totals.append(0.0)
            return len(counts) - 1
        if self._sides.may_hide and node.visits and self._dealer.fraction() < _BY_HABIT:
            # Two seats that each always answer the other's latest habit go round in step.
            lot = self._dealer.below(node.visits)
            return bisect_right(list(accumulate(counts)), lot)
        reach = _EXPLORATION * self.spread * math.sqrt(math.log(node.visits + 1))
        # A gamble that begins badly is not written off: at the root every move keeps a share.
        least = node.visits // (_EVENLY * len(counts)) if node is self._root else 0
        best, best_score, favour = (
            0,
            -math.inf,
            self._sides.has_priorities and _FAVOUR * self.spread,
        )
        for index, count in enumerate(counts):
            if index not in proofs:
                if count <= least:
                    return index
                score = totals[index] / count + reach / math.sqrt(count)
                if favour:
                    score += favour / ((index + 2) * count)
            else:
                score = proofs[index][self._sides.team_of[node.seat]]
            if score > best_score:
                best, best_score = index, score
        return best

    def _count(
        self, path: dict[Node, tuple[int, bool]], made: Made, rewards: Rewards, proved: bool
    ) -> None:
        self._playouts.learn(made, rewards)
        team_of = self._sides.team_of
        own = rewards[team_of[self._root.seat]]
        self._low, self._high = min(self._low, own), max(self._high, own)
        proof = rewards if proved else None
        for node, (index, certain) in reversed(path.items()):
            team = team_of[node.seat]
            node.visits += 1
            node.counts[index] += 1
            node.totals[index] += rewards[team]
            if proof and certain:
                node.proofs[index] = proof
                if (proof[team] == 1 and not self._tree.paid) or len(node.proofs) == len(
                    node.moves
                ):
                    node.proved = max(node.proofs.values(), key=lambda each: each[team])
            proof = node.proved
