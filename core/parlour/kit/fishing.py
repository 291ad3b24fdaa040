"""Capturing cards from the table by matching them or adding them up, as in scopa and cassino."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from parlour.kit.cards import JACK, Card, Cards

__all__ = ["captures", "forty_value", "sums"]


def forty_value(card: Card) -> int:
    """Its value in the pack of forty, where the jack, queen and king count 8, 9 and 10."""
    return card.rank if card.rank < JACK else card.rank - 3


def captures(
    card: Card,
    table: Sequence[Card],
    value: Callable[[Card], int] = forty_value,
    *,
    total: int | None = None,
    singles_first: bool = True,
) -> list[Cards]:
    """Each group on the table that adds up to the card, or with the card to a `total`.

    With `singles_first`, a card that has a match may not take several instead.
    """
    wanted = value(card) if total is None else total - value(card)
    groups = sums(tuple(map(value, table)), wanted, singles_first)
    return [tuple(table[at] for at in group) for group in groups]


@lru_cache(maxsize=1 << 14)
def sums(
    values: tuple[int, ...], wanted: int, singles_first: bool = False
) -> tuple[tuple[int, ...], ...]:
    """The indices of each group of positive values that adds up to `wanted`, smallest first."""
    if singles_first and wanted in values:
        return tuple((at,) for at, value in enumerate(values) if value == wanted)
    return tuple(sorted(_groups(values, wanted, 0), key=len))


def _groups(values: Sequence[int], wanted: int, start: int) -> Iterable[tuple[int, ...]]:
    for at in range(start, len(values)):
        if values[at] == wanted:
            yield (at,)
        elif values[at] < wanted:
            yield from ((at, *rest) for rest in _groups(values, wanted - values[at], at + 1))
