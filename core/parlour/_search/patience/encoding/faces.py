"""The kit's cards as the kernel's faces."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from parlour._search.patience.data import ACES, DOWN
from parlour.kit.cards import SUITS, Card
from parlour.kit.rules import Build

CARDS = [Card(rank, suit) for rank in range(1, 14) for suit in SUITS]
_SUIT_NUMBERS = {suit: number for number, suit in enumerate(SUITS)}


def numbers(cards: Iterable[Card]) -> list[int]:
    """Each card's face, plus DOWN if it lies face down."""
    return [
        4 * rank - 4 + _SUIT_NUMBERS[suit] + (0 if face_up else DOWN)
        for rank, suit, _, face_up in cards
    ]


def of_rank(rank: int) -> int:
    return ACES << 4 * (rank - 1)


def those(test: Callable[[Card], object]) -> int:
    return sum(1 << face for face, card in enumerate(CARDS) if test(card))


def relation(test: Callable[[Card, Card], object]) -> list[int]:
    """For each face, the set of those that pass the test with it."""
    return [sum(1 << n for n, other in enumerate(CARDS) if test(card, other)) for card in CARDS]


def converse(sets: Iterable[int]) -> list[int]:
    """For each face, the set of those whose sets hold it."""
    rows = [int(each) for each in sets]
    return [sum((row >> face & 1) << n for n, row in enumerate(rows)) for face in range(52)]


@lru_cache(maxsize=256)
def guests_by(build: Build) -> tuple[int, ...]:
    """For each face, the set of those that may be built on it."""
    return tuple(relation(build.follows))
