"""The ways in which the stock, cells, reserves and foundations might stand round a tableau."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from parlour.kit._language.blocks import (
    GAP,
    Block,
    apart,
    grid_of_depth,
    row,
    stack,
    tucked,
)

_DEPTHS = (1, 2, 3, 4, 5, 6, 8, 12)


class Frame(NamedTuple):
    """A frame of less `merit` is chosen only if it makes the cards that much larger."""

    around: Callable[[Block], Block]
    merit: float = 1


class Others(NamedTuple):
    """The piles that are not the tableau. `drawn` are the stock and the pile that it feeds."""

    drawn: Sequence[Block]
    cells: Sequence[Block]
    reserves: Sequence[Block]
    homes: Sequence[Block]


def frames(others: Others, in_columns: bool) -> Iterator[Frame]:
    """Columns are expected under a row of the rest. Any other tableau has them at its sides."""
    drawn, cells, reserves, homes = (row(*piles, gap=GAP) for piles in others)
    tall = reserves.height > 2
    # A lone long reserve stands beside the columns that it feeds.
    yield Frame(partial(_under, row(drawn, cells, reserves), homes, Block(), Block()), 0.99 - tall)
    most = max(map(len, others))
    aside = 0.8 if in_columns else 1
    for depth in (d for d in _DEPTHS if d < 2 * most or d <= 2):
        deep = cache(partial(_deep, others, depth))
        if reserves:
            merit = 1 if len(others.reserves) <= 2 else 0.96
            yield Frame(partial(_under, row(drawn, cells), homes, deep(2), Block()), merit)
        if cells:
            yield Frame(partial(_under, drawn, homes, row(deep(1), deep(2)), Block()), 0.85)
        even = 1 if len(others.homes) % depth == 0 or depth > len(others.homes) else 0.95
        if cells or reserves:
            top = row(drawn, cells, reserves)
            yield Frame(partial(_under, top, Block(), Block(), deep(3)), (0.88 - tall) * even)
        held = row(deep(1), deep(2))
        yield Frame(partial(_between, stack(deep(0), held, align=0), deep(3)), aside * even)
        if drawn and held:
            yield Frame(partial(_between, held, stack(deep(0), deep(3))), aside * even * 0.95)


def corners(others: Others, align: float) -> Frame:
    """For a figure that leaves two corners empty."""
    drawn, cells, reserves, homes = (row(*piles, gap=GAP) for piles in others)
    return Frame(lambda middle: tucked(row(drawn, cells, reserves), middle, homes, align), 1.01)


def in_hand(others: Others) -> Frame:
    """For a tableau that is played down onto one pile, which the player keeps in front."""
    near = row(*(row(*piles, gap=GAP) for piles in others))
    return Frame(lambda tableau: stack(tableau, near), 1.12)


def _deep(others: Others, depth: int, kind: int) -> Block:
    return grid_of_depth(others[kind], depth)


def _under(first: Block, last: Block, left: Block, right: Block, tableau: Block) -> Block:
    if right:
        return row(stack(first, tableau), right)
    if not first and len(last.parts) <= 2:
        return stack(last, row(left, tableau))
    top = apart(first, last, row(left, tableau).width)
    if left:
        return stack(top, apart(left, tableau, top.width))
    return stack(top if first else last, tableau)


def _between(left: Block, right: Block, tableau: Block) -> Block:
    hanging = any(block.height > 2 for _, _, block in next(zip(tableau.piles()), ()))
    return row(left, tableau, right, align=0 if hanging else 0.5)
