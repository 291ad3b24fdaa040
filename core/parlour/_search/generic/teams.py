"""Who plays together, and what an ending or an estimate is worth to each team."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from parlour._contract import checked
from parlour._contract.game import AnyGame, Game, Outcome, may_hide
from parlour._contract.rng import Rng

Rewards = tuple[float, ...]  # one for each team

LARGEST_ESTIMATE = 1e60
_WALKS, _WALK = 4, 16


class Teams:
    """A game's teams, which are numbered from 0."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.teams = checked.teams(game)
        numbers = {seat: number for number, team in enumerate(self.teams) for seat in team}
        self.team_of = [numbers[seat] for seat in range(game.players)]
        self.may_hide = may_hide(game)
        self.has_priorities = type(game).search_priority is not Game.search_priority
        # One team of all has nobody to draw with.
        self.drawn = (1 / len(self.teams) if len(self.teams) > 1 else 0.0,) * len(self.teams)
        self._shares: dict[tuple[int, ...], Rewards] = {(): self.drawn}

    def shares(self, outcome: Outcome) -> Rewards:
        """Each team's share of the win. A team wins if any of its seats does."""
        if outcome.winners not in self._shares:
            won = {self.team_of[seat] for seat in outcome.winners}
            teams = range(len(self.teams))
            self._shares[outcome.winners] = tuple((team in won) / len(won) for team in teams)
        return self._shares[outcome.winners]

    def rewards(self, outcome: Outcome) -> Rewards:
        """What each team plays for: its seats' mean payoff, or else its share of the win."""
        if (payoffs := outcome.payoffs) is None:
            return self.shares(outcome)
        return tuple(sum(payoffs[seat] for seat in team) / len(team) for team in self.teams)

    def standing(self, outcome: Outcome, team: int) -> float:
        """1 for the team's own win, less for a shared one, 0 for a draw and -1 for a loss."""
        if not outcome.winners and len(self.teams) > 1:
            return 0.0
        return self.shares(outcome)[team] or -1.0

    def in_order(self, state: Any, moves: Sequence[Any]) -> Sequence[Any]:
        """By the game's own priorities, if it has any. Equals keep their order."""
        if not self.has_priorities:
            return moves
        return sorted(moves, key=partial(self.game.search_priority, state), reverse=True)

    def estimate(self, state: Any, team: int) -> float:
        seats, total = self.teams[team], 0.0
        for seat in seats:
            total += self.game.estimate(state, seat) or 0.0
        if -LARGEST_ESTIMATE < total < LARGEST_ESTIMATE:
            return total / len(seats)
        return LARGEST_ESTIMATE if total > 0 else -LARGEST_ESTIMATE

    def even(self, state: Any) -> float:
        """The estimate at which no team is ahead, and so what a draw is worth."""
        return fmean(self.estimate(state, team) for team in range(len(self.teams)))


class Span(NamedTuple):
    """What a loss, a draw and a win count as where they are averaged with estimates."""

    loss: float
    draw: float
    win: float

    def at(self, standing: float) -> float:
        return self.loss if standing < 0 else self.draw + standing * (self.win - self.draw)


def span_near(sides: Teams, states: Sequence[Any], rng: Rng) -> Span:
    """Estimates have no fixed scale, so it is taken from a few random walks."""
    game, teams = sides.game, range(len(sides.teams))
    seen = [sides.estimate(states[0], team) for team in teams]
    even = fmean(seen)
    for walk in range(_WALKS):
        state = states[walk % len(states)]
        for ply in range(_WALK):
            state = game.apply(state, rng.choice(game.moves(state)), rng)
            if game.outcome(state):
                break
            seen.append(sides.estimate(state, teams[ply % len(teams)]))
    seen = [each for each in seen if abs(each) < LARGEST_ESTIMATE] or [0.0]
    low, high = min(seen), max(seen)
    margin = high - low or abs(high) or 1.0
    return Span(low - margin, min(max(even, low), high), high + margin)
