"""Goals that are met on the tableau."""

import attrs

from parlour._base.phrases import say
from parlour.kit.conditions import Gaps
from parlour.kit.homes import is_whole_suit
from parlour.kit.rulebook import CardsHome, ClearTableau, Goal
from parlour.kit.rules import Spread

__all__ = ["CardsHome", "ClearTableau", "RowsInOrder", "StandAlone", "WholeSuits"]


class StandAlone(CardsHome):
    """The cards are home, and the `spare` ones have been parted, one to a pile."""

    def __init__(self, cards: int, spare: int) -> None:
        super().__init__(cards, spare)
        self.reason = say(
            "{cards} cards are home, and each that is left has a pile to itself", cards=cards
        )
        self.sentence = say(
            "You win when {cards} cards are home, and each that is left has a pile to itself.",
            cards=cards,
        )

    def reached(self, spread: Spread) -> bool:
        return super().reached(spread) and all(len(pile) < 2 for pile in spread.group("t"))


@attrs.frozen
class RowsInOrder(Goal):
    """The game is won when each row is one suit, in rising order."""

    reason = say("every row is in order")
    sentence = say("You win when each row is one suit, in rising order from its start.")

    gaps: Gaps

    def tally(self, spread: Spread) -> tuple[int, str, int]:
        piles, width = spread.group("t"), self.gaps.columns
        rows = [piles[first : first + width] for first in range(0, len(piles), width)]
        return sum(map(self.gaps.in_order, rows)), say("in order"), len(rows) * len(self.gaps.ranks)


@attrs.frozen
class WholeSuits(Goal):
    """Every card is home, or in a pile that is a whole suit in descending order."""

    reason = say("every suit is in order")
    sentence = say(
        "You win when each suit that is not on a foundation is one pile, in descending order."
    )

    ranks: tuple[int, ...]

    def tally(self, spread: Spread) -> tuple[int, str, int]:
        piles = [pile for pile in spread.group("t") if is_whole_suit(pile, self.ranks)]
        return (
            sum(map(len, (*piles, *spread.group("f")))),
            say("in order"),
            sum(map(len, spread.piles)),
        )
