"""Laying out a shuffled pack."""

from collections.abc import Iterable, Sequence
from itertools import cycle

from parlour._base.errors import BadInput
from parlour.kit.cards import ACE, SUITS, Card
from parlour.kit.piles import Piles
from parlour.kit.rules import Spread

__all__ = ["Dealer"]


class Dealer:
    """Holds the `pack`, whose last card is dealt next, and the `piles` dealt so far, by id."""

    def __init__(self, pack: Iterable[Card], groups: Sequence[Piles]) -> None:
        self.pack = list(pack)
        self.piles: dict[str, list[Card]] = {i: [] for group in groups for i in group.ids}
        self._groups = groups

    def ids(self, prefix: str) -> list[str]:
        """The ids of the piles of one kind, such as `t`."""
        return [i for group in self._groups if group.prefix == prefix for i in group.ids]

    def round(self, ids: Iterable[str], *, face_up: bool = True) -> None:
        """One card to each of these piles."""
        for i in ids:
            if not self.pack:
                raise BadInput(f"the pack runs out before {i} is dealt its card")
            self.piles[i].append(self.pack.pop().turned(face_up))

    def rest(self, ids: Iterable[str], *, keep: int = 0, sift: bool = False) -> None:
        """One card to each pile in turn until `keep` are left.

        With `sift`, a card that fits a foundation goes there, and its pile loses the turn.
        """
        for i in cycle(ids):
            if len(self.pack) <= keep:
                break
            self.round([(sift and self._foundation_for(self.pack[-1])) or i])

    def stock(self) -> None:
        """What is left becomes the stock, face down."""
        self.piles["stock"] += [card.turned(False) for card in self.pack]
        self.pack.clear()

    def aces_up(self) -> None:
        """Take the aces out of the pack to start the foundations."""
        for i, suit in zip(self.ids("f"), cycle(SUITS), strict=False):
            ace = next(card for card in self.pack if (card.rank, card.suit) == (ACE, suit))
            self.pack.remove(ace)
            self.piles[i].append(ace)

    def spread(self) -> Spread:
        """The piles as they now stand."""
        return Spread(tuple(map(tuple, self.piles.values())), tuple(self.piles))

    def _foundation_for(self, card: Card) -> str | None:
        spread = self.spread()
        homes = ((group, i) for group in self._groups if group.prefix == "f" for i in group.ids)
        return next((i for group, i in homes if group.takes(spread.pile(i), (card,), spread)), None)
