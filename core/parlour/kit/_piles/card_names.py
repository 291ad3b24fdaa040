"""Cards with their articles. Each court has its own, since many languages give it a gender."""

from parlour._base.phrases import say
from parlour.kit.cards import JOKERS, SUITS, Card

_PLAIN = {1: say("an ace"), 11: say("a jack"), 12: say("a queen"), 13: say("a king")}
_RED = {1: say("a red ace"), 11: say("a red jack"), 12: say("a red queen"), 13: say("a red king")}
_BLACK = {
    1: say("a black ace"),
    11: say("a black jack"),
    12: say("a black queen"),
    13: say("a black king"),
}


def a_card(rank: int, *, red: bool | None = None) -> str:
    """'a king', or given a colour 'a red 7'."""
    if red is None:
        return say("an 8") if rank == 8 else _PLAIN.get(rank) or say("a {number}", number=rank)
    if red:
        return _RED.get(rank) or say("a red {number}", number=rank)
    return _BLACK.get(rank) or say("a black {number}", number=rank)


def the_card(card: Card) -> str:
    """'the king of spades'."""
    if card.rank == JOKERS[0].rank:
        return say("the joker") if card.suit == JOKERS[0].suit else say("the little joker")
    return the_rank_of(card.rank, SUITS[card.suit]) if card.rank else say("the face-down card")


def the_rank_of(rank: int, suit: str) -> str:
    match rank:
        case 1:
            return say("the ace of {suit}", suit=suit)
        case 11:
            return say("the jack of {suit}", suit=suit)
        case 12:
            return say("the queen of {suit}", suit=suit)
        case 13:
            return say("the king of {suit}", suit=suit)
    return say("the {number} of {suit}", number=rank, suit=suit)
