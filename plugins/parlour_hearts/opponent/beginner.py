"""The `easy` opponent: it keeps low and sheds its worst card, and counts nothing."""

from parlour import Rng
from parlour.kit.tricks import Round
from parlour_hearts.evaluation import height
from parlour_hearts.game import Hearts
from parlour_hearts.passing import worst_of

_NOTICED = 70  # of every hundred cards


def first_thought(game: Hearts, view: Round, rng: Rng) -> object:
    hand = view.hands[game.to_move(view)]
    if game.is_calling(view):
        return worst_of(hand, height)
    playable = game.playable(view, hand)
    cards = [card for card in playable if rng.below(100) < _NOTICED] or playable
    if view.trick.cards and cards[0].suit != view.trick.cards[0].suit:
        return max(cards, key=lambda card: (game.worth(card), height(card))).code
    return min(cards, key=height).code
