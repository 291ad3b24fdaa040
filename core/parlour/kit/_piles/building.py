"""How cards go on one another in the tableau, and how many move at once."""

from functools import cache, cached_property

import attrs
from attrs.validators import in_

from parlour._base.phrases import counted, joined, listed, looked_up, say
from parlour._base.text import capitalised
from parlour.kit._piles.card_names import a_card, the_card
from parlour.kit._piles.rule import Guarantee, Rule
from parlour.kit._piles.spread import Spread
from parlour.kit.cards import ALL_RANKS, SUITS, Card, Cards, rank_name

SUIT_RULES = {
    "any": say("any suit"),
    "same": say("the same suit"),
    "alt": say("the other colour"),
    "colour": say("the same colour"),
    "other": say("any other suit"),
}
BELOW_BASE = say("one below the base")
_RANK_NAMED = {rank_name(rank): rank for rank in ALL_RANKS}
_SIGNS = {
    "down": (-1,),
    "up": (1,),
    "both": (-1, 1),
    "level": (0,),
    "none": (),
    "any": range(-12, 13),
}


def suits_agree(rule: str, under: Card, card: Card) -> bool:
    if rule == "any":
        return True
    if rule in ("same", "other"):
        return (under.suit == card.suit) == (rule == "same")
    return (under.red == card.red) == (rule == "colour")


@attrs.frozen
class Build(Rule):
    """How cards go on one another, by `step` places among the pack's `ranks`.

    The direction is `down`, `up`, `both`, `level`, `any` or `none`. The suit is `any`, the `same`,
    `alt` for the other colour, `colour` for the same one, or `other`.
    """

    guarantees = Guarantee.BOTH

    direction: str = attrs.field(default="down", validator=in_(tuple(_SIGNS)))
    suit: str = attrs.field(default="any", validator=in_(tuple(SUIT_RULES)))
    wrap: bool = False
    step: int = attrs.field(default=1, kw_only=True)
    ranks: tuple[int, ...] = attrs.field(default=ALL_RANKS, kw_only=True)

    @property
    def sentence(self) -> str:
        if self.direction == "none":
            return say("These piles are never built on.")
        if (self.direction, self.suit) == ("any", "any"):
            return say("Any card goes on any other.")
        wraps = self.wrap and self.direction not in ("level", "any")
        return joined(" ", [self._placing, neighbours(self.ranks, True) if wraps else ""])

    @property
    def _placing(self) -> str:
        suit = SUIT_RULES[self.suit]
        match self.direction:
            case "down":
                return counted(
                    self.step,
                    "A card goes on a pile whose top card is one rank higher, of {suit}.",
                    "A card goes on a pile whose top card is {count} ranks higher, of {suit}.",
                    suit=suit,
                )
            case "up":
                return counted(
                    self.step,
                    "A card goes on a pile whose top card is one rank lower, of {suit}.",
                    "A card goes on a pile whose top card is {count} ranks lower, of {suit}.",
                    suit=suit,
                )
            case "both":
                return counted(
                    self.step,
                    "A card goes on a pile whose top card is one rank higher or lower, of {suit}.",
                    "A card goes on a pile whose top card is {count} ranks higher or lower,"
                    " of {suit}.",
                    suit=suit,
                )
            case "level":
                return say(
                    "A card goes on a pile whose top card is the same rank, of {suit}.", suit=suit
                )
        return say("A card goes on a pile whose top card is any rank, of {suit}.", suit=suit)

    def follows(self, under: Card, card: Card) -> bool:
        """Whether the card may lie directly on the one under it."""
        return (under.rank, card.rank) in self._neighbours and suits_agree(self.suit, under, card)

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return not pile or self.follows(pile[-1], cards[0])

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        if self.direction == "none":
            return super().refusal(pile, cards, spread)
        card = cards[0]
        hosts = [Card(r, s) for r in self.ranks for s in SUITS if self.follows(Card(r, s), card)]
        ranks = list(dict.fromkeys(host.rank for host in hosts))
        if not hosts:
            return say("{card} goes on no other card", card=a_card(card.rank))
        own, wanted = a_card(card.rank), list(map(a_card, ranks))
        if self.suit == "other":
            return say(
                "{card} goes only on {hosts} of another suit",
                card=the_card(card),
                hosts=listed(wanted, "or"),
            )
        if self.suit == "same":
            own, wanted = the_card(card), [the_card(Card(rank, card.suit)) for rank in ranks]
        elif self.suit != "any":
            own = a_card(card.rank, red=card.red)
            wanted = [a_card(rank, red=hosts[0].red) for rank in ranks]
        return say("{card} goes only on {hosts}", card=own, hosts=listed(wanted, "or"))

    @cached_property
    def _neighbours(self) -> frozenset[tuple[int, int]]:
        return _rank_pairs(self.direction, self.wrap, self.step, self.ranks)


def neighbours(ranks: tuple[int, ...], wrap: bool) -> str:
    """A sentence on whether the ranks go round."""
    high, low = capitalised(rank_name(ranks[-1])), rank_name(ranks[0])
    return (
        say("{high} and {low} are neighbours.", high=high, low=low)
        if wrap
        else say("{high} and {low} are not neighbours.", high=high, low=low)
    )


