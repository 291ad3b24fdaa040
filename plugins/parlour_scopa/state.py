"""A hand of scopa, and a move in it."""

from typing import NamedTuple

from parlour.kit.cards import Card, Cards
from parlour.kit.matches import Scorecard


class Play(NamedTuple):
    """A card and what it takes. Its text names those only if it `has_choice`."""

    card: Card
    taken: Cards = ()
    has_choice: bool = False

    def __str__(self) -> str:
        codes = ",".join(sorted(card.code for card in self.taken))
        return f"{self.card.code}:{codes}" if self.has_choice else self.card.code


class State(NamedTuple):
    scorecard: Scorecard
    hands: tuple[Cards, ...]
    stock: Cards
    table: Cards
    seat: int
    piles: tuple[Cards, Cards] = ((), ())  # what each side has taken; a seat's side is `seat % 2`
    taker: int | None = None  # the last seat to capture
    capture: Cards = ()  # the card that it played, and those that it took
    is_over: bool = False

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    def sweeps(self, side: int) -> int:
        """They are all that is scored before a hand ends."""
        return sum(side in entry.seats for entry in self.scorecard.sheet[-1])
