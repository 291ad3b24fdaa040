"""Cards as the numbers 0 to 51, rank by rank, and sets of them as the bits of an integer."""

import numpy as np

from parlour.kit.cards import SUITS, Card
from parlour.kit.kernels import kernel

# No kernel here allocates, and counting references to its arrays would halve its speed.
compiled = kernel(_nrt=False)

PACK = (1 << 52) - 1
ACES = 0b1111
CLUBS = PACK // ACES

# The powers of two below 2^66 all differ modulo 67.
_CARD_OF_REMAINDER = np.zeros(67, np.uint8)
_CARD_OF_REMAINDER[[(1 << card) % 67 for card in range(52)]] = range(52)
_SUIT_NUMBERS = {suit: number for number, suit in enumerate(SUITS)}


def number(card: Card) -> int:
    return 4 * (card.rank - 1) + _SUIT_NUMBERS[card.suit]


@compiled
def first(cards: int) -> int:
    """The lowest card of a set that is not empty."""
    return int(np.int64(_CARD_OF_REMAINDER[np.uint64(cards & -cards) % np.uint64(67)]))


@compiled
def size(cards: int) -> int:
    count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


@compiled
def has(cards: int, card: int) -> bool:
    return cards >> card & 1 != 0


@compiled
def raised(cards: int, ranks: int) -> int:
    """The cards that many ranks higher in the same suits, ace after king."""
    return (cards << 4 * ranks | cards >> 52 - 4 * ranks) & PACK


@compiled
def scrambled(value: int) -> int:
    """A 32-bit hash."""
    value *= 0x2545F4914F6CDD1D
    return (value ^ value >> 29) * 0x5851F42D4C957F2D >> 32 & 0xFFFFFFFF
