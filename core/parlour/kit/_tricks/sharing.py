"""Putting the cards that a seat has not seen where they could be."""

from collections.abc import Callable, Sequence

from parlour._contract.rng import Rng
from parlour.kit.cards import Card, Cards


def revealing(hand: Cards, face: Card) -> Cards:
    """The hand with one of its concealed cards given this face."""
    at = next(n for n, card in enumerate(hand) if not card.rank)
    return (*hand[:at], face._replace(number=hand[at].number), *hand[at + 1 :])


def shared_out(
    piles: Sequence[Cards], unseen: list[Card], may_hold: Callable[[int, Card], bool], rng: Rng
) -> list[Cards]:
    """The piles with the unseen cards in their concealed ones, each where it may be."""
    slots = [(n, card) for n, pile in enumerate(piles) for card in pile if not card.rank]
    faces = rng.shuffled(unseen)

    def fits(slot: int, face: int) -> bool:
        return may_hold(slots[slot][0], faces[face])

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
