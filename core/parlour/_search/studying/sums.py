"""Enough of some games for a study, in a size that does not grow with their number."""

import math
from collections import Counter
from typing import TypeVar

import attrs

from parlour._search.findings import Sample

K = TypeVar("K")
Winners = tuple[int, ...] | None  # None for a game that did not end

MOST_KEYS = 5000  # of any count whose keys are a game's own words
_SAMPLES = 4


@attrs.frozen
class Moments:
    """All that a spread needs of some numbers."""

    count: int = 0
    total: float = 0
    squares: float = 0
    least: float = math.inf
    most: float = -math.inf

    @classmethod
    def of(cls, value: float) -> "Moments":
        return cls(1, value, value * value, value, value)

    def __add__(self, other: "Moments") -> "Moments":
        return Moments(
            self.count + other.count,
            self.total + other.total,
            self.squares + other.squares,
            min(self.least, other.least),
            max(self.most, other.most),
        )


@attrs.define
class Watched:
    """What only watching each move can tell."""

    games: int = 0
    digests: Counter[int] = attrs.Factory(Counter)  # of whole games
    endings: Counter[str] = attrs.Factory(Counter)  # by reason, without its numbers
    reasons: dict[str, str] = attrs.Factory(dict)  # with them, while they have never differed
    rules: Counter[str] = attrs.Factory(Counter)  # a board file's endings that were met
    pieces: Counter[str] = attrs.Factory(Counter)  # 0 for one that was only seen
    places: Counter[tuple[int, str]] = attrs.Factory(Counter)  # by seat
    openings: Counter[str] = attrs.Factory(Counter)
    legal: Counter[str] = attrs.Factory(Counter)
    chosen: Counter[str] = attrs.Factory(Counter)
    judges: Counter[str] = attrs.Factory(Counter)
    lead_changes: Counter[int] = attrs.Factory(Counter)
    held: Counter[bool] = attrs.Factory(Counter)  # whether the leader at half-way won

    def add(self, other: "Watched") -> None:
        for name in ("digests", "endings", "rules", "pieces", "places", "openings", "legal"):
            _add_within_limit(getattr(self, name), getattr(other, name))
        self.chosen.update({move: n for move, n in other.chosen.items() if move in self.legal})
        for ending, reason in other.reasons.items():
            if ending in self.endings and self.reasons.setdefault(ending, reason) != reason:
                self.reasons[ending] = ending
        self.judges += other.judges
        self.lead_changes += other.lead_changes
        self.held += other.held
        self.games += other.games


@attrs.define
class Sums:
    results: Counter[Winners] = attrs.Factory(Counter)
    lengths: Counter[int] = attrs.Factory(Counter)
    breadths: Counter[int] = attrs.Factory(Counter)  # by a game's mean choices, in tenths
    choices: int = 0
    payoffs: dict[int, Moments] = attrs.Factory(dict)  # by seat
    grades: Counter[str] = attrs.Factory(Counter)  # of a solver's wins
    samples: dict[object, Sample] = attrs.Factory(dict)  # the first game of each sort
    watched: Watched | None = None
    rungs: dict[int, Moments] = attrs.Factory(dict)  # the stronger level's points

    def add(self, other: "Sums") -> None:
        self.results += other.results
        self.lengths += other.lengths
        self.breadths += other.breadths
        self.choices += other.choices
        self.grades += other.grades
        for ours, theirs in ((self.payoffs, other.payoffs), (self.rungs, other.rungs)):
            for key, moments in theirs.items():
                ours[key] = ours.get(key, Moments()) + moments
        for sort, sample in other.samples.items():
            if len(self.samples) < _SAMPLES:
                self.samples.setdefault(sort, sample)
        if other.watched:
            self.watched = self.watched or Watched()
            self.watched.add(other.watched)


def _add_within_limit(ours: Counter[K], theirs: Counter[K]) -> None:
    """A key that is let in is let in at its first coming, so its count is whole."""
    for key, count in theirs.items():
        if key in ours or len(ours) < MOST_KEYS:
            ours[key] += count
