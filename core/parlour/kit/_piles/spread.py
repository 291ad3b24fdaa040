"""A patience's state, and the same while a move is changing it."""

from functools import cache
from typing import NamedTuple

from parlour.kit.cards import Cards


class Spread(NamedTuple):
    """A patience's state: the cards of each pile, bottom first, in the order of `ids`."""

    piles: tuple[Cards, ...]
    ids: tuple[str, ...]
    redeals: int = 0

    def pile(self, id: str) -> Cards:
        """The cards of one pile, such as `t1`."""
        return self.piles[self.ids.index(id)]

    def group(self, prefix: str) -> tuple[Cards, ...]:
        """The piles of one kind: `t`, `f`, `c` or `r`."""
        return self.piles[_span(self.ids, prefix)]


class Cloth(dict[str, Cards]):
    """The piles by id, while a move is being made."""

    def ids(self, prefix: str) -> tuple[str, ...]:
        ids = tuple(self)
        return ids[_span(ids, prefix)]

    def move(self, source: str, target: str, count: int = 1) -> None:
        """Move cards as they lie, and turn up any that this uncovers."""
        cards, left = self[source][-count:], self[source][:-count]
        if left and not left[-1].face_up and source != "stock":
            left = (*left[:-1], left[-1].turned())
        self[source] = left
        self[target] += cards

    def deal(self, source: str, target: str) -> None:
        """Move one card face up, if there is one."""
        if self[source]:
            self.turn_up(source)
            self.move(source, target)

    def turn_up(self, id: str) -> None:
        if (pile := self[id]) and not pile[-1].face_up:
            self[id] = (*pile[:-1], pile[-1].turned())


def kind_of(id: str) -> str:
    return id.rstrip("0123456789")


@cache
def _span(ids: tuple[str, ...], prefix: str) -> slice:
    found = [index for index, name in enumerate(ids) if kind_of(name) == prefix]
    return slice(found[0], found[-1] + 1) if found else slice(0)