@cache
def _rank_pairs(
    direction: str, wrap: bool, step: int, ranks: tuple[int, ...]
) -> frozenset[tuple[int, int]]:
    """Each rank with one that may lie on it."""
    return frozenset(
        (under, ranks[place % len(ranks)])
        for index, under in enumerate(ranks)
        for place in (index + sign * step for sign in _SIGNS[direction])
        if wrap or 0 <= place < len(ranks)
    )


@attrs.frozen
class Empty(Rule):
    """What an empty pile takes: `any` card, `none`, a rank by name, or `one below the base`."""

    guarantees = Guarantee.BOTH

    card: str = attrs.field(
        default="any", validator=in_(("any", "none", BELOW_BASE, *map(rank_name, ALL_RANKS)))
    )
    ranks: tuple[int, ...] = attrs.field(default=ALL_RANKS, kw_only=True)

    @property
    def sentence(self) -> str:
        return {
            "any": say("An empty pile takes any card."),
            "none": say("No card may be moved to an empty pile."),
            BELOW_BASE: say("An empty pile takes only the rank just below the foundations' first."),
        }.get(self.card, "") or say(
            "An empty pile takes only {card}.", card=a_card(_RANK_NAMED[self.card])
        )

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return bool(pile) or self.card == "any" or rank_name(cards[0].rank) == self._wanted(spread)

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        if (wanted := self._wanted(spread)) == "none":
            return say("an empty pile stays empty")
        return say("an empty pile takes only {card}", card=a_card(_RANK_NAMED[wanted]))

    def _wanted(self, spread: Spread) -> str:
        if self.card != BELOW_BASE:
            return self.card
        bases = (self.ranks.index(pile[0].rank) for pile in spread.group("f") if pile)
        return next((rank_name(self.ranks[base - 1]) for base in bases), "none")


@attrs.frozen
class Fixed(Rule):
    """A pile that holds at most `limit` cards from elsewhere, and may keep what it has."""

    guarantees = Guarantee.BOTH

    words: str
    limit: int | None = None
    keeps: bool = False

    @property
    def sentence(self) -> str:
        return looked_up(self.words)

    def gives(self, pile: Cards) -> int | None:
        return 0 if self.keeps else None

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return self.limit is None or len(pile) + len(cards) <= self.limit


@attrs.frozen
class Runs(Rule):
    """A properly built run moves whole; if `suited` or `coloured`, only when it is all alike."""

    guarantees = Guarantee.BOTH

    build: Build
    suited: bool = False
    coloured: bool = attrs.field(default=False, kw_only=True)

    @property
    def sentence(self) -> str:
        words = say("A properly built run moves as a whole.")
        if self.suited:
            words = say("A built run of one suit moves as a whole.")
        elif self.coloured:
            words = say("A built run of one colour moves as a whole.")
        one_way = say("A run and its target must all go the same way.")
        return joined(" ", [words, one_way]) if self.build.direction == "both" else words

    def gives(self, pile: Cards) -> int:
        count = 1
        while count < len(pile):
            under, card = pile[-count - 1], pile[-count]
            if not (under.face_up and self.build.follows(under, card)):
                break
            if (self.suited and under.suit != card.suit) or (
                self.coloured and under.red != card.red
            ):
                break
            if count > 1 and not self._one_way(under, card, pile[-count + 1]):
                break
            count += 1
        return count

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(cards) == 1 or not pile or self._one_way(pile[-1], *cards[:2])

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        return say("a run and its target must all go the same way")

    def _one_way(self, *three: Card) -> bool:
        if self.build.direction == "any":
            return True
        ranks = self.build.ranks
        first, second, third = (ranks.index(card.rank) for card in three)
        return (second - first) % len(ranks) == (third - second) % len(ranks)


@attrs.frozen
class Shortcut(Runs):
    """Cards move singly, but a run may go in one action if there is room to do it card by card."""

    guarantees = Guarantee.BOTH

    through_piles: bool = True

    @property
    def sentence(self) -> str:
        words = say(
            "Cards move one at a time. As a shortcut, a run goes in one move when there "
            "is room to move it card by card: one card, and one more for each free cell."
        )
        doubling = say("Each empty pile other than the target doubles that.")
        return joined(" ", [words, doubling]) if self.through_piles else words

    def room(self, pile: Cards, spread: Spread) -> int:
        spaces = spread.group("t").count(()) - (not pile) if self.through_piles else 0
        return (spread.group("c").count(()) + 1) << spaces

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(cards) == 1 or len(cards) <= self.room(pile, spread)

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        size, spaces = len(cards), (len(cards) - 1).bit_length()
        if spread.group("c"):
            room = self.room(pile, spread)
            return say(
                "moving {size} cards needs more space: there is room to move {room}",
                size=size,
                room=room,
            )
        if not self.through_piles:
            return say("cards move one at a time")
        if pile:
            return counted(
                spaces,
                "moving {size} cards needs 1 empty pile",
                "moving {size} cards needs {count} empty piles",
                size=size,
            )
        return counted(
            spaces,
            "moving {size} cards there needs 1 other empty pile",
            "moving {size} cards there needs {count} other empty piles",
            size=size,
        )
