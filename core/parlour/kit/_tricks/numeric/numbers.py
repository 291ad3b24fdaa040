"""Cards, trumps and scoring as whole numbers, which both the table and compiled search read.

A *card* is a number from 0 to 53, suit by suit and then the jokers, and a set of cards is the bits
of an integer. A *mode* is the trump suit's number, or `NO_TRUMPS` or `MISERE`. In each mode a card
has a *group*: its suit's number, or `TRUMP`.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from parlour.kit.cards import JOKERS, SUITS, Card, pack

CARDS = (*pack(), *JOKERS)
NONE = -1
NO_TRUMPS, MISERE, MODES = 4, 5, 6
TRUMP = 4
_NUMBERS = {card[:2]: number for number, card in enumerate(CARDS)}

# The values of the words that are phrases, in their order there.
ALWAYS, NEVER, ONCE_STOCK_IS_GONE = range(3)  # play.follow
NO_DUTY, FULL_DUTY, PART_DUTY = range(3)  # play.must_trump and play.must_beat
NO_MOON, MOON_ADDS, MOON_SUBTRACTS = range(3)
BY_TRICKS, BY_CARDS, BY_BIDS, BY_CONTRACT, BY_BID_VALUE = range(5)
BY_HONOURS, BY_CARD_CONTRACT, BY_RACE, BY_GAME_VALUE = range(5, 9)

# At the table these are `Numbers` and `Counts`, and in search records with the same fields.
Rules: TypeAlias = Any
Tally: TypeAlias = Any


def number_of(card: Card) -> int:
    return _NUMBERS[card[:2]]


def set_of(cards: Iterable[Card]) -> int:
    """Concealed cards are left out."""
    return sum({1 << _NUMBERS[card[:2]] for card in cards if card.rank})


def mode_of(suit: str) -> int:
    return list(SUITS).index(suit) if suit in SUITS else NO_TRUMPS
