"""A hand of any rummy, the ways its cards move, and what a seat may know of it."""

from collections.abc import Iterable
from typing import NamedTuple

from parlour import Rng
from parlour.kit.cards import Card, Cards, concealed, pack
from parlour.kit.matches import Scorecard

DRAW, TAKE, PASS, KNOCK, MELD, LAY = "draw", "take", "pass", "knock", "meld", "lay"


class State(NamedTuple):
    scorecard: Scorecard
    hands: tuple[Cards, ...]
    stock: Cards  # the next card first
    discards: Cards  # the top card last
    seat: int
    laid: tuple[Cards, ...]  # what each seat has put into the melds
    upcard: int = 0  # the rank that began the discards
    melds: tuple[Cards, ...] = ()
    has_drawn: bool = False
    taken: Card | None = None  # the deepest card that this turn took from the discards
    owes: bool = False  # whether that card has yet to be melded
    laid_now: int = 0  # cards, in this turn
    has_melded: bool = False  # in this turn
    takes: int = 0  # turns of this hand that began with the discards
    passes: int = 0
    seen: Cards = ()  # the cards that everybody saw go into a hand, and that are still there
    recycled: Cards = ()  # the discards that were shuffled into a new stock
    is_over: bool = False

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    def card(self, code: str) -> Card | None:
        """That card of the hand to move, if it is there."""
        return next((card for card in self.hand if card.code == code), None)

    def drawing(self) -> "State":
        return self._holding(self.hand + self.stock[:1])._replace(
            stock=self.stock[1:], has_drawn=True
        )

    def taking(self, count: int = 1) -> "State":
        cards = self.discards[-count:]
        return self._holding(self.hand + cards)._replace(
            discards=self.discards[:-count],
            has_drawn=True,
            taken=cards[0],
            owes=count > 1,
            takes=self.takes + 1,
            seen=self.seen + cards,
        )

    def giving_up(self, codes: Iterable[str]) -> tuple["State", Cards]:
        """The state with those cards out of the hand to move, and the cards."""
        named = set(codes)
        cards = tuple(card for card in self.hand if card.code in named)
        state = self._holding(tuple(card for card in self.hand if card not in cards))
        return state._replace(seen=tuple(card for card in self.seen if card not in cards)), cards

    def discarding(self, code: str) -> "State":
        state, cards = self.giving_up([code])
        return state._replace(discards=self.discards + cards)

    def next_turn(self) -> "State":
        seat = (self.seat + 1) % len(self.hands)
        return self._replace(seat=seat, has_drawn=False, taken=None, laid_now=0, has_melded=False)

    def seen_by(self, seat: int) -> "State":
        hands = (
            hand if owner == seat or self.is_over else concealed(hand)
            for owner, hand in enumerate(self.hands)
        )
        return self._replace(hands=tuple(hands), stock=concealed(self.stock))

    def guessed(self, rng: Rng) -> "State":
        """Cards that were seen to be taken stay in their hands, and a new stock keeps its own."""
        seen = {card.number: card for card in self.seen}
        shown = (*self.hands, self.discards, *self.melds, self.seen)
        placed = {card[:2] for cards in shown for card in cards}
        faces, numbers = ({c[:2] for c in self.recycled}, {c.number for c in self.recycled})
        unseen: dict[bool, list[Card]] = {False: [], True: []}
        for card in rng.shuffled(card for card in pack() if card[:2] not in placed):
            unseen[card[:2] in faces].append(card)

        def face_of(card: Card) -> Card:
            if card.rank or card.number in seen:
                return seen.get(card.number, card)
            return Card(*unseen[card.number in numbers].pop()[:2], card.number)

        *hands, stock = (tuple(map(face_of, cards)) for cards in (*self.hands, self.stock))
        return self._replace(hands=tuple(hands), stock=stock)

    def _holding(self, hand: Cards) -> "State":
        return self._replace(hands=(*self.hands[: self.seat], hand, *self.hands[self.seat + 1 :]))
