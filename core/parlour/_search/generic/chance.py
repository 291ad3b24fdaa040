"""The generators that a search gives to `apply`. None of them knows the game's real rolls."""

import random
from collections.abc import Sequence
from typing import Any

from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng

Odds = list[tuple[Any, float]]  # states, each with its probability

_STRATIFIED = 12  # draws in one move


class Dice(Rng):
    """A quick generator. Clear `used` before a move to learn whether that move uses chance."""

    def __init__(self, seed: int) -> None:
        super().__init__("")
        self._source = random.Random(seed)
        self.fraction = self._source.random

    def restart(self, seed: int) -> None:
        self._source.seed(seed)

    def below(self, limit: int) -> int:
        self.used = True
        return int(self.fraction() * limit)


class _TooMany(BaseException):
    """No `Exception`, which the game might catch."""


class _Counted(Rng):
    """Makes each run of draws in turn, as an odometer does."""

    def __init__(self, most: int) -> None:
        super().__init__("")
        self._most, self._drawn, self.ways = most, 0, 1
        self._wheels: list[list[int]] = []  # each draw's value and limit

    def below(self, limit: int) -> int:
        self.ways *= max(limit, 1)
        if self.ways > self._most:
            raise _TooMany
        if self._drawn == len(self._wheels):
            self._wheels.append([0, limit])
        self._drawn += 1
        return self._wheels[self._drawn - 1][0]

    def advance(self) -> bool:
        wheels, self._drawn, self.ways = self._wheels, 0, 1
        while wheels and wheels[-1][0] + 1 >= wheels[-1][1]:
            wheels.pop()
        if wheels:
            wheels[-1][0] += 1
        return bool(wheels)


class _Loaded(Rng):
    """Its first draws are given, as fractions of their limits."""

    def __init__(self, fractions: Sequence[float]) -> None:
        super().__init__(str(fractions[0]))
        self._fractions = list(fractions)

    def below(self, limit: int) -> int:
        return int(self._fractions.pop() * limit) if self._fractions else super().below(limit)


def every_result(game: AnyGame, state: Any, move: Any, most: int) -> Odds | None:
    """All that a move may lead to, unless chance can fall in more than `most` ways."""
    counted, odds = _Counted(most), dict[Any, float]()
    try:
        while True:
            after = game.apply(state, move, counted)
            odds[after] = odds.get(after, 0.0) + 1 / counted.ways
            if not counted.advance():
                return list(odds.items())
    except _TooMany:
        return None


class Samples:
    """Evenly spread throws. Rival moves get the same ones, so luck does not choose between them."""

    def __init__(self, rng: Rng) -> None:
        self._random = random.Random(rng.below(2**40))
        self._throws: dict[tuple[int, int], list[tuple[float, ...]]] = {}

    def results(self, game: AnyGame, state: Any, move: Any, count: int, ply: int = 0) -> Odds:
        if (count, ply) not in self._throws:
            draws = [self._spread(count) for _ in range(_STRATIFIED)]
            self._throws[count, ply] = list(zip(*draws, strict=True))
        odds: dict[Any, float] = {}
        for fractions in self._throws[count, ply]:
            after = game.apply(state, move, _Loaded(fractions))
            odds[after] = odds.get(after, 0.0) + 1 / count
        return list(odds.items())

    def _spread(self, count: int) -> list[float]:
        strata = self._random.sample(range(count), count)
        return [(stratum + self._random.random()) / count for stratum in strata]
