"""Rules that narrow what a pile takes or gives, beyond its way of building."""

from itertools import pairwise

import attrs

from parlour._base.phrases import listed, say
from parlour.kit._piles.building import Build
from parlour.kit._piles.card_names import a_card
from parlour.kit._piles.rule import Attempt, Condition, Guarantee, Rule
from parlour.kit._piles.spread import Spread, kind_of
from parlour.kit.cards import SUITS, Card, Cards

_DOWN_IN_SUIT = Build("down", "same")


@attrs.frozen
class Only(Rule):
    """Only a card of these `suits`, such as `"HD"`, may be put here."""

    guarantees = Guarantee.ALIKE

    suits: str

    @property
    def sentence(self) -> str:
        return say("Only {suits} may be put here.", suits=listed(SUITS[s] for s in self.suits))

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return cards[0].suit in self.suits


@attrs.frozen
class OwnSuit(Condition):
    """Each pile in turn takes only clubs, spades, hearts or diamonds."""

    @property
    def sentence(self) -> str:
        return say("Each is for one suit: clubs, spades, hearts and diamonds, in that order.")

    def suit_of(self, id: str) -> str:
        return list(SUITS)[(int(id[1:]) - 1) % len(SUITS)]

    def allows(self, attempt: Attempt) -> bool:
        return attempt.cards[0].suit == self.suit_of(attempt.target)


@attrs.frozen(kw_only=True)
class NothingOn(Rule):
    """No card may be put on one of this `rank`, or else of this `suit`."""

    guarantees = Guarantee.ALIKE

    rank: int | None = None
    suit: str = ""

    @property
    def sentence(self) -> str:
        if self.rank:
            return say("Nothing may be played on {card}.", card=a_card(self.rank))
        return say("Nothing may be played on {suit}.", suit=SUITS[self.suit])

    def blocks(self, card: Card) -> bool:
        return card.rank == self.rank if self.rank else card.suit == self.suit

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return not (pile and self.blocks(pile[-1]))


@attrs.frozen
class OneCardToASpace(Rule):
    """An empty pile takes no run."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say("Only a single card may go into a space.")

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return bool(pile) or len(cards) == 1


@attrs.frozen
class KeepsDirection(Rule):
    """A pile goes on by the step between its first two cards."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say("Once a pile has two cards, it must go on in the same direction.")

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(pile) < 2 or cards[0].rank - pile[-1].rank == pile[1].rank - pile[0].rank


@attrs.frozen
class SuitOrRank(Rule):
    """In place of a `Build`: down in suit, or on the same rank."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say("A card goes on the next higher of its suit, or on any card of its own rank.")

    def follows(self, under: Card, card: Card) -> bool:
        return under.rank == card.rank or _DOWN_IN_SUIT.follows(under, card)

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return not pile or self.follows(pile[-1], cards[0])


@attrs.frozen
class RunsOrSets(Rule):
    """In place of `Runs`: a run down in suit moves whole, and so do cards of one rank."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say("Cards move together if they run down in one suit, or are all of one rank.")

    def gives(self, pile: Cards) -> int:
        def hold_together(cards: Cards) -> bool:
            is_run = all(_DOWN_IN_SUIT.follows(*pair) for pair in pairwise(cards))
            return cards[0].face_up and (is_run or len({card.rank for card in cards}) == 1)

        return max((n for n in range(1, len(pile) + 1) if hold_together(pile[-n:])), default=0)


@attrs.frozen
class WholeOrNothing(Condition):
    """From the tableau, it takes only a whole pile."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say("Cards go from one pile to another only as a whole pile.")

    def allows(self, attempt: Attempt) -> bool:
        whole = attempt.cards == attempt.spread.pile(attempt.source)
        return whole or kind_of(attempt.source) != "t"


@attrs.frozen
class ReservesFirst(Condition):
    """A space takes nothing from the waste while a reserve has a card."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say("The waste may fill a space only once the reserves are gone.")

    def allows(self, attempt: Attempt) -> bool:
        spread = attempt.spread
        filling = attempt.source == "waste" and not spread.pile(attempt.target)
        return not (filling and any(spread.group("r")))


@attrs.frozen
class AfterBase(Condition):
    """No card leaves, or is drawn, until a foundation has been started."""

    guarantees = Guarantee.ALIKE

    @property
    def sentence(self) -> str:
        return say("No card leaves here until the base is chosen.")

    def frees(self, spread: Spread, id: str, cards: Cards) -> bool:
        return any(spread.group("f"))

    def lets_draw(self, spread: Spread) -> bool:
        return any(spread.group("f"))
