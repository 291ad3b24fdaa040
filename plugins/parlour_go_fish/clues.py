"""What everybody has learnt of a hand, and guessing the hands to fit it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from parlour import Rng
from parlour.kit.cards import ALL_RANKS, Card, Cards

_MOST_HELD = 3  # of a rank, since four are a book
_MOST_SWAPS = 20_000


class Clues(NamedTuple):
    shown: Cards = ()  # the cards that were seen to go into it
    unshown: frozenset[int] = frozenset()  # ranks of which it holds a card besides those
    room: tuple[int, ...] = (_MOST_HELD,) * len(ALL_RANKS)  # the most unseen cards of each rank

    def least(self, rank: int) -> int:
        """How many of the rank it surely holds."""
        return sum(card.rank == rank for card in self.shown) + (rank in self.unshown)

    def most(self, rank: int) -> int:
        return min(_MOST_HELD, sum(card.rank == rank for card in self.shown) + self.room[rank - 1])

    def asking(self, rank: int) -> "Clues":
        return self if self.least(rank) else self._replace(unshown=self.unshown | {rank})

    def given(self, cards: Cards) -> "Clues":
        return self._replace(shown=self.shown + cards)

    def drawing(self, but: int = 0) -> "Clues":
        """After an unseen card, which may be of any rank `but` one."""
        room = (min(_MOST_HELD, n + (rank != but)) for rank, n in enumerate(self.room, 1))
        return self._replace(room=tuple(room))

    def without(self, rank: int) -> "Clues":
        shown = tuple(card for card in self.shown if card.rank != rank)
        return Clues(shown, self.unshown - {rank}, (*self.room[: rank - 1], 0, *self.room[rank:]))


def shared_out(
    hands: Sequence[Cards], stock: Cards, clues: Sequence[Clues], unseen: list[Card], rng: Rng
) -> list[Cards]:
    """The hands and then the stock, with the unseen cards in the concealed ones."""
    faces = {card.number: card for each in clues for card in each.shown}
    placed = {card[:2] for card in faces.values()}
    pool = rng.shuffled(card for card in unseen if card[:2] not in placed)
    piles, slots, held = [*hands, stock], [], Counter[tuple[int, int]]()
    for owner, pile in enumerate(piles):
        numbers = [card.number for card in pile if not card.rank and card.number not in faces]
        for rank in sorted(clues[owner].unshown) if numbers and owner < len(hands) else ():
            pool.remove(face := next(card for card in pool if card.rank == rank))
            faces[numbers.pop()] = face
        slots += [(owner, number) for number in numbers]
    pool = rng.shuffled(pool)  # the cards that were passed over are all at the front
    held.update((owner, card.rank) for (owner, _), card in zip(slots, pool, strict=True))
    room = {
        (owner, rank): each.most(rank) - each.least(rank)
        for owner, each in enumerate(clues)
        for rank in ALL_RANKS
    }

    def spare(slot: int, card: int) -> int:
        key = slots[slot][0], pool[card].rank
        return room.get(key, len(ALL_RANKS)) - held[key]

    # A card that cannot be where it is changes places with one that can, and so moves on until it
    # fits somewhere.
    for start in range(len(slots)):
        slot = start
        for _ in range(_MOST_SWAPS):
            if spare(slot, slot) >= 0:
                break
            if spare(slot, other := rng.below(len(slots))) > 0:
                for at, goes, comes in ((slot, slot, other), (other, other, slot)):
                    held[slots[at][0], pool[goes].rank] -= 1
                    held[slots[at][0], pool[comes].rank] += 1
                pool[slot], pool[other], slot = pool[other], pool[slot], other
    faces |= {number: card for (_, number), card in zip(slots, pool, strict=True)}
    return [
        tuple(c if c.rank else faces[c.number]._replace(number=c.number) for c in pile)
        for pile in piles
    ]
