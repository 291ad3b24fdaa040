"""The generator that games draw from. Its output never changes between releases."""

import random
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour._base.text import quoted

T = TypeVar("T")

# A number; Microsoft's shuffle for one past its first 32,000, such as "ms146692"; or a secret.
Deal = int | str

LAST_DEAL = 10**20
_LAST_SHARED_DEAL = 32000
_LAST_MICROSOFT_DEAL = 2**31 - 1
_SECRET = "secret-"


class Rng:
    """Random choices that follow from a seed. A whole number seeds it as that deal number does."""

    def __init__(self, seed: int | str, *, microsoft: bool = False) -> None:
        self.microsoft = microsoft or (isinstance(seed, int) and seed <= _LAST_SHARED_DEAL)
        self.used = False
        self._seed = seed
        self._state = seed if isinstance(seed, int) else 0

    @cached_property
    def _random(self) -> Callable[[], float]:
        # Python promises a stable sequence for `random()` alone, so all else is built on it.
        self.used = True
        return random.Random(self._seed).random

    def afresh(self) -> "Rng":
        """Another that will make the same choices from the beginning."""
        return Rng(self._seed, microsoft=self.microsoft)

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        if self.microsoft and limit <= 2**15:
            self.used = True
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


def deal_rng(deal: Deal) -> Rng:
    if isinstance(deal, int) or is_secret(deal):
        return Rng(deal)
    return Rng(int(deal[2:]), microsoft=True)


def move_rng(deal: Deal | None, index: int) -> Rng:
    """The generator for a game's move, counting from 0. A game from a board has no deal."""
    return Rng(f"{deal or 0}:{index}")


def random_deal() -> int:
    # Short enough to read out to a friend.
    return random.SystemRandom().randint(1, 999_999)


def secret_deal() -> str:
    """One that nobody could find by dealing every number until their own hand came up."""
    return f"{_SECRET}{random.SystemRandom().getrandbits(128):032x}"


def is_secret(deal: object) -> bool:
    return isinstance(deal, str) and bool(re.fullmatch(_SECRET + "[0-9a-f]{32}", deal))


def read_deal(deal: object) -> Deal:
    """A deal, from a number or as people write one. `today` is the date, as 20270131."""
    if is_secret(deal):
        return str(deal)
    if isinstance(deal, str) and deal.strip().lower() == "today":
        return int(time.strftime("%Y%m%d"))
    found = re.fullmatch(r"\s*(ms|)(\d{1,40})\s*", deal, re.I) if isinstance(deal, str) else None
    number = int(found[2]) if found else deal
    microsoft = bool(found and found[1])
    last = _LAST_MICROSOFT_DEAL if microsoft else LAST_DEAL
    if type(number) is not int or not 1 <= number <= last:
        allowed = say(
            "a whole number from 1 to 10^20, or ms1 to ms{last}", last=_LAST_MICROSOFT_DEAL
        )
        raise BadInput("a deal is {allowed}, not {deal}", allowed=allowed, deal=quoted(deal))
    return f"ms{number}" if microsoft and number > _LAST_SHARED_DEAL else number


def deal_after(deal: Deal, steps: int) -> Deal:
    if is_secret(deal):
        return f"{_SECRET}{(int(str(deal).removeprefix(_SECRET), 16) + steps) % 2**128:032x}"
    return read_deal(deal + steps if isinstance(deal, int) else f"ms{int(deal[2:]) + steps}")


def deal_range(text: str) -> tuple[Iterator[Deal], int]:
    """The deals that `617`, `1-500` or `ms1-500` stands for, and how many they are."""
    found = re.fullmatch(r"\s*(ms|)(\d{1,40})\s*(?:-|–|\.\.)\s*(ms|)(\d{1,40})\s*", text, re.I)
    if not found:
        return iter([read_deal(text)]), 1
    prefix, first, last = found[1] or found[3], int(found[2]), int(found[4])
    read_deal(f"{prefix}{first}"), read_deal(f"{prefix}{last}")
    if last < first:
        raise BadInput("a range of deals must go upwards, not {text}", text=text)
    return (read_deal(f"{prefix}{n}") for n in range(first, last + 1)), last - first + 1
