"""The moves that do more than carry cards: skips through the stock, pairs and swaps."""

from parlour._search.patience.compiling import inlined, inner
from parlour._search.patience.data import (
    AFTER_DRAWS,
    ANYWHERE,
    BLURRED,
    FACE,
    FOUNDATION,
    FREE,
    MOST_MOVES,
    PAIR,
    STOCK,
    SWAP,
    TABLEAU,
    TOUCHING,
    Pile,
    Table,
)
from parlour._search.patience.rules.bits import has, move_of
from parlour._search.patience.rules.legality import gives, is_exposed
from parlour._search.patience.rules.position import top


@inlined
def add_move(table: Table, move: int) -> None:
    table.unproved |= table.move_count == MOST_MOVES
    if table.move_count < MOST_MOVES:
        table.moves[table.move_count] = move
        table.move_count += 1


@inner
def list_skips(table: Table) -> None:
    """For each card that the foundation does not take now, the fewest draws after which it does."""
    home = table.piles[table.rules.first[FOUNDATION]]
    stock = table.piles[table.rules.first[STOCK]]
    for index in range(table.rules.piles):
        pile = table.piles[index]
        if gives(table, pile) and not has(home.wants, top(pile).card):
            for place in range(stock.size, 0, -1):
                if has(home.rules.guests[stock.layers[place].card & FACE], top(pile).card):
                    draws = stock.size - place + 1
                    add_move(table, move_of(AFTER_DRAWS, index, home.rules.index, draws, FREE))
                    break


@inner
def list_pairs(table: Table) -> None:
    rules, exposed, count = table.rules, table.hand[0], 0
    for index in range(rules.piles):
        pile = table.piles[index]
        if pile.rules.kind == FOUNDATION or not is_exposed(table, pile):
            continue
        for n in range(count):
            other = table.piles[exposed[n]]
            matching = has(rules.partners[top(pile).card], top(other).card & FACE)
            if matching and _are_near(table, other, pile):
                add_move(table, move_of(PAIR, other.rules.index, index, 2, FREE))
        exposed[count] = index
        count += 1


@inner
def _are_near(table: Table, one: Pile, other: Pile) -> bool:
    rules = table.rules
    if rules.within == ANYWHERE or one.rules.kind != TABLEAU or other.rules.kind != TABLEAU:
        return True
    row, column = divmod(one.rules.index - rules.first[TABLEAU], rules.columns)
    other_row, other_column = divmod(other.rules.index - rules.first[TABLEAU], rules.columns)
    down, across = abs(row - other_row), abs(column - other_column)
    return max(down, across) == 1 if rules.within == TOUCHING else min(down, across) == 0


@inner
def list_swaps(table: Table) -> None:
    """In the blurred game, a loose top card may go home as any loose twin that is due."""
    due = 0
    for index in range(table.rules.first[FOUNDATION], table.rules.end[FOUNDATION]):
        due |= table.piles[index].wants
    for index in range(table.rules.piles):
        pile = table.piles[index]
        place = pile.size if pile.keying == BLURRED else 0
        while place and pile.layers[place].loose:
            face = pile.layers[place].card & FACE
            for giver in range(table.rules.piles if has(due, face) else 0):
                source = table.piles[giver]
                loose = source.keying == BLURRED and top(source).loose
                if loose and has(table.rules.twins[face] & ~(1 << face), top(source).card & FACE):
                    add_move(table, move_of(SWAP, giver, index, place, FREE))
            place -= 1
