"""Piles as rectangles, put together in rows and stacks so that none can overlap."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from parlour._contract.scene import CARD_HEIGHT

GAP = 0.16  # between piles of one kind
AISLE = 0.36  # between kinds
_ASPECT = 1.72  # of the felt, between a small window's and a wide one's


class Block(NamedTuple):
    """One pile with the room that it fans into, or `parts`, each at an offset from the top left."""

    width: float = 0
    height: float = 0
    parts: Sequence[tuple[float, float, "Block"]] = ()
    id: str = ""

    def __bool__(self) -> bool:
        return self.width > 0

    @property
    def card_size(self) -> float:
        """How wide a card is when this fills the felt, in heights of the felt."""
        return min(_ASPECT / self.width, 1 / self.height)

    def piles(self, x: float = 0, y: float = 0) -> Iterator[tuple[float, float, "Block"]]:
        if self.id:
            yield x, y, self
        for dx, dy, part in self.parts:
            yield from part.piles(x + dx, y + dy)


def pile(i: str, right: float = 0, down: float = 0) -> Block:
    return Block(1 + right, CARD_HEIGHT + down, id=i)


def placed(parts: Iterable[tuple[float, float, Block]]) -> Block:
    parts = [part for part in parts if part[2]]
    if not parts:
        return Block()
    left, top = min(x for x, _, _ in parts), min(y for _, y, _ in parts)
    return Block(
        max(x + block.width for x, _, block in parts) - left,
        max(y + block.height for _, y, block in parts) - top,
        [(x - left, y - top, block) for x, y, block in parts],
    )


def row(*blocks: Block, gap: float = AISLE, align: float = 0) -> Block:
    """Side by side. `align` runs from 0 for level tops to 1 for level bottoms."""
    parts, x = [], 0.0
    for block in filter(None, blocks):
        parts.append((x, -align * block.height, block))
        x += block.width + gap
    return placed(parts)


def stack(*blocks: Block, gap: float = 0.24, align: float = 0.5) -> Block:
    parts, y = [], 0.0
    for block in filter(None, blocks):
        parts.append((-align * block.width, y, block))
        y += block.height + gap
    return placed(parts)


def apart(left: Block, right: Block, width: float) -> Block:
    """At the two ends of a row that is at least so wide."""
    width = max(width, row(left, right).width)
    return Block(
        width, max(left.height, right.height), [(0, 0, left), (width - right.width, 0, right)]
    )


def grid(piles: Sequence[Block], across: int, gap: float = GAP) -> Block:
    rows = (row(*piles[n : n + across], gap=gap) for n in range(0, len(piles), across))
    return stack(*rows, gap=min(gap, 0.14), align=0)


def grid_of_depth(piles: Sequence[Block], depth: int) -> Block:
    return grid(piles, -(-len(piles) // depth) or 1)


def tucked(left: Block, middle: Block, right: Block, align: float) -> Block:
    """A row whose ends move into the middle's empty corners."""
    parts = [(0.0, -align * middle.height, middle)]
    for side, block in ((-1, left), (1, right)):
        top = align * (middle.height - block.height)
        level = [
            (x, x + other.width)
            for x, y, other in middle.piles()
            if top - other.height - GAP < y < top + block.height + GAP
        ]
        if side < 0:
            x = min([0, *(start - AISLE - block.width for start, _ in level)])
        else:
            x = max([middle.width - block.width, *(end + AISLE for _, end in level)])
        parts.append((x, -align * block.height, block))
    return placed(parts)
