"""The ways in which the stock, cells, reserves and foundations might stand round a tableau."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from parlour.kit._patience_language.layout.blocks import (
    Block,
    apart,
    grid_of_depth,
    row,
    stack,
    tucked,
)

_DEPTHS = (4, 5, 3, 6, 2, 8, 1, 12)  # piles in a column at the side; of equals, the first is taken
_NONE = Block()


class Frame(NamedTuple):
    """`around` takes the tableau and the width of the aisles between the kinds of pile.

    A frame of less `merit` is chosen only if it makes the cards that much larger.
    """

    around: Callable[[Block, float], Block]
    merit: float = 1


class Others(NamedTuple):
    """The piles that are not the tableau. `drawn` are the stock and the pile that it feeds."""

    drawn: Sequence[Block]
    cells: Sequence[Block]
    reserves: Sequence[Block]
    homes: Sequence[Block]
    gap: float

    @property
    def kinds(self) -> list[Sequence[Block]]:
        return [self.drawn, self.cells, self.reserves, self.homes]

    def in_rows(self) -> list[Block]:
        return [row(*piles, gap=self.gap) for piles in self.kinds]


def frames(others: Others, in_columns: bool) -> Iterator[Frame]:
    """Columns are expected under a row of the rest. Any other tableau has them at its sides."""
    drawn, cells, reserves, homes = others.in_rows()
    hanging = any(each.height > 2 for each in others.reserves)
    if not hanging:
        yield Frame(partial(_under, row(drawn, cells, reserves), homes, _NONE), 0.99)
    aside = 1 if not in_columns else 0.8 if drawn or cells or reserves else 0.9
    # A long reserve stands beside the columns that it feeds, and hangs as they do.
    beside = 0.8 if any(each.width > 2 for each in others.reserves) else 1
    beside *= 1 if len(others.reserves) <= 2 else 0.96
    for depth in _DEPTHS:
        deep = [grid_of_depth(piles, depth) for piles in others.kinds]
        held = row(deep[1], deep[2])
        even = 0.85 if len(others.homes) % max(1, len(deep[3].parts)) else 1
        if reserves:
            yield Frame(partial(_under, row(drawn, cells), homes, deep[2]), beside)
        if cells:
            yield Frame(partial(_under, drawn, homes, held), 0.9)
        if (cells or reserves) and not hanging:
            yield Frame(partial(_homes_aside, row(drawn, cells, reserves), deep[3]), 0.9 * even)
        yield Frame(partial(_between, stack(deep[0], held, align=0), deep[3]), aside * even)
        if drawn and held:
            yield Frame(partial(_between, held, stack(deep[0], deep[3])), aside * even * 0.95)


def corners(others: Others, align: float) -> Frame:
    """For a figure that leaves two corners empty: at the top, or with `align` 1 at the bottom."""
    *left, homes = others.in_rows()
    return Frame(lambda middle, _: tucked(row(*left), middle, homes, align), 1.01)


def in_hand(others: Others) -> Frame:
    """For a tableau that is played down onto one pile, which the player keeps in front."""
    near = row(*others.in_rows())
    return Frame(lambda tableau, _: stack(tableau, near), 1.12)


def _under(first: Block, last: Block, left: Block, tableau: Block, aisle: float) -> Block:
    if not first:
        return row(left, stack(last, tableau), gap=aisle)
    body = row(left, tableau, gap=aisle)
    top = apart(first, last, max(body.width, row(first, last, gap=aisle).width))
    if left:
        return stack(top, apart(left, tableau, max(top.width, body.width)))
    # Beside only a stock and a waste, the columns line up under the foundations.
    lined_up = first.width < 3 and tableau.width >= last.width
    return stack(top, tableau, align=1 if lined_up else 0.5)


def _homes_aside(top: Block, homes: Block, tableau: Block, aisle: float) -> Block:
    return row(stack(top, tableau, align=0), homes, gap=aisle)


def _between(left: Block, right: Block, tableau: Block, aisle: float) -> Block:
    return row(left, tableau, right, gap=aisle)
