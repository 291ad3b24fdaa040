"""A hand of President."""

from typing import NamedTuple

from parlour.kit.cards import Cards
from parlour.kit.climbing import Climb, Ladder
from parlour.kit.matches import Scorecard

PASS, PLAY = "pass", "play"


class Debt(NamedTuple):
    """A card to be handed over before play: the giver's best, or else any."""

    giver: int
    taker: int
    is_best: bool


class State(NamedTuple):
    scorecard: Scorecard
    hands: tuple[Cards, ...]
    ladder: Ladder
    climb: Climb
    standing: tuple[int, ...] = ()  # the order in which the seats went out of the last hand
    debts: tuple[Debt, ...] = ()
    out: tuple[int, ...] = ()  # and of this one
    played: Cards = ()
    trick: tuple[tuple[int, Cards], ...] = ()  # who played what
    last_trick: tuple[tuple[int, Cards], ...] = ()

    @property
    def seat(self) -> int:
        return self.debts[0].giver if self.debts else self.climb.seat

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def is_over(self) -> bool:
        return len(self.out) == len(self.hands)

    @property
    def holding(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if hand]
