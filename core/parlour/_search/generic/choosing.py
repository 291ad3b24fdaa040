"""Which generic search a position gets, and how much of it each level does."""

import math
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import attrs

from parlour._contract import checked
from parlour._contract.game import AnyGame, hides_something
from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._search.generic.alpha_beta import AlphaBeta
from parlour._search.generic.chance import Dice
from parlour._search.generic.endgame import perfect_move
from parlour._search.generic.monte_carlo import MonteCarlo, Tally
from parlour._search.generic.one_ply import (
    by_gain,
    captures_first,
    certain_win,
    first_safe,
    unexposed_first,
)
from parlour._search.generic.teams import Teams
from parlour._search.generic.transpositions import Hidden
from parlour._search.generic.tree_nodes import tree_for


@attrs.frozen
class Effort:
    """A level below the top is limited by work, and so plays alike on every machine."""

    positions: float  # of alpha-beta, or 0 for a beginner
    simulations: float
    plies: float  # in all the simulations
    ending: int  # positions of an ending that is worked out exactly
    noticed: int = 100  # of every hundred moves or threats, by a beginner


EFFORTS = {
    1: Effort(0, 12, 1200, 10, 45),
    2: Effort(0, 30, 3000, 40, 70),
    3: Effort(150, 70, 7000, 100),
    4: Effort(600, 150, 15_000, 200),
    5: Effort(2500, 300, 30_000, 400),
    6: Effort(3500, 420, 40_000, 600),
    7: Effort(5000, 600, 52_000, 900),
    8: Effort(7000, 850, 66_000, 1200),
    9: Effort(10_000, 1200, 82_000, 1600),
    10: Effort(math.inf, math.inf, math.inf, 2000),
}
_ALWAYS_NOTICED = 3
_CONSIDERED = 5  # of the moves that a beginner notices, where it simulates with an estimate
_ABOUT_AS_GOOD = 0.08  # of the spread of rewards
_LAST_PLIES, _MOST_PLIES = 12, 100


class Decision:
    """A seat's choice among `moves`, from its view alone."""

    def __init__(self, game: AnyGame, view: Any, moves: list[Any], rng: Rng, stop: Stop) -> None:
        self.sides, self._view, self._rng, self._stop = Teams(game), view, rng, stop
        moves = rng.shuffled(moves)
        self._state = state = game.guess(view, rng)
        self._moves = list(self.sides.in_order(state, moves))
        self._seat = game.to_move(state)
        self._team = self.sides.team_of[self._seat]
        self._open = not (self.sides.may_hide and hides_something(game, state))
        self._estimates = checked.estimate(game, state, self._seat) is not None

    def choice(self, level: int, stale: Collection[object] = ()) -> Any:
        sides, state, moves, stop = self.sides, self._state, self._moves, self._stop
        effort = EFFORTS[level]
        win, paid = certain_win(sides, self._view, moves, self._team, self._rng, stop)
        if win is not None and not paid:
            return win
        if self._open:
            move = perfect_move(sides, state, moves, stop, effort.ending, _LAST_PLIES)
            if move is not None:
                return move
        if win is not None and (not effort.positions or stop()):
            return win
        if not effort.positions:
            return self._as_a_beginner(effort)
        if self._open and self._estimates:
            with suppress(Hidden):
                return self._looking_ahead(effort, stale)
        return self._simulating(effort)

    def _simulating(self, effort: Effort) -> Any:
        sides, ranked, timed = self.sides, self._estimates, effort.simulations == math.inf
        moves = self._by_gain(self._moves) if ranked else self._moves
        # Counts that were made from one seat's view must not reach another seat.
        tree = tree_for(sides.game) if timed and not sides.may_hide else None
        search = MonteCarlo(sides, self._view, moves, self._rng, ranked=ranked, tree=tree)
        if timed:
            search.run_on_two_cores(self._stop)
        else:
            search.run(self._stop, effort.simulations, effort.plies)
        return self._safely(self._unpredictably(search, search.tallies))

    def _as_a_beginner(self, effort: Effort) -> Any:
        moves, rng = self._moves, self._rng
        if self._estimates:
            noticed = [move for move in moves if rng.below(100) < effort.noticed]
            moves = self._by_gain(max(noticed, moves[:_ALWAYS_NOTICED], key=len))
            if not self.sides.may_hide:
                moves = captures_first(self.sides.game, self._state, moves)
                if rng.below(100) < effort.noticed:
                    moves = unexposed_first(self.sides, self._state, moves, self._team, self._stop)
                return self._safely(moves)
            moves = moves[:_CONSIDERED]
        search = MonteCarlo(self.sides, self._view, moves, rng)
        search.run(self._stop, effort.simulations, effort.plies)
        moves = search.in_order(search.tallies)
        return self._safely(moves) if rng.below(100) < effort.noticed else moves[0]

    def _looking_ahead(self, effort: Effort, stale: Collection[object]) -> Any:
        sides, state, stop = self.sides, self._state, self._stop
        search = AlphaBeta(sides, state, self._rng, stop, effort.positions)
        move = search.best(self._moves, stale)
        if search.table.paid:
            # It put winning before payoffs and took rivals for enemies. What is left may do better.
            moves = sorted(self._moves, key=lambda other: other != move)
            left = min(search.table.positions, 50_000)
            exact = perfect_move(sides, state, moves, stop, left, _MOST_PLIES)
            return move if exact is None else exact
        return move

    def _by_gain(self, moves: list[Any]) -> list[Any]:
        others = 0 if self._open or len(moves) > 50 else 2
        states = [self._state]
        states += [self.sides.game.guess(self._view, self._rng) for _ in range(others)]
        return by_gain(self.sides, states, moves, self._team, self._rng, self._stop)

    def _safely(self, moves: list[Any]) -> Any:
        if self.sides.may_hide:
            return moves[0]
        return first_safe(self.sides, self._state, moves, self._team, self._stop)

    def _unpredictably(self, search: MonteCarlo, tallies: dict[Any, Tally]) -> list[Any]:
        """The moves, best first. Secret ones that are about as good are mixed by their visits."""
        moves, game = search.in_order(tallies), self.sides.game
        rivals = [seat for seat, team in enumerate(self.sides.team_of) if team != self._team]
        if not (self.sides.may_hide and self._open and rivals and tallies):
            return moves

        def seen(move: Any) -> list[Any]:
            after = game.apply(self._state, move, Dice(0))
            return [game.view(after, seat) for seat in rivals]

        best, enough = seen(moves[0]), tallies[moves[0]].mean - search.spread * _ABOUT_AS_GOOD
        alike = [m for m in tallies if tallies[m].mean >= enough and seen(m) == best]
        lots = [move for move in alike for _ in range(tallies[move].visits)]
        return [self._rng.choice(lots)] if lots else moves
