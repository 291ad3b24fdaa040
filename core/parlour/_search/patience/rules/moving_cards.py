"""Moving cards about, as the kit's `Cloth` does."""

from parlour._search.patience.compiling import inlined, inner
from parlour._search.patience.data import DOWN, FACE, STOCK, Pile, Table
from parlour._search.patience.rules.position import cut, lay, lay_again, top


@inlined
def turn_up(table: Table, pile: Pile) -> None:
    if pile.size and top(pile).card >= DOWN:
        cut(table, pile, pile.size - 1)
        lay(table, pile, pile.layers[pile.size + 1].card & FACE)


@inner
def hide(table: Table, pile: Pile) -> None:
    """Turn its cards face down, unless it has only one."""
    if pile.size == 1:
        turn_up(table, pile)
        return
    for place in range(1, pile.size + 1):
        if pile.layers[place].card < DOWN:
            replace(table, pile, place, pile.layers[place].card + DOWN)


@inner
def carry(table: Table, source: Pile, target: Pile, count: int) -> None:
    """Move cards as they lie, and turn up any that this uncovers."""
    for place in range(source.size - count + 1, source.size + 1):
        lay(table, target, source.layers[place].card)
    cut(table, source, source.size - count)
    if source.rules.kind != STOCK:
        turn_up(table, source)


@inner
def deal(table: Table, source: Pile, target: Pile) -> None:
    """Move one card face up, if there is one."""
    if source.size:
        turn_up(table, source)
        carry(table, source, target, 1)


@inner
def replace(table: Table, pile: Pile, place: int, card: int) -> None:
    """Change a card that may lie under others. With a negative one, take it out."""
    count = 0
    if card >= 0:
        table.lifted[0], count = card, 1
    for above in range(place + 1, pile.size + 1):
        table.lifted[count], count = pile.layers[above].card, count + 1
    cut(table, pile, place - 1)
    lay_again(table, pile, table.lifted[:], 0, count)


@inner
def close_up(table: Table, first: int, end: int) -> None:
    gap = first
    for index in range(first, end):
        pile = table.piles[index]
        if pile.size and gap < index:
            carry(table, pile, table.piles[gap], pile.size)
        gap += table.piles[gap].size > 0
