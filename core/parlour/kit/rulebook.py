"""What a patience is besides its piles: its pack, its goal, its pairs and its scoring."""

from collections.abc import Iterable
from typing import Self

from parlour._base.phrases import say
from parlour.kit.cards import Card, pack
from parlour.kit.piles import Piles
from parlour.kit.rules import Cloth, Rule, Spread

__all__ = ["CardsHome", "ClearTableau", "Goal", "Pairing", "Rulebook"]


class Goal:
    """`reason` ends a game that is won, and `sentence` is for the rules page."""

    reason = ""
    sentence = ""

    def tally(self, spread: Spread) -> tuple[int, str, int | None]:
        """The progress so far: a number, what it counts, and its target if it has one."""
        raise NotImplementedError

    def reached(self, spread: Spread) -> bool:
        value, _, target = self.tally(spread)
        return value >= target if target else not value


class CardsHome(Goal):
    """That many `cards` are on the foundations, with `spare` others left over."""

    def __init__(self, cards: int, spare: int = 0) -> None:
        self.cards, self.spare = cards, spare
        self.reason = say("every card is on the foundations")
        self.sentence = say("You win when every card is on the foundations.")
        if spare:
            self.reason = say("{cards} cards are home", cards=cards)
            self.sentence = say("You win when {cards} cards are home.", cards=cards)

    def tally(self, spread: Spread) -> tuple[int, str, int]:
        return sum(map(len, spread.group("f"))), say("home"), self.cards


class ClearTableau(Goal):
    """The game is won when the tableau is empty."""

    reason = say("the tableau is clear")
    sentence = say("You win when the tableau is clear.")

    def tally(self, spread: Spread) -> tuple[int, str, None]:
        return sum(map(len, spread.group("t"))), say("left", sense="cards"), None


class Pairing(Rule):
    """Two exposed cards that go together leave the table in one move."""

    def matches(self, one: Card, other: Card) -> bool:
        raise NotImplementedError

    def near(self, one: str, other: str) -> bool:
        """Whether the cards of these two piles may be paired at all."""
        return True

    def discard(self, cloth: Cloth, one: str, other: str) -> None:
        cloth.move(one, "f1")
        cloth.move(other, "f1")


class Rulebook(list[Piles]):
    """What `pile_groups` may return in place of a plain list, to say more than the piles can.

    `cards` are shuffled in the order given. By default there is a pack to four foundations, and the
    goal is to fill them or, with none, to clear the tableau. The `unused` cards leave during the
    deal. `points` are those at the start, and for each card home.
    """

    def __init__(
        self,
        groups: Iterable[Piles],
        *,
        cards: Iterable[Card] | None = None,
        unused: Iterable[Card] = (),
        goal: Goal | None = None,
        pairing: Pairing | None = None,
        points: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(groups)
        homes = sum(len(group.ids) for group in self if group.prefix == "f")
        if cards is None and homes % 4:
            raise ValueError(f"there are four foundations to a pack, so there cannot be {homes}")
        self.cards = tuple(pack(homes // 4 or 1) if cards is None else cards)
        self.unused, self.pairing, self.points = tuple(unused), pairing, points
        self.goal = goal or (CardsHome(len(self.cards)) if homes else ClearTableau())

    def adding(self, prefix: str, *rules: Rule) -> Self:
        """Give the piles of one kind more rules."""
        self[:] = [g.with_rules(*g.rules, *rules) if g.prefix == prefix else g for g in self]
        return self

    def replacing(self, prefix: str, kind: type[Rule], rule: Rule) -> Self:
        """Give the piles of one kind this rule, in place of theirs of that class."""
        for index, group in enumerate(self):
            if group.prefix == prefix:
                self[index] = group.with_rules(
                    *(rule if isinstance(old, kind) else old for old in group.rules)
                )
        return self
