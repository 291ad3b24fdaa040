"""Rules about where cards may come from, what may move together, and what lies in the way."""

from collections.abc import Mapping

import attrs

from parlour._base.phrases import counted, joined, listed, say
from parlour.kit._piles.card_names import a_card, the_card
from parlour.kit._piles.restrictions import (
    AfterBase,
    KeepsDirection,
    NothingOn,
    OneCardToASpace,
    Only,
    OwnSuit,
    ReservesFirst,
    RunsOrSets,
    SuitOrRank,
    WholeOrNothing,
)
from parlour.kit._piles.spread import kind_of
from parlour.kit.cards import ALL_RANKS, Card, Cards
from parlour.kit.rules import (
    Attempt,
    Build,
    Cloth,
    Condition,
    Guarantee,
    Rule,
    Runs,
    Spread,
    Upkeep,
)

__all__ = [
    "AfterBase",
    "AfterStock",
    "AnyGroup",
    "BaseFrom",
    "Covers",
    "From",
    "Gaps",
    "KeepsBase",
    "KeepsDirection",
    "Limit",
    "NothingOn",
    "OneCardToASpace",
    "Only",
    "OwnSuit",
    "ReservesFirst",
    "RunsOrSets",
    "Singly",
    "SuitOrRank",
    "WholeOrNothing",
    "WholePile",
]

PLACES = {
    "t": say("the tableau"),
    "f": say("the foundations"),
    "c": say("the cells"),
    "r": say("the reserves"),
    "stock": say("the stock"),
    "waste": say("the waste"),
}


@attrs.frozen
class AnyGroup(Rule):
    """Any face-up cards may move together, built or not."""

    guarantees = Guarantee.BOTH

    @property
    def sentence(self) -> str:
        return say("Any face-up card moves, with all that lie on it, whatever their order.")

    def gives(self, pile: Cards) -> int:
        return next((n for n, card in enumerate(reversed(pile)) if not card.face_up), len(pile))


@attrs.frozen
class WholePile(Runs, Condition):
    """A run moves only if it is the whole pile."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say("The top card of a pile moves, or the whole pile, but never a part of it.")

    def frees(self, spread: Spread, id: str, cards: Cards) -> bool:
        return len(cards) in (1, len(spread.pile(id)))

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        return say("a pile moves whole, or one card at a time")


@attrs.frozen
class Singly(Rule):
    """Cards come and go one at a time."""

    guarantees = Guarantee.BOTH

    @property
    def sentence(self) -> str:
        return say("Cards come and go one at a time.")

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(cards) == 1


@attrs.frozen
class Limit(Rule):
    """The pile holds at most that many cards."""

    guarantees = Guarantee.ALIKE

    most: int

    @property
    def sentence(self) -> str:
        return counted(
            self.most, "A pile holds only 1 card.", "A pile takes no card once it holds {count}."
        )

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(pile) + len(cards) <= self.most


@attrs.frozen
class From(Condition):
    """The piles take cards only from piles of these `kinds`, such as `waste` or `t`."""

    guarantees = Guarantee.ALIKE

    kinds: tuple[str, ...]

    @property
    def sentence(self) -> str:
        places = listed((PLACES[kind] for kind in self.kinds), "or")
        return say("Cards come here only from {places}.", places=places)

    def allows(self, attempt: Attempt) -> bool:
        return kind_of(attempt.source) in self.kinds


@attrs.frozen
class BaseFrom(Condition):
    """The card that fixes the foundations' rank comes from piles of this `kind`."""

    guarantees = Guarantee.BOTH

    kind: str

    @property
    def sentence(self) -> str:
        return say(
            "The first card on a foundation must come from {place}.", place=PLACES[self.kind]
        )

    def allows(self, attempt: Attempt) -> bool:
        return kind_of(attempt.source) == self.kind or any(attempt.spread.group("f"))


@attrs.frozen
class KeepsBase(Rule):
    """Only a foundation's first card records the rank that the deal chose."""

    guarantees = Guarantee.BOTH

    @property
    def sentence(self) -> str:
        return say("A foundation's first card never comes back.")

    def gives(self, pile: Cards) -> int | None:
        return 0 if len(pile) == 1 else None


@attrs.frozen
class AfterStock(Condition):
    """The piles take no card, or with `giving` give none, until the stock is empty."""

    guarantees = Guarantee.ALIKE

    giving: bool = False

    @property
    def sentence(self) -> str:
        if self.giving:
            return say("No card leaves here until the stock is empty.")
        return say("No card comes here until the stock is empty.")

    def frees(self, spread: Spread, id: str, cards: Cards) -> bool:
        return not (self.giving and any(spread.group("stock")))

    def allows(self, attempt: Attempt) -> bool:
        return self.giving or not any(attempt.spread.group("stock"))


@attrs.frozen
class Covers(Condition, Upkeep):
    """`by` gives the piles that must be empty before each covered pile is free."""

    by: Mapping[str, tuple[str, ...]] = attrs.field(hash=False)

    @property
    def sentence(self) -> str:
        if len(self.by) > 4:
            return say(
                "A card is free only once no other covers it. If face down, it then turns up."
            )
        return joined(
            " ",
            (
                say("{pile} is covered by {others}.", pile=pile, others=listed(others))
                for pile, others in self.by.items()
            ),
        )

    def frees(self, spread: Spread, id: str, cards: Cards) -> bool:
        return not any(spread.pile(other) for other in self.by.get(id, ()))

    def allows(self, attempt: Attempt) -> bool:
        return self.frees(attempt.spread, attempt.target, ())

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        return (
            say("{card} is covered", card=the_card(pile[-1]))
            if pile
            else say("that place is covered")
        )

    def tend(self, cloth: Cloth, ids: tuple[str, ...]) -> None:
        for i in ids:
            if not any(cloth[other] for other in self.by.get(i, ())):
                cloth.turn_up(i)


@attrs.frozen
class Gaps(Condition):
    """Single cards in rows of `columns`. A row starts with the first of `ranks`."""

    attracts = True

    columns: int
    ranks: tuple[int, ...] = ALL_RANKS

    @property
    def sentence(self) -> str:
        first, last = (a_card(self.ranks[end]) for end in (0, -1))
        return say(
            "A gap takes the next card up, in suit, from the one on its left. A gap at "
            "the start of a row takes {first}, and one after {last} or another gap takes "
            "nothing.",
            first=first,
            last=last,
        )

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return not pile

    def allows(self, attempt: Attempt) -> bool:
        place, card = int(attempt.target[1:]) - 1, attempt.cards[0]
        if not place % self.columns:
            return card.rank == self.ranks[0]
        left = attempt.spread.group("t")[place - 1]
        return bool(left) and self._follows(left[-1], card)

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        card = cards[0]
        if pile:
            return say("a card moves only into a gap")
        if card.rank == self.ranks[0]:
            return say("{card} goes only at the start of a row", card=a_card(card.rank))
        before = Card(self.ranks[self.ranks.index(card.rank) - 1], card.suit)
        return say(
            "{card} goes only just after {before}", card=the_card(card), before=the_card(before)
        )

    def in_order(self, row: tuple[Cards, ...]) -> int:
        """How many cards at the start of a row are in their final places."""
        for place, (pile, rank) in enumerate(zip(row, self.ranks, strict=False)):
            if not pile or (pile[-1].rank, pile[-1].suit) != (rank, row[0][-1].suit):
                return place
        return len(self.ranks)

    def _follows(self, left: Card, card: Card) -> bool:
        return Build("up", "same", ranks=self.ranks).follows(left, card)
