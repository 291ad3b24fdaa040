"""Foundations that do not simply rise."""

from itertools import pairwise

import attrs

from parlour._base.phrases import counted, joined, say
from parlour._base.text import clause
from parlour.kit._piles.building import neighbours
from parlour.kit._piles.card_names import a_card
from parlour.kit._piles.rising import IN_SUITS
from parlour.kit.cards import ACE, SUITS, Card, Cards, rank_name
from parlour.kit.rules import Attempt, Build, Condition, Guarantee, Rise, Spread

__all__ = ["Discards", "Outranked", "Seeping", "SuitShare", "UpOrDown", "WholeSuit"]


class _Unmarked(Rise):
    def caption(self, spread: Spread) -> str:
        return ""

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        return clause(self.sentence)


@attrs.frozen(kw_only=True)
class UpOrDown(_Unmarked):
    """Any card starts it, and then it is built on as a tableau pile would be."""

    guarantees = Guarantee.ALIKE
    branches = True

    build: Build

    @property
    def sentence(self) -> str:
        suit = IN_SUITS[self.build.suit]
        words = say("A foundation is built up or down, {suit}, turning at will.", suit=suit)
        return joined(" ", [words, neighbours(self.build.ranks, self.build.wrap)])

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(cards) == 1 and self.build.takes(pile, cards, spread)

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        if len(cards) > 1:
            return say("cards go to a foundation one at a time")
        return self.build.refusal(pile, cards, spread)


@attrs.frozen(kw_only=True)
class WholeSuit(_Unmarked):
    """A whole suit in descending order goes home in one move. With `wrap` it may start anywhere."""

    guarantees = Guarantee.ALIKE

    wrap: bool = False

    @property
    def at_once(self) -> int:
        return len(self.order)

    @property
    def sentence(self) -> str:
        if self.wrap:
            return say(
                "A whole suit in descending order goes home together, whichever card it starts at."
            )
        high, low = rank_name(self.order[-1]), rank_name(self.order[0])
        return say(
            "A whole suit, in order from {high} down to {low}, goes home together.",
            high=high,
            low=low,
        )

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return not pile and is_whole_suit(cards, self.order, self.wrap)


def is_whole_suit(cards: Cards, ranks: tuple[int, ...], wrap: bool = False) -> bool:
    build = Build("down", "same", wrap, ranks=ranks)
    return len(cards) == len(ranks) and all(
        under.face_up and build.follows(under, card) for under, card in pairwise(cards)
    )


@attrs.frozen(kw_only=True)
class Discards(_Unmarked):
    """Where pairs go. Only a card of the rank `alone` goes there by itself."""

    guarantees = Guarantee.ALIKE

    alone: int | None = None

    @property
    def sentence(self) -> str:
        if self.alone is None:
            return say("Cards leave only in pairs.")
        return say("Only {card} leaves by itself.", card=a_card(self.alone))

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(cards) == 1 and cards[0].rank == self.alone


@attrs.frozen
class Outranked(_Unmarked, Condition):
    """A card may be discarded while a higher one of its suit shows, as in Aces Up."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say(
            "A card leaves when a higher one of its suit tops another pile, aces being highest."
        )

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(cards) == 1

    def allows(self, attempt: Attempt) -> bool:
        card, spread = attempt.cards[0], attempt.spread
        tops = (pile[-1] for pile in spread.group("t") if pile and pile[-1].face_up)
        return any(top.suit == card.suit and _height(top) > _height(card) for top in tops)


def _height(card: Card) -> int:
    return 14 if card.rank == ACE else card.rank


@attrs.frozen
class Seeping(_Unmarked, Condition):
    """Ranks seep down from each foundation to the next."""

    @property
    def sentence(self) -> str:
        return say(
            "The first foundation takes its suit in any order. Each later one starts with"
            " the same rank as the first, then takes cards of its suit whose ranks the "
            "one before holds."
        )

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(cards) == 1 and (not pile or pile[0].suit == cards[0].suit)

    def allows(self, attempt: Attempt) -> bool:
        place, piles = int(attempt.target[1:]) - 1, attempt.spread.group("f")
        above = piles[place - 1] if piles[place] else piles[place - 1][:1]
        return not place or any(card.rank == attempt.cards[0].rank for card in above)

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        if not pile and (first := spread.group("f")[0]):
            return say("the next empty foundation starts with {card}", card=a_card(first[0].rank))
        if pile and pile[0].suit != cards[0].suit:
            return say("that foundation takes only {suit}", suit=SUITS[pile[0].suit])
        return say("the foundation before it must first hold {card}", card=a_card(cards[0].rank))


@attrs.frozen
class SuitShare(Condition):
    """No suit may start more than `most` foundations."""

    guarantees = Guarantee.ALIKE

    most: int = 1

    @property
    def sentence(self) -> str:
        return counted(
            self.most, "Each suit has one foundation.", "Each suit has {count} foundations."
        )

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        suits = (home[0].suit for home in spread.group("f") if home)
        return bool(pile) or sum(suit == cards[0].suit for suit in suits) < self.most
