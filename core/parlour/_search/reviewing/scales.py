"""A game's own estimates and payoffs, which may be on any scale, as chances."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean, pstdev
from typing import Any

from parlour._contract import checked
from parlour._contract.game import AnyGame, Outcome
from parlour._search.generic.chance import Dice
from parlour._search.generic.teams import LARGEST_ESTIMATE, Teams
from parlour._search.reviewing.judges import chance_of

_GAMES, _PLIES, _EVERY = 6, 300, 5


class Scale:
    """It is taken from a few random games, and so owes nothing to the one that is reviewed."""

    def __init__(self, game: AnyGame) -> None:
        self._sides, dice = Teams(game), Dice(0)
        self.has_estimates = checked.estimate(game, game.setup(dice), 0) is not None
        estimates, payoffs = [], []
        for _ in range(_GAMES):
            state = game.setup(dice)
            for ply in range(_PLIES):
                if outcome := game.outcome(state):
                    payoffs += [self._lead(self._sides.rewards(outcome), 0)] * bool(outcome.payoffs)
                    break
                if self.has_estimates and ply % _EVERY == 0:
                    estimates.append(self._lead(self._estimates(state), 0))
                state = game.apply(state, dice.choice(game.moves(state)), dice)
        self._is_paid = bool(payoffs)
        self._of_estimates, self._of_payoffs = self._spread(estimates), self._spread(payoffs)

    def of_lead(self, lead: float) -> float:
        """For a team whose estimate is so far above the mean of all."""
        middle, unit = self._of_estimates
        return chance_of((lead - middle) / unit, len(self._sides.teams))

    def of_state(self, state: Any, team: int, trust: float = 1) -> float:
        """With less `trust`, the estimate counts for less."""
        middle, lead = self._of_estimates[0], self._lead(self._estimates(state), team)
        return self.of_lead(middle + (lead - middle) * trust)

    def of_outcome(self, outcome: Outcome, team: int) -> float:
        if outcome.payoffs is None:
            return self._sides.shares(outcome)[team]
        middle, unit = self._of_payoffs
        lead = self._lead(self._sides.rewards(outcome), team)
        return chance_of((lead - middle) / unit, len(self._sides.teams))

    def of_reward(self, reward: float) -> float:
        """For what playouts give on average: a share of the win, or else a payoff."""
        return chance_of(reward / self._of_payoffs[1]) if self._is_paid else min(max(reward, 0), 1)

    def _estimates(self, state: Any) -> list[float]:
        return [self._sides.estimate(state, team) for team in range(len(self._sides.teams))]

    def _lead(self, values: Sequence[float], team: int) -> float:
        return values[team] - (fmean(values) if len(values) > 1 else 0)

    def _spread(self, leads: list[float]) -> tuple[float, float]:
        """The lead that is level, and how far leads usually are from it."""
        leads = [lead for lead in leads if abs(lead) < LARGEST_ESTIMATE / 10] or [0.0]
        middle = fmean(leads) if len(self._sides.teams) == 1 else 0.0
        return middle, pstdev(leads, middle) or 1.0


scale_of = lru_cache(maxsize=4)(Scale)
