"""For an adviser that plays out guessed deals. Import it from `prepare`: numba is slow to load.

A set of cards is a whole number. Each suit has sixteen bits, from the two up to the ace.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour.kit.cards import SUITS, Card
from parlour.kit.kernels import kernel

__all__ = [
    "above",
    "below",
    "best_on_average",
    "card_set",
    "count",
    "highest",
    "lowest",
    "whole_suit",
]

_FIRST_BIT = {suit: 16 * index for index, suit in enumerate(SUITS)}
_SUIT = 2**13 - 1
_FEWEST_GUESSES, _MOST_GUESSES = 40, 400
_CLEAR = 3.0  # standard errors


def best_on_average(
    game: AnyGame, view: Any, rng: Rng, stop: Stop, worth: Callable[[Any, int], NDArray[Any]]
) -> int:
    """The index of the best plan. `worth(state, seed)` has each plan's value in a guessed state."""
    values = [worth(game.guess(view, rng), rng.below(2**31))]
    while len(values) < _MOST_GUESSES and not stop():
        values.append(worth(game.guess(view, rng), rng.below(2**31)))
        if len(values) % _FEWEST_GUESSES == 0 and _is_settled(np.array(values)):
            break
    return int(np.sum(values, axis=0).argmax())


def _is_settled(values: NDArray[Any]) -> bool:
    leads = values[:, [values.sum(axis=0).argmax()]] - values
    return bool((leads.mean(axis=0) >= _CLEAR * leads.std(axis=0) / len(values) ** 0.5).all())


def card_set(cards: Iterable[Card]) -> int:
    """The cards as the bits of one number."""
    return sum(1 << _FIRST_BIT[card.suit] + (card.rank - 2) % 13 for card in cards)


@kernel()
def count(cards: int) -> int:
    """How many cards a set has."""
    found = 0
    while cards:
        cards &= cards - 1
        found += 1
    return found


@kernel()
def lowest(cards: int) -> int:
    """The set of the lowest card alone, or an empty one."""
    return cards & -cards


@kernel()
def highest(cards: int) -> int:
    """The set of the highest card alone, or an empty one."""
    for shift in (1, 2, 4, 8, 16, 32):
        cards |= cards >> shift
    return cards - (cards >> 1)


@kernel()
def whole_suit(card: int) -> int:
    """The set of all of a suit's cards."""
    suit = _SUIT
    while card > suit:
        suit <<= 16
    return suit


@kernel()
def above(card: int) -> int:
    """The higher cards of its suit."""
    return whole_suit(card) & -2 * card


@kernel()
def below(card: int) -> int:
    """The lower cards of its suit."""
    return whole_suit(card) & card - 1
