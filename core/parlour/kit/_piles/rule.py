"""The kinds of rule that a pile can have."""

from enum import Flag, auto
from typing import ClassVar, NamedTuple

from parlour._base.phrases import looked_up
from parlour._base.text import clause
from parlour._contract.rng import Rng
from parlour.kit._piles.spread import Cloth, Spread
from parlour.kit.cards import Cards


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
        return clause(looked_up(self.sentence))


class Attempt(NamedTuple):
    """A move that is being judged."""

    spread: Spread
    source: str
    target: str
    cards: Cards


class Condition(Rule):
    """A rule that needs to know which piles a move is between."""

    attracts: ClassVar[bool] = False  # whether a double-click sends a card that fits here

    def frees(self, spread: Spread, id: str, cards: Cards) -> bool:
        """Whether these top cards may leave the pile."""
        return True

    def allows(self, attempt: Attempt) -> bool:
        """Whether the cards may go on the attempt's target."""
        return True

    def lets_draw(self, spread: Spread) -> bool:
        """On a stock, whether it may be drawn from."""
        return True


class Upkeep(Rule):
    """Something that happens by itself after every move."""

    def tend(self, cloth: Cloth, ids: tuple[str, ...]) -> None:
        """Bring the piles that have this rule up to date."""
        raise NotImplementedError


class Dealing(Rule):
    """What `draw` does while the stock has cards."""

    def possible(self, spread: Spread) -> bool:
        return True

    def deal(self, cloth: Cloth) -> None:
        raise NotImplementedError


class Redealing(Rule):
    """What `redeal` does once the stock is empty."""

    def possible(self, spread: Spread) -> bool:
        return True

    def redeal(self, cloth: Cloth, rng: Rng) -> None:
        raise NotImplementedError
