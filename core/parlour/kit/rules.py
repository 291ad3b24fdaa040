"""Rule objects: what a pile gives and takes, each with the sentence that says so."""

from enum import Flag, auto
from functools import cache
from typing import ClassVar, NamedTuple

import attrs
from attrs.validators import in_

from parlour._base.words import counted, listed
from parlour.kit.cards import ACE, KING, SUITS, Card, Cards, rank_name

__all__ = ["Build", "Empty", "Guarantee", "Rise", "Rule", "Spread"]


class Spread(NamedTuple):
    """A patience's state: the cards of each pile, bottom first, in the order of `ids`."""

    piles: tuple[Cards, ...]
    ids: tuple[str, ...]
    redeals: int = 0

    def pile(self, id: str) -> Cards:
        """The cards of one pile, such as `t1`."""
        return self.piles[self.ids.index(id)]

    def group(self, prefix: str) -> tuple[Cards, ...]:
        """The piles of one kind: `t`, `f`, `c` or `r`."""
        return self.piles[_span(self.ids, prefix)]


@cache
def _span(ids: tuple[str, ...], prefix: str) -> slice:
    found = [index for index, name in enumerate(ids) if name.rstrip("0123456789") == prefix]
    return slice(found[0], found[-1] + 1) if found else slice(0)


class Guarantee(Flag):
    """What search may assume of a rule or a kind of pile. A subclass must state it afresh."""

    NOTHING = 0
    ALIKE = auto()  # piles of one kind may change places without changing the game
    PATIENT = auto()  # it needs no card to stay away from home, unless to be built on
    BOTH = ALIKE | PATIENT


def guaranteed(part: object) -> Guarantee:
    stated = vars(type(part)).get("guarantees")
    return stated if isinstance(stated, Guarantee) else Guarantee.NOTHING


class Rule:
    """One rule of a pile. A move must satisfy every rule of its source and of its target."""

    guarantees: ClassVar[Guarantee] = Guarantee.NOTHING

    @property
    def sentence(self) -> str:
        """The rule, for the rules page."""
        return ""

    def gives(self, pile: Cards) -> int | None:
        """How many of its top cards may leave together. If no rule says, one may."""
        return None

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        """Whether the cards may go on the pile."""
        return True

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        """Why `takes` said no."""
        return self.sentence[:1].lower() + self.sentence[1:].rstrip(".")


_STEPS = {"down": (-1,), "up": (1,), "both": (-1, 1), "none": ()}


def _a(words: str) -> str:
    return f"{'an' if words[0] in 'a8' else 'a'} {words}"


@attrs.frozen
class Build(Rule):
    """How cards go on one another: `down`, `up`, `both` or `none`; `any`, `same` or `alt` suit."""

    guarantees = Guarantee.BOTH

    direction: str = attrs.field(default="down", validator=in_(tuple(_STEPS)))
    suit: str = attrs.field(default="any", validator=in_(("any", "same", "alt")))
    wrap: bool = False

    @property
    def sentence(self) -> str:
        if self.direction == "none":
            return "The tableau is never built on."
        rank = {"down": "higher", "up": "lower", "both": "higher or lower"}[self.direction]
        suit = {"any": "any suit", "same": "the same suit", "alt": "the other colour"}[self.suit]
        wrap = " Kings and aces are neighbours." if self.wrap else ""
        return f"A card goes on a pile whose top card is one rank {rank}, of {suit}.{wrap}"

    def follows(self, under: Card, card: Card) -> bool:
        """Whether the card may lie directly on the one under it."""
        step = card.rank - under.rank
        if self.wrap and abs(step) == 12:
            step = -step // 12
        if step not in _STEPS[self.direction]:
            return False
        if self.suit == "same":
            return under.suit == card.suit
        return self.suit == "any" or under.red != card.red

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return not pile or self.follows(pile[-1], cards[0])

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        if self.direction == "none":
            return super().refusal(pile, cards, spread)
        card = cards[0]
        hosts = [Card(r, s) for r in range(1, 14) for s in SUITS if self.follows(Card(r, s), card)]
        ranks = list(dict.fromkeys(rank_name(host.rank) for host in hosts))
        if not hosts:
            return f"{_a(rank_name(card.rank))} goes on no other card"
        if self.suit == "same":
            return f"the {card.name} goes only on the {listed(ranks, 'or')} of {SUITS[card.suit]}"
        own, other = ("red ", "black ") if card.red else ("black ", "red ")
        if self.suit == "any":
            own = other = ""
        wanted = listed((_a(other + rank) for rank in ranks), "or")
        return f"{_a(own + rank_name(card.rank))} goes only on {wanted}"


