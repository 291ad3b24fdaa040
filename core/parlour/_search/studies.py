"""What many games of one kind are like."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial

import attrs

from parlour._base.errors import BadInput
from parlour._base.text import quoted
from parlour._contract.rng import Deal, deal_after
from parlour._contract.stop import check_seconds
from parlour._play.line import Line
from parlour._play.record import Record, record_of
from parlour._search import boards
from parlour._search.findings import LONGEST_GAME, Spread, Study, Sums
from parlour._search.games_for_workers import SETTING_UP, Code, code_of, line_for
from parlour._search.opponents import choose_move, prepare
from parlour._search.running.jobs import in_order
from parlour._search.surveys import levels_of

_BATCH = 20_000  # games that one task plays inside the kernel


def study_of(
    line: Line,
    levels: Sequence[str],
    games: int,
    seconds: float,
    executor: Executor | None,
    jobs: int,
) -> Study:
    """Each seat keeps its level."""
    if type(games) is not int or games < 1:
        raise BadInput(f"games must be a whole number from 1, not {quoted(games)}")
    levels, sums = levels_of(levels), Sums()
    is_random = {*levels} == {"random"} and boards.covers(line.game)
    if executor is None:
        boards.compile_kernel() if is_random else prepare(line, levels)
    task = partial(_play, record_of(line), code_of(line.listing), levels, check_seconds(seconds))
    size = _BATCH if is_random else 1
    calls = ((first, min(size, games - first)) for first in range(0, games, size))
    for part in in_order(task, calls, executor, jobs):
        sums.add(part)
    moves, wins = sum(n * count for n, count in sums.lengths.items()), [0] * len(levels)
    for winners, count in sums.results.items():
        for seat in winners or ():
            wins[seat] += count
    branching = attrs.evolve(_spread(sums.breadths, 0.1), mean=sums.choices / max(moves, 1))
    return Study(
        games, wins, sums.results[()], sums.results[None], _spread(sums.lengths), branching
    )


def _spread(counts: Counter[int], unit: float = 1) -> Spread:
    mean = sum(value * count for value, count in counts.items()) / counts.total()
    squares = math.fsum((value - mean) ** 2 * count for value, count in counts.items())
    figures = mean, math.sqrt(squares / counts.total()), min(counts), max(counts)
    return Spread(*(round(each * unit, 9) for each in figures))


def _play(
    record: Record, code: Code | None, levels: Sequence[str], seconds: float, first: int, games: int
) -> Sums:
    with SETTING_UP:
        line = line_for(record, code)
    if {*levels} == {"random"} and boards.covers(line.game):
        from parlour._search.boards.random_play import random_sums

        if sums := random_sums(line, first, games):
            return sums
    sums = Sums()
    for deal in _deals(line, first, games):
        game, choices = line.dealt(deal), 0
        while (seat := game.position.to_move) is not None and game.cursor < LONGEST_GAME:
            choices += len(game.position.legal)
            game.play(choose_move(game, levels[seat], seconds))
        outcome = game.position.outcome
        sums.results[tuple(outcome.winners) if outcome else None] += 1
        sums.lengths[game.cursor] += 1
        sums.breadths[10 * choices // max(game.cursor, 1)] += 1
        sums.choices += choices
    return sums


def _deals(line: Line, first: int, games: int) -> Iterator[Deal]:
    return (deal_after(line.deal or 1, number) for number in range(first, first + games))
