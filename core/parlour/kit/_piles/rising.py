"""How a foundation grows, a card at a time."""

from itertools import pairwise

import attrs
from attrs.validators import in_

from parlour._base.phrases import joined, listed, say
from parlour.kit._piles.building import SUIT_RULES, suits_agree
from parlour.kit._piles.card_names import a_card, the_rank_of
from parlour.kit._piles.rule import Guarantee, Rule
from parlour.kit._piles.spread import Spread
from parlour.kit.cards import ALL_RANKS, RANKS, SUITS, Card, Cards

IN_SUITS = {
    "any": say("in any suit"),
    "same": say("in suit"),
    "alt": say("in alternate colours"),
    "colour": say("in colour"),
    "other": say("in any suit but its own"),
}


@attrs.frozen
class Rise(Rule):
    """A foundation takes `size` cards, whose ranks go round `order`. `suit` is as for `Build`.

    The base is the `ace`, `fixed` at the first of another order, `dealt`, or `chosen` in play.
    With `first`, it is chosen before any other move.
    """

    guarantees = Guarantee.BOTH
    branches = False  # whether two foundations that take a card may want different ones after it

    base: str = attrs.field(
        default="ace", validator=in_(("ace", "fixed", "dealt", "chosen", "first"))
    )
    suit: str = attrs.field(default="same", validator=in_(tuple(SUIT_RULES)))
    order: tuple[int, ...] = attrs.field(default=ALL_RANKS, kw_only=True)
    size: int = attrs.field(default=13, kw_only=True)

    @property
    def sentence(self) -> str:
        suit, order = IN_SUITS[self.suit], self.order
        if self.base in ("ace", "fixed") and (order, self.size) == (ALL_RANKS, 13):
            return say("Foundations rise {suit} from ace to king.", suit=suit)
        if self.base in ("ace", "fixed"):
            ranks = " ".join(_mark(rank) for rank in order[: self.size])
            built = say(
                "A foundation is built {suit}, in this order: {ranks}.", suit=suit, ranks=ranks
            )
            again = say("That goes round until it holds {size}.", size=self.size)
            return joined(" ", [built, again]) if self.size > len(order) else built
        start = {
            "dealt": say("The deal fixes the rank at which the foundations start."),
            "chosen": say(
                "The first card put on a foundation fixes the rank at which they all start."
            ),
            "first": say(
                "The first move must be to a foundation, and fixes the rank they start at."
            ),
        }[self.base]
        if (order, self.size) == (ALL_RANKS, 13):
            return joined(
                " ",
                [start, say("They rise {suit} through thirteen ranks, ace after king.", suit=suit)],
            )
        ranks = " ".join(_mark(rank) for rank in order)
        each = say(
            "Each takes {size} cards {suit}, going round this order: {ranks}.",
            size=self.size,
            suit=suit,
            ranks=ranks,
        )
        return joined(" ", [start, each])

    @property
    def at_once(self) -> int:
        """How many cards go to a foundation in one move."""
        return 1

    def start(self, spread: Spread) -> int | None:
        """The rank at which foundations start, or None while it is still to be chosen."""
        if self.base in ("ace", "fixed"):
            return self.order[0]
        return next((pile[0].rank for pile in spread.group("f") if pile), None)

    def caption(self, spread: Spread) -> str:
        """What is written on an empty foundation."""
        return _mark(base) if (base := self.start(spread)) else "?"

    def next_rank(self, pile: Cards) -> int | None:
        """The rank that a foundation wants next, once it has been started."""
        order = self.order
        if len(pile) >= self.size or pile[0].rank not in order:
            return None
        if order is ALL_RANKS:
            return pile[-1].rank % 13 + 1
        return order[(order.index(pile[0].rank) + len(pile)) % len(order)]

    def coming(self, pile: Cards) -> str:
        """The next few ranks that a started foundation wants, unless they are the obvious ones."""
        is_plain = all((a - b) % 13 in (1, 12) for a, b in pairwise(self.order))
        if type(self) is not Rise or (is_plain and self.size >= len(self.order)):
            return ""
        marks: list[str] = []
        while len(marks) < 4 and (rank := self.next_rank(pile)):
            pile, marks = (*pile, Card(rank, pile[-1].suit)), [*marks, _mark(rank)]
        return "\N{EN SPACE}".join(marks)

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        card = cards[0]
        if len(cards) > 1:
            return False
        if not pile:
            return self.start(spread) in (card.rank, None)
        return card.rank == self.next_rank(pile) and suits_agree(self.suit, pile[-1], card)

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        if len(cards) > 1:
            return say("cards go to a foundation one at a time")
        if not pile:
            return say("a foundation starts with {card}", card=a_card(self.start(spread) or 1))
        if (rank := self.next_rank(pile)) is None:
            return say("that foundation is complete")
        suits = [SUITS[s] for s in SUITS if suits_agree(self.suit, pile[-1], Card(rank, s))]
        card = a_card(rank) if self.suit == "any" else the_rank_of(rank, listed(suits, "or"))
        return say("the foundation needs {card} next", card=card)


def _mark(rank: int) -> str:
    return RANKS[rank - 1].replace("T", "10")