@attrs.frozen
class Empty(Rule):
    """What an empty pile takes: `any` card, a `king`, or `none`."""

    guarantees = Guarantee.BOTH

    card: str = attrs.field(default="any", validator=in_(("any", "king", "none")))

    @property
    def sentence(self) -> str:
        what = {"any": "takes any card", "king": "takes only a king", "none": "stays empty"}
        return f"An empty pile {what[self.card]}."

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return bool(pile) or self.card == "any" or (self.card == "king" and cards[0].rank == KING)


@attrs.frozen
class Rise(Rule):
    """How a foundation grows: from the `ace` or a `chosen` rank, in the `same` suit or `any`.

    With the base `first`, it is chosen before any other move.
    """

    guarantees = Guarantee.BOTH

    base: str = attrs.field(default="ace", validator=in_(("ace", "chosen", "first")))
    suit: str = attrs.field(default="same", validator=in_(("same", "any")))

    @property
    def sentence(self) -> str:
        suit = "in suit" if self.suit == "same" else "in any suit"
        if self.base == "ace":
            return f"Foundations rise {suit} from ace to king."
        first = " That must be the first move." if self.base == "first" else ""
        return (
            f"The first card put on a foundation fixes the rank at which they all start.{first} "
            f"They rise {suit} through thirteen ranks, ace after king."
        )

    def start(self, spread: Spread) -> int | None:
        """The rank at which foundations start, or None while it is still to be chosen."""
        if self.base == "ace":
            return ACE
        return next((pile[0].rank for pile in spread.group("f") if pile), None)

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        card = cards[0]
        if len(cards) > 1:
            return False
        if not pile:
            return self.start(spread) in (card.rank, None)
        top = pile[-1]
        in_order = card.rank == top.rank % 13 + 1 and len(pile) < 13
        return in_order and (card.suit == top.suit or self.suit == "any")

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        if len(cards) > 1:
            return "cards go to a foundation one at a time"
        if not pile:
            return f"a foundation starts with {_a(rank_name(self.start(spread) or ACE))}"
        if len(pile) == 13:
            return "that foundation is complete"
        wanted = Card(pile[-1].rank % 13 + 1, pile[-1].suit)
        name = f"the {wanted.name}" if self.suit == "same" else _a(rank_name(wanted.rank))
        return f"the foundation needs {name} next"


@attrs.frozen
class Fixed(Rule):
    """A pile that holds at most `limit` cards from elsewhere, and may keep what it has."""

    guarantees = Guarantee.BOTH

    words: str
    limit: int | None = None
    keeps: bool = False

    @property
    def sentence(self) -> str:
        return self.words

    def gives(self, pile: Cards) -> int | None:
        return 0 if self.keeps else None

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return self.limit is None or len(pile) + len(cards) <= self.limit


@attrs.frozen
class Runs(Rule):
    """A properly built run moves whole; if `suited`, only when it is of one suit."""

    guarantees = Guarantee.BOTH

    build: Build
    suited: bool = False

    @property
    def sentence(self) -> str:
        kind = "A built run of one suit" if self.suited else "A properly built run"
        way = ", if it and its target all go one way" if self.build.direction == "both" else ""
        return f"{kind} moves as a whole{way}."

    def gives(self, pile: Cards) -> int:
        count = 1
        while count < len(pile):
            under, card = pile[-count - 1], pile[-count]
            if not (under.face_up and self.build.follows(under, card)):
                break
            if self.suited and under.suit != card.suit:
                break
            if count > 1 and _step(under, card) != _step(card, pile[-count + 1]):
                break
            count += 1
        return count

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(cards) == 1 or not pile or _step(pile[-1], cards[0]) == _step(*cards[:2])

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        return "a run and its target must all go the same way"


def _step(under: Card, card: Card) -> int:
    return (card.rank - under.rank) % 13


@attrs.frozen
class Shortcut(Runs):
    """Cards move singly, but a run may go in one action if there is room to do it card by card."""

    guarantees = Guarantee.BOTH

    through_piles: bool = True

    @property
    def sentence(self) -> str:
        words = (
            "Cards move one at a time. As a shortcut, a run goes in one move when there is room "
            "to move it card by card: one card, and one more for each free cell."
        )
        doubling = "Each empty pile other than the target doubles that."
        return f"{words} {doubling}" if self.through_piles else words

    def room(self, pile: Cards, spread: Spread) -> int:
        spaces = spread.group("t").count(()) - (not pile) if self.through_piles else 0
        return (spread.group("c").count(()) + 1) << spaces

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        return len(cards) == 1 or len(cards) <= self.room(pile, spread)

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        moving = f"moving {len(cards)} cards"
        if spread.group("c"):
            return f"{moving} needs more space: there is room to move {self.room(pile, spread)}"
        if not self.through_piles:
            return "cards move one at a time"
        spaces = (len(cards) - 1).bit_length()
        if pile:
            one, many = "{moving} needs 1 empty pile", "{moving} needs {count} empty piles"
        else:
            one = "{moving} there needs 1 other empty pile"
            many = "{moving} there needs {count} other empty piles"
        return counted(spaces, one, many, moving=moving)
