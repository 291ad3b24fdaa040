"""A quick opinion of a hand, which is all that the lower levels have to go on."""

import math

from parlour.kit.cards import ACE, Card, Cards

_SIDE_HONOURS = {14: (0.95, 6), 13: (0.7, 5), 12: (0.3, 4)}  # the chance, and in how long a suit


def height(card: Card) -> int:
    return 14 if card.rank == ACE else card.rank


def likely_tricks(hand: Cards) -> float:
    """High cards that will not be trumped, long trumps, and spare trumps beside short suits."""
    suits = {suit: sorted(height(c) for c in hand if c.suit == suit) for suit in "SHDC"}
    spades = suits.pop("S")
    honours = [h for h in spades if h >= 12 and len(spades) > 14 - h]
    tricks, ruffs = len(honours) + 0.9 * max(0, len(spades) - max(3, len(honours))), 0.0
    for heights in suits.values():
        for high in heights:
            chance, longest = _SIDE_HONOURS.get(high, (0, 0))
            tricks += chance * (1 if 14 - high < len(heights) <= longest else 0.4)
        ruffs += 0.6 * max(0, len(hand) / 4 - 0.75 - len(heights))
    spare = min(3, len(spades)) - len(honours)
    return tricks + min(ruffs, spare) + 0.15 * spare


def chance_of(needed: float, likely: float, cards_left: int) -> float:
    """That so many more tricks are taken, where `likely` are expected."""
    if needed <= 0 or needed > cards_left:
        return needed <= 0
    return 1 / (1 + math.exp((needed - 0.5 - likely) * 5.5 / math.sqrt(cards_left)))
