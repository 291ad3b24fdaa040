"""Where a game turned, in the search's opinion."""

from contextlib import suppress
from itertools import pairwise
from math import copysign, inf, isfinite
from statistics import fmean
from typing import Any

from parlour._base.blame import blame
from parlour._base.phrases import say
from parlour._contract import checked
from parlour._contract.game import is_puzzle
from parlour._contract.rng import Rng
from parlour._contract.stop import Cancelled, Stop, never
from parlour._play.line import Line
from parlour._search.generic.alpha_beta import AlphaBeta
from parlour._search.generic.chance import Dice
from parlour._search.generic.playouts import Playouts
from parlour._search.generic.teams import Teams
from parlour._search.generic.transpositions import DECIDED, Hidden
from parlour._search.solving import last_winnable

_SECONDS, _EACH = 6.0, 0.08  # for the whole game, and at most for one position
_SWINGS = 3
_LEAST = 0.3  # of the largest swing in a game that is still open
_PLAYOUTS = 60


def turning_points(line: Line, cancelled: Cancelled = never) -> dict[int, str]:
    """The move that lost a patience, or the largest swings of a game against others."""
    if is_puzzle(line.game):
        found = last_winnable(line, 2, cancelled)
        if found.cursor is None and found.next_is_lost:
            return {0: say("The deal could not have been won.")}
        if found.cursor is None or found.cursor == line.cursor:
            return {}
        if found.next_is_lost:
            return {found.cursor: say("This move lost the game.")}
        return {found.cursor: say("After this move no win was found.")}
    seconds = min(_EACH, _SECONDS / (line.cursor + 1))
    with blame(line.game.id, 2 * _SECONDS):
        sides, states = Teams(line.game), line.states[: line.cursor + 1]
        opinions = _opinions(sides, states, seconds, cancelled)
        swings = {
            index: after[team] - before[team]
            for index, (before, after) in enumerate(pairwise(opinions))
            for team in [sides.team_of[line.mover(index)]]
            if after[team] != before[team]
        }
    largest = sorted(swings, key=lambda index: (abs(swings[index]), index))[-_SWINGS:]
    least = _LEAST * max(map(abs, filter(isfinite, swings.values())), default=0)
    marked = (index for index in largest if abs(swings[index]) > least)
    up, down = say("The game turned their way here."), say("The game turned against them here.")
    return {index: up if swings[index] > 0 else down for index in sorted(marked)}


def _opinions(
    sides: Teams, states: list[Any], seconds: float, cancelled: Cancelled
) -> list[list[float]]:
    """What each position but an ended one is worth to each team."""
    game, teams = sides.game, range(len(sides.teams))
    states = [state for state in states if not game.outcome(state)]
    if not states or checked.estimate(game, states[0], 0) is None:
        return [_played_out(sides, state, Stop(seconds, cancelled)) for state in states]
    if len(teams) != 2 or sides.may_hide:
        return [[sides.estimate(state, team) for team in teams] for state in states]
    leads = (_lead(sides, state, Stop(seconds, cancelled)) for state in states)
    return [[lead, -lead] for lead in leads]


def _lead(sides: Teams, state: Any, stop: Stop) -> float:
    """The first team's, once both have made their best moves. A forced win's is infinite."""
    game, search = sides.game, AlphaBeta(sides, state, Rng("hindsight"), stop)
    with suppress(Hidden):
        search.best(list(game.moves(state)))
    if not search.depth:
        return sides.estimate(state, 0) - sides.even(state)
    lead = search.value - sides.even(state)
    lead = copysign(inf, lead) if abs(lead) > DECIDED else lead
    return -lead if sides.team_of[game.to_move(state)] else lead


def _played_out(sides: Teams, state: Any, stop: Stop) -> list[float]:
    playouts = Playouts(sides, [state], Dice(0))
    results = [playouts.play(state, [], stop) for _ in range(_PLAYOUTS)]
    return [fmean(each) for each in zip(*filter(None, results), sides.drawn, strict=True)]
