"""A hand of Durak."""

from typing import NamedTuple

from parlour.kit.cards import ACE, KING, Card, Cards
from parlour.kit.matches import Scorecard

TAKE, PASS, TRANSFER = "take", "pass", "transfer"
HAND = 6


class Bout(NamedTuple):
    """The attack on one player. Each of the `defences` beats the attack of the same index."""

    attacker: int
    defender: int
    attacks: Cards = ()
    defences: Cards = ()
    asked: tuple[int, ...] = ()  # the attackers who may yet add a card, in order
    is_lost: bool = False  # the defender has given up

    @property
    def cards(self) -> Cards:
        return self.attacks + self.defences

    @property
    def is_defending(self) -> bool:
        return len(self.attacks) > len(self.defences) and not self.is_lost

    @property
    def threat(self) -> Card:
        """The first attack that is not yet beaten."""
        return self.attacks[len(self.defences)]

    @property
    def seat(self) -> int:
        return self.defender if self.is_defending or not self.asked else self.asked[0]


class State(NamedTuple):
    scorecard: Scorecard  # of the times that each has been the fool
    hands: tuple[Cards, ...]
    stock: Cards  # from the top down to the turned card
    trumps: str
    bout: Bout
    known: frozenset[tuple[int, Card]]  # cards that all saw a seat take, without their numbers
    discards: Cards = ()
    bouts: int = 0
    last: Bout | None = None

    @property
    def hand(self) -> Cards:
        return self.hands[self.bout.seat]

    @property
    def is_over(self) -> bool:
        return not self.bout.asked and not self.bout.attacks

    def beats(self, card: Card, attack: Card) -> bool:
        return (
            height(card) > height(attack) if card.suit == attack.suit else card.suit == self.trumps
        )

    def after(self, seat: int) -> list[int]:
        """The seats that hold cards, clockwise from that seat's left."""
        hands = self.hands
        return [n for n in (*range(seat + 1, len(hands)), *range(seat + 1)) if hands[n]]


def height(card: Card) -> int:
    return KING + 1 if card.rank == ACE else card.rank


def faces(seat: int, cards: Cards) -> set[tuple[int, Card]]:
    """The cards as `State.known` has them."""
    return {(seat, Card(card.rank, card.suit)) for card in cards}
