"""A hand of cribbage, and what a seat may know of it."""

from typing import NamedTuple, TypeVar

from parlour import Rng
from parlour.kit.cards import Card, Cards, concealed, pack
from parlour.kit.matches import Scorecard
from parlour_cribbage.counting import THIRTY_ONE, Ranks, total, value

T = TypeVar("T")


class State(NamedTuple):
    scorecard: Scorecard
    hands: tuple[Cards, ...]
    stock: Cards
    crib: Cards
    seat: int
    thrown: tuple[Cards, ...]  # what each seat put in the crib
    played: tuple[Cards, ...]  # what each seat has played
    stuck_at: tuple[int, ...]  # the most room that each could not play into
    back_pegs: tuple[int, ...]  # each seat's total before it last scored
    starter: Card | None = None
    pile: Cards = ()  # the cards played since the count was at nothing
    last_pile: Cards = ()
    is_over: bool = False

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def ranks(self) -> Ranks:
        return tuple(card.rank for card in self.pile)

    @property
    def room(self) -> int:
        return THIRTY_ONE - total(self.ranks)

    def playable(self, seat: int) -> list[Card]:
        room = self.room
        return [card for card in self.hands[seat] if value(card.rank) <= room]

    def seen_by(self, seat: int) -> "State":
        hands = (hand if n == seat else concealed(hand) for n, hand in enumerate(self.hands))
        return self._replace(
            hands=tuple(hands),
            stock=concealed(self.stock),
            crib=concealed(self.crib),
            thrown=tuple(c if n == seat else concealed(c) for n, c in enumerate(self.thrown)),
        )

    def unseen(self) -> list[Card]:
        """The cards whose faces a view does not show."""
        piles = (*self.hands, *self.thrown, *self.played, filter(None, [self.starter]))
        seen = {card[:2] for cards in piles for card in cards}
        return [card for card in pack() if card[:2] not in seen]

    def guessed(self, rng: Rng) -> "State":
        """A seat that has said "go" gets no card that it could have played."""
        unseen = rng.shuffled(self.unseen())
        faces = {card.number: card for cards in self.thrown for card in cards if card.rank}

        def filled(cards: Cards, above: int = 0) -> Cards:
            for card in cards:
                if not card.rank and card.number not in faces:
                    unseen.remove(face := next(c for c in unseen if value(c.rank) > above))
                    faces[card.number] = face._replace(number=card.number)
            return tuple(faces.get(card.number, card) for card in cards)

        hands = list(self.hands)
        for seat in sorted(range(len(hands)), key=lambda seat: -self.stuck_at[seat]):
            hands[seat] = filled(hands[seat], self.stuck_at[seat])
        unseen = rng.shuffled(unseen)  # the cards that were passed over are all at the front
        return self._replace(
            hands=tuple(hands),
            crib=filled(self.crib),
            thrown=tuple(map(filled, self.thrown)),
            stock=filled(self.stock),
        )


def changed(each: tuple[T, ...], seat: int, new: T) -> tuple[T, ...]:
    return (*each[:seat], new, *each[seat + 1 :])
