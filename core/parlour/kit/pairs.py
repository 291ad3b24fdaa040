"""Cards that leave two at a time."""

import attrs
from attrs.validators import in_

from parlour._base.phrases import joined, say
from parlour.kit._piles.card_names import a_card, the_card
from parlour.kit._piles.spread import kind_of
from parlour.kit.cards import ALL_RANKS, SUITS, Card, Cards
from parlour.kit.rulebook import Pairing
from parlour.kit.rules import Spread

__all__ = ["Pairs"]


@attrs.frozen
class Pairs(Pairing):
    """Cards pair by `rank`, by `suit`, or by a sum given as a number.

    In a tableau of that many `columns` they may have to be `touching`, or `in line`. With
    `courts`, two court cards of one rank pair too.
    """

    match: str | int = "rank"
    within: str = attrs.field(
        default="anywhere", validator=in_(("anywhere", "touching", "in line"))
    )
    columns: int = 1
    courts: bool = attrs.field(default=False, kw_only=True)

    @property
    def sentence(self) -> str:
        words = {
            "rank": say("Two free cards of the same rank leave together."),
            "suit": say("Two free cards of the same suit leave together."),
        }.get(str(self.match))
        words = words or (
            say(
                "Two free cards that add up to {match} leave together. An ace is 1, a jack "
                "11, a queen 12 and a king 13.",
                match=self.match,
            )
        )
        if self.courts:
            words = joined(" ", [words, say("So do two court cards of one rank.")])
        return {
            "anywhere": words,
            "touching": joined(
                " ", [words, say("In the tableau they must touch, at a side or a corner.")]
            ),
            "in line": joined(
                " ", [words, say("In the tableau they must be in one row or one column.")]
            ),
        }[self.within]

    def matches(self, one: Card, other: Card) -> bool:
        if self.courts and one.rank == other.rank > 10:
            return True
        if isinstance(self.match, int):
            return one.rank + other.rank == self.match
        return one.rank == other.rank if self.match == "rank" else one.suit == other.suit

    def near(self, one: str, other: str) -> bool:
        if self.within == "anywhere" or {kind_of(one), kind_of(other)} != {"t"}:
            return True
        first, second = (divmod(int(i[1:]) - 1, self.columns) for i in (one, other))
        apart = [abs(a - b) for a, b in zip(first, second, strict=True)]
        return max(apart) == 1 if self.within == "touching" else min(apart) == 0

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        card = cards[0]
        if self.matches(card, pile[-1]):
            if self.within == "touching":
                return say("those cards do not touch")
            return say("those cards are not in one row or column")
        if self.match == "suit":
            return say(
                "{card} pairs only with other {suit}", card=the_card(card), suit=SUITS[card.suit]
            )
        own = a_card(card.rank)
        for rank in ALL_RANKS:
            if self.matches(card, Card(rank, card.suit)):
                return say("{card} pairs only with {other}", card=own, other=a_card(rank))
        return say("{card} pairs with no other card", card=own)
