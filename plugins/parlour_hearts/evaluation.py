"""A quick opinion of a hand, which is all that the lower levels have to go on."""

from parlour.kit.cards import ACE, Card, Cards


def height(card: Card) -> int:
    return 14 if card.rank == ACE else card.rank


def danger(card: Card, hand: Cards) -> float:
    """Roughly the points that a card will cost. Low cards of its suit shelter it."""
    shelter = sum(other.suit == card.suit and height(other) < 11 for other in hand)
    if card.suit == "S":
        queenly = {12: 7.0, 13: 4.0, 14: 4.5}.get(height(card), 0)
        return queenly / max(1, shelter - 1)
    exposure = max(0, height(card) - 5) / (1 + shelter / 2)
    return exposure * (0.4 if card.suit == "H" else 0.2)
