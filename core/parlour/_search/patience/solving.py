"""The plan of a solve: which searches run, in what order, and for how long.

A *finder* looks for a win in haste, and starts afresh with other weights whenever it has had its
share. Beside it a *prover* goes steadily through every position. Effort is counted in moves tried
and never in time, so that a position always gets the same line.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle, islice
from typing import Literal

import numpy as np

from parlour._base.garbage import uncollected
from parlour._contract.adviser import Solution
from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._search.patience.data import Weights
from parlour._search.patience.encoding.puzzles import Puzzle, Start
from parlour._search.patience.search.best_first import EXHAUSTED, FULL, PAUSED, TOO_NARROW
from parlour._search.patience.search.second_core import Steps, stepping
from parlour._search.patience.search.session import Search, borrowed
from parlour._search.patience.search.visited import copy_keys
from parlour.kit.dealing import Dealer
from parlour.kit.piles import Foundations, Tableau
from parlour.kit.rulebook import Rulebook

_SLICE = 4000  # moves tried, which take about two milliseconds
_GROWTH = 1.1  # of a finder's effort, from each start to the next
_WIDENING = 1.5  # the same for its beam
_MOST_STARTS = 100  # once memory is all that ends them
_LONG = 2.5  # moves for each card, past which a shorter win is looked for
_SHORTENINGS = 8
_VARIETY = 0.7  # a weight is varied by up to e to this power


def solve(
    puzzle: Puzzle, state: object, rng_at: Callable[[int], Rng], stop: Stop, memory: int
) -> Solution | None:
    """`rng_at(n)` is the generator that the nth move from here will get."""
    if not (start := puzzle.start(state)):
        return None
    with borrowed(memory // 4) as finder:
        plan = _Plan(puzzle, start, rng_at, stop)
        finding = plan.find(finder)
        for _ in range(plan.profile.head_start):
            if found := plan.verdict(finder, end := next(finding)):
                return found
            if stop():
                return plan.unknown(finder, "time")
            if end != PAUSED:
                break
        with borrowed(memory - memory // 4) as prover, stepping() as step:
            lanes = {finder: finding} if end == PAUSED else {}
            lanes[prover] = plan.prove(prover)
            while lanes and not stop():
                for search, end in zip(list(lanes), step(list(lanes.values())), strict=True):
                    if found := plan.verdict(search, end):
                        return found
                    if end != PAUSED:
                        del lanes[search]
            if prover.is_full:
                return plan.unknown(finder, "memory")
            return plan.unknown(finder, "time" if lanes else "chance")


class _Plan:
    def __init__(
        self, puzzle: Puzzle, start: Start, rng_at: Callable[[int], Rng], stop: Stop
    ) -> None:
        self._puzzle, self._start, self._rng_at, self._stop = puzzle, start, rng_at, stop
        self.profile, self._hasty = puzzle.profile, puzzle.hastened(start.pruning)
        self._effort: dict[tuple[Search, int], int] = {}  # of each run

    def find(self, search: Search) -> Steps:
        profile = self.profile
        effort, portion, beam = _SLICE * profile.head_start, _SLICE, profile.beam
        for run, weights in enumerate(_varied(profile.finding)):
            search.begin(self._puzzle, self._start, self._hasty, weights, beam)
            end = PAUSED
            while end == PAUSED and (beam or search.tried < effort):
                end = self._run(search, run, portion)
                yield PAUSED if end in (TOO_NARROW, FULL) and run < _MOST_STARTS else end
            effort, portion = int(effort * _GROWTH), int(_SLICE * profile.share)
            beam = math.ceil(beam * _WIDENING) if end == TOO_NARROW else beam

    def prove(self, search: Search) -> Steps:
        exact = self._start.pruning._replace(blurred=False, swapping=False)
        for run, pruning in enumerate(dict.fromkeys((self._start.pruning, exact))):
            search.begin(self._puzzle, self._start, pruning, self.profile.proving(pruning))
            # A win in the easier game says nothing of the real one.
            while (end := self._run(search, run, _SLICE)) < 0 or not pruning.swapping:
                yield end

    def verdict(self, search: Search, end: int) -> Solution | None:
        if end >= 0:
            effort, line = sum(self._effort.values()), search.line_to(end)
            return Solution("won", self._shortened(search, line), effort=effort)
        if end == EXHAUSTED and search.proves_a_loss:
            return Solution("lost", effort=sum(self._effort.values()))
        return None

    def unknown(self, finder: Search, reason: Literal["time", "memory", "chance"]) -> Solution:
        guess, effort = finder.line_to(finder.best), sum(self._effort.values())
        return Solution("unknown", reason=reason, guess=guess, effort=effort)

    def _shortened(self, search: Search, line: list[str]) -> list[str]:
        """A greedy start can leave a win that takes endless sorting, so try counting moves more."""
        longest = _LONG * len(self._puzzle.encoded.faces)
        for weights in islice(_varied(self.profile.finding), _SHORTENINGS):
            if len(line) - line.count("draw") <= longest or self._stop():
                break
            thrifty = weights._replace(move=weights.move + max(weights) // 4)
            search.begin(self._puzzle, self._start, self._hasty, thrifty, self.profile.beam)
            if (end := search.run(8 * _SLICE, self._rng_at)) >= 0:
                line = min(line, search.line_to(end), key=len)
        return line

    def _run(self, search: Search, run: int, effort: int) -> int:
        end = search.run(effort, self._rng_at)
        self._effort[search, run] = search.expanded
        return end


def _varied(finding: Sequence[Weights]) -> Iterator[Weights]:
    """A deal that defeats one order of search often yields at once to a slightly different one."""
    yield from finding
    rng = Rng("variety")
    for weights in cycle(finding[::-1]):
        yield Weights(
            *(round(w * math.exp(_VARIETY * (rng.below(201) / 100 - 1))) for w in weights)
        )


@cache
def compile_kernel() -> None:
    """Win an easy deal, which calls every entry."""
    book = Rulebook([Tableau(26), Foundations(4)])
    dealer = Dealer.shuffling(book, Rng(1))
    dealer.rest(dealer.ids("t"))
    with uncollected():
        solve(Puzzle(book), dealer.spread(), Rng, Stop(1e7), 1 << 20)
        copy_keys(np.zeros(1, np.uint64), np.zeros(1, np.uint64))
