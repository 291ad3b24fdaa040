"""Who led in each round of a finished game: by its scores, its estimate, or else playouts."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from parlour._base.blame import blame
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._play.line import Line
from parlour._search import boards
from parlour._search.studying.sums import Winners

# Playouts cost many games for each one that they judge, so they judge few, and at few moments.
_PLAYED_OUT, _MOMENTS, _IN_KERNEL, _IN_PYTHON, _LONGEST = 50, 8, 200, 12, 400

Standing = Sequence[float]  # a figure for each team, higher being better


class Moment(NamedTuple):
    move: int
    state: Any
    scores: Sequence[float]


class Leaders(NamedTuple):
    judge: str
    changes: int
    held: bool | None  # whether the leader at half-way won, if there was one


def leaders(line: Line, rounds: Sequence[Moment], number: int) -> Leaders | None:
    teams, outcome = line.game.teams, line.position.outcome
    if len(teams) < 2 or not rounds or not outcome:
        return None
    won = [n for n, team in enumerate(teams) if team[0] in outcome.winners]
    judge, margin = "scores", 0.0
    standings = _by_scores(line, rounds, won)
    if not standings:
        judge, standings = "estimate", _by_estimate(line.game, rounds)
    if not standings:
        if number >= _PLAYED_OUT:
            return None
        rounds = rounds[:: -(-len(rounds) // _MOMENTS)]
        judge, (standings, margin) = "playouts", _by_playouts(line, rounds)
    ahead = [(at.move, _leader(each, margin)) for at, each in zip(rounds, standings, strict=True)]
    order = [team for _, team in ahead if team is not None] + won[: len(won) == 1]
    early = [team for move, team in ahead if move <= line.cursor / 2]
    held = None if not early or early[-1] is None else early[-1] in won
    return Leaders(judge, sum(a != b for a, b in pairwise(order)), held)


def _leader(standing: Standing, margin: float) -> int | None:
    best, second = sorted(standing, reverse=True)[:2]
    return list(standing).index(best) if best - second > margin else None


def _by_scores(line: Line, rounds: Sequence[Moment], won: Sequence[int]) -> list[Standing]:
    """A scene does not say whether high or low is good, but the winner's last score does."""
    last = [score.value for score in line.position.scene(0).scores]
    if not (last and all(moment.scores for moment in rounds)):
        return []
    *totals, final = (
        [sum(scores[seat] for seat in team) for team in line.game.teams]
        for scores in (*(moment.scores for moment in rounds), last)
    )
    sign = -1 if won and final[won[0]] == min(final) < max(final) else 1
    has_differed = any(min(each) < max(each) for each in totals)
    return [[sign * total for total in each] for each in totals] if has_differed else []


def _by_estimate(game: AnyGame, rounds: Sequence[Moment]) -> list[Standing]:
    standings: list[Standing] = []
    for moment in rounds:
        with blame(game.id):
            values = [game.estimate(moment.state, team[0]) for team in game.teams]
        if None in values:
            return []
        standings.append([value or 0 for value in values])
    return standings


def _by_playouts(line: Line, rounds: Sequence[Moment]) -> tuple[list[Standing], float]:
    """Each team's wins, and the margin between two that luck seldom makes."""
    states, results = [moment.state for moment in rounds], None
    if boards.covers(line.game):
        from parlour._search.boards.random_play import random_results

        results = random_results(line, states, _IN_KERNEL)
    if results is None:
        rng = Rng(f"playouts {line.deal}")
        results = [Counter(_playout(line.game, s, rng) for _ in range(_IN_PYTHON)) for s in states]
    standings: list[Standing] = [
        [sum(n for won, n in each.items() if team[0] in (won or ())) for team in line.game.teams]
        for each in results
    ]
    return standings, 2 * results[0].total() ** 0.5


def _playout(game: AnyGame, state: Any, rng: Rng) -> Winners:
    with blame(game.id):
        for _ in range(_LONGEST):
            if outcome := game.outcome(state):
                return outcome.winners
            state = game.apply(state, rng.choice(list(game.moves(state))), rng)
    return None
