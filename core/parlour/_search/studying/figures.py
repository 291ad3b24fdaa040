"""From a study's sums to its figures."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist

import attrs

from parlour._base.intervals import Z_95, wilson
from parlour._contract.adviser import GRADES
from parlour._contract.game import AnyGame
from parlour._play.line import Line
from parlour._search.computers.agents import Agent, name_of
from parlour._search.findings import Lead, Rung, Spread, Study, Usage, Winnable
from parlour._search.studying import board_files
from parlour._search.studying.playing import RUNGS, is_solved
from parlour._search.studying.sums import Moments, Sums, Watched


def figures_of(line: Line, agents: Sequence[Agent], sums: Sums) -> Study:
    game, results, games = line.game, sums.results, sums.results.total()
    wins = [sum(n for won, n in results.items() if s in (won or ())) for s in range(game.players)]
    teams = [list(team) for team in game.teams]
    by_team = [wins[team[0]] for team in teams]
    moves = sum(length * count for length, count in sums.lengths.items())
    branching = _spread(_moments(sums.breadths), 0.1)
    grades = {grade: sums.grades[grade] for grade in GRADES}
    verdicts = Winnable(wins[0], results[()], results[None], grades)
    solved = is_solved(line, agents)
    return Study(
        games,
        wins,
        0 if _is_alone(game) else results[()],
        results[None],
        _spread(_moments(sums.lengths)),
        attrs.evolve(branching, mean=sums.choices / max(moves, 1)),
        levels=list(map(name_of, agents)),
        teams=teams,
        # A deal that the solver left undecided might be winnable.
        win_intervals=[
            (wilson(won, games)[0], wilson(won + solved * results[None], games)[1]) for won in wins
        ],
        draw_interval=wilson(0 if _is_alone(game) else results[()], games),
        edge=teams[by_team.index(max(by_team))] if _is_uneven(results, teams, by_team) else [],
        gap=(max(by_team) - min(by_team)) / games,
        payoffs=[_spread(each) for each in sums.payoffs.values()],
        lead=_lead(sums.watched),
        ladder=[
            Rung(*RUNGS[rung], points.count, points.total, 1 / len(teams))
            for rung, points in sums.rungs.items()
        ],
        winnable=verdicts if solved else None,
        lengths=dict(sorted(sums.lengths.items())),
        usage=_usage(game, sums.watched) if sums.watched else None,
        samples=list(sums.samples.values()),
    )


def _is_alone(game: AnyGame) -> bool:
    """With no rival, a game that has no winner is lost and not drawn."""
    return len(game.teams) == 1


def _is_uneven(
    results: Counter[tuple[int, ...] | None], teams: list[list[int]], wins: list[int]
) -> bool:
    """Whether the best team beats the worst by more than luck would, one time in twenty."""
    best, worst = teams[wins.index(max(wins))][0], teams[wins.index(min(wins))][0]
    decided = sum(n for won, n in results.items() if won and (best in won) != (worst in won))
    if not decided:
        return False
    # Any pair of teams might have been the best and the worst.
    z = NormalDist().inv_cdf(1 - 0.025 / math.comb(len(teams), 2))
    return wilson((decided + max(wins) - min(wins)) / 2, decided, z)[0] > 0.5


def _moments(counts: Counter[int]) -> Moments:
    total, squares = (sum(value**power * n for value, n in counts.items()) for power in (1, 2))
    return Moments(counts.total(), total, squares, min(counts, default=0), max(counts, default=0))


def _spread(numbers: Moments, unit: float = 1) -> Spread:
    count = max(numbers.count, 1)
    deviation = math.sqrt(max(count * numbers.squares - numbers.total**2, 0)) / count
    margin = Z_95 * deviation / math.sqrt(max(count - 1, 1))
    figures = numbers.total / count, deviation, numbers.least, numbers.most, margin
    return Spread(*(round(each * unit, 9) for each in figures))


def _lead(seen: Watched | None) -> Lead | None:
    if not (seen and seen.judges):
        return None
    judge, changes = seen.judges.most_common(1)[0][0], _spread(_moments(seen.lead_changes))
    return Lead(seen.judges.total(), judge, changes, seen.held.total(), seen.held[True])


def _usage(game: AnyGame, seen: Watched) -> Usage:
    pieces = Counter({**dict.fromkeys(board_files.listed_pieces(game), 0), **seen.pieces})
    return Usage(
        games=seen.games,
        repeats=seen.digests.total() - len(seen.digests),
        endings={seen.reasons.get(ending, ending): n for ending, n in seen.endings.most_common()},
        pieces=dict(pieces.most_common()),
        places=[
            {place: count for (owner, place), count in seen.places.items() if owner == seat}
            for seat in range(game.players)
        ],
        openings=dict(seen.openings.most_common()),
        unused_endings=[each for each in board_files.listed_endings(game) if not seen.rules[each]],
        unused_pieces=[name for name, count in pieces.items() if not count],
        unused_moves={move: n for move, n in seen.legal.most_common() if not seen.chosen[move]},
    )
