"""A game of Go Fish, and a move in it."""

from typing import NamedTuple

from parlour.kit.cards import RANKS, Cards
from parlour.kit.matches import Scorecard
from parlour_go_fish.clues import Clues

BOOK = 4


class Ask(NamedTuple):
    seat: int
    rank: int

    def __str__(self) -> str:
        return f"ask:{self.seat + 1}:{RANKS[self.rank - 1]}"


class State(NamedTuple):
    scorecard: Scorecard
    hands: tuple[Cards, ...]
    stock: Cards  # the next card first
    books: tuple[Cards, ...]  # each seat's, four cards after four
    clues: tuple[Clues, ...]  # what the asking has shown of each hand
    seat: int = 0
    misses: int = 0  # asks in a row that moved no card

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    def of_rank(self, seat: int, rank: int) -> Cards:
        return tuple(card for card in self.hands[seat] if card.rank == rank)

    def holding(self, seat: int, hand: Cards, clues: Clues) -> "State":
        return self._replace(
            hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]),
            clues=(*self.clues[:seat], clues, *self.clues[seat + 1 :]),
        )
