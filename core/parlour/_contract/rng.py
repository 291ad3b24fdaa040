"""The generator that games draw from. Its output never changes between releases."""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from parlour._base.errors import BadInput
from parlour._base.words import quoted

T = TypeVar("T")

LAST_DEAL = 10**20
LAST_MICROSOFT_DEAL = 32000


class Rng:
    """Random choices that follow from a seed. A whole number seeds it as that deal number does."""

    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._microsoft = isinstance(seed, int) and seed <= LAST_MICROSOFT_DEAL
        self._state = seed if isinstance(seed, int) else 0
        self._used = False

    @cached_property
    def _random(self) -> Callable[[], float]:
        # Python promises a stable sequence for `random()` alone, so all else is built on it.
        self._used = True
        return random.Random(self._seed).random

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        if self._microsoft and limit <= 2**15:
            self._used = True
            self._state = (214013 * self._state + 2531011) % 2**31
            return (self._state >> 16) % limit
        return int(self._random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        """One of the items."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a new order."""
        order = list(items)
        for i in range(len(order) - 1, 0, -1):
            j = self.below(i + 1)
            order[i], order[j] = order[j], order[i]
        return order


def move_rng(deal: int | None, index: int) -> Rng:
    """The generator for a game's move, counting from 0. A game from a board has no deal."""
    return Rng(f"{deal or 0}:{index}")


def was_used(rng: Rng) -> bool:
    return rng._used


def is_microsoft(rng: Rng) -> bool:
    """Whether this is one of Microsoft FreeCell's deals, whose pack starts in its own order."""
    return rng._microsoft


def random_deal() -> int:
    # Short enough to read out to a friend.
    return random.SystemRandom().randint(1, 999_999)


def deal_number(deal: object) -> int:
    """A deal number, from a number or its digits."""
    if isinstance(deal, str) and deal.strip().isdecimal() and len(deal) < 40:
        deal = int(deal)
    if type(deal) is not int or not 1 <= deal <= LAST_DEAL:
        raise BadInput(f"a deal is a whole number from 1 to 10^20, not {quoted(deal)}")
    return deal
