"""A hand of dominoes, and its moves."""

from typing import NamedTuple

from parlour.kit.dominoes import Bones, Line
from parlour.kit.matches import Scorecard

DRAW, PASS = "draw", "pass"


class State(NamedTuple):
    scorecard: Scorecard
    hands: tuple[Bones, ...]
    boneyard: Bones
    line: Line
    seat: int
    lacks: tuple[frozenset[int], ...]  # the numbers that each seat has shown itself to be without
    leads_heaviest: bool = False

    @property
    def hand(self) -> Bones:
        return self.hands[self.seat]

    def holding(self, hand: Bones) -> "State":
        return self._replace(hands=(*self.hands[: self.seat], hand, *self.hands[self.seat + 1 :]))

    def lacking(self, numbers: frozenset[int]) -> "State":
        seat = self.seat
        return self._replace(lacks=(*self.lacks[:seat], numbers, *self.lacks[seat + 1 :]))
