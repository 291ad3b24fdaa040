"""The state of a trick-taking game, what a seat may know of it, and guessing the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour._contract.rng import Rng
from parlour.kit.cards import Card, Cards
from parlour.kit.matches import Scorecard


class Trick(NamedTuple):
    """The cards played to a trick, the `leader`'s first, and at the end its `winner`."""

    leader: int
    cards: Cards = ()
    winner: int | None = None

    @property
    def suit(self) -> str | None:
        """The suit that was led."""
        return self.cards[0].suit if self.cards else None


class Round(NamedTuple):
    """A match, part way through one of its deals.

    `calls` are what the seats have said or set aside before play, in turn from the dealer's left.
    """

    scorecard: Scorecard
    hands: tuple[Cards, ...]
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    calls: tuple[object, ...] = ()
    stock: Cards = ()
    last: Trick | None = None  # the trick that ended the deal before

    def call(self, seat: int) -> object:
        """What the seat has called, or None if it has yet to."""
        index = (seat - self.scorecard.dealer - 1) % len(self.hands)
        return self.calls[index] if index < len(self.calls) else None

    def won(self, seat: int) -> list[Trick]:
        """The tricks that the seat has taken in this deal."""
        return [trick for trick in self.tricks if trick.winner == seat]

    def played(self) -> list[Card]:
        """Every card that has been played in this deal."""
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]

    def voids(self) -> list[set[str]]:
        """The suits that each seat has failed to follow."""
        found: list[set[str]] = [set() for _ in self.hands]
        for trick in (*self.tricks, self.trick):
            for seat, card in enumerate(trick.cards, trick.leader):
                if card.suit != trick.cards[0].suit:
                    found[seat % len(found)].add(trick.cards[0].suit)
        return found


def revealing(hand: Cards, face: Card) -> Cards:
    """The hand with one of its concealed cards given this face."""
    at = next(n for n, card in enumerate(hand) if not card.rank)
    return (*hand[:at], face._replace(number=hand[at].number), *hand[at + 1 :])


def shared_out(
    piles: Sequence[Cards], unseen: list[Card], voids: Sequence[set[str]], rng: Rng
) -> list[Cards]:
    """The piles with the unseen cards in their concealed ones, and no suit where it is void."""
    slots = [(n, card) for n, pile in enumerate(piles) for card in pile if not card.rank]
    faces = rng.shuffled(unseen)

    def fits(slot: int, face: int) -> bool:
        return faces[face].suit not in voids[slots[slot][0]]

    def mend(slot: int, tried: set[int]) -> bool:
        """Swap its face for one that fits, and pass the old one on until somebody can hold it."""
        tried.add(slots[slot][0])
        others = [n for n in range(len(slots)) if slots[n][0] not in tried and fits(slot, n)]
        for other in sorted(others, key=lambda other: not fits(other, slot)):
            if slots[other][0] not in tried:
                faces[slot], faces[other] = faces[other], faces[slot]
                if fits(other, other) or mend(other, tried):
                    return True
                faces[slot], faces[other] = faces[other], faces[slot]
        return False

    for slot in range(len(slots)):
        if not fits(slot, slot):
            mend(slot, set())
    drawn = iter(faces)
    return [
        tuple(card if card.rank else Card(*next(drawn)[:2], card.number) for card in pile)
        for pile in piles
    ]
