"""Whether a position is won."""

from parlour._search.patience.compiling import inlined, inner
from parlour._search.patience.data import (
    CARDS_HOME,
    CLEAR_TABLEAU,
    DOWN,
    FACE,
    FOUNDATION,
    ROWS_IN_ORDER,
    STAND_ALONE,
    TABLEAU,
    Pile,
    Table,
)
from parlour._search.patience.rules.bits import has
from parlour._search.patience.rules.position import top


@inlined
def is_won(table: Table) -> bool:
    if table.rules.goal == CARDS_HOME:
        return table.held[FOUNDATION] >= table.rules.target
    if table.rules.goal == CLEAR_TABLEAU:
        return table.held[TABLEAU] == 0
    return _is_arranged(table)


@inner
def _is_arranged(table: Table) -> bool:
    rules, count = table.rules, table.held[FOUNDATION]
    step = rules.columns if rules.goal == ROWS_IN_ORDER else 1
    for index in range(rules.first[TABLEAU], rules.end[TABLEAU], step):
        pile = table.piles[index]
        if rules.goal == ROWS_IN_ORDER:
            if in_order(table, index) < rules.suit_length:
                return False
        elif rules.goal == STAND_ALONE:
            if pile.size > 1:
                return False
        elif pile.size == rules.suit_length and _descends_in_suit(table, pile):
            count += pile.size
    return rules.goal == ROWS_IN_ORDER or count >= rules.target


@inner
def in_order(table: Table, row: int) -> int:
    """How many cards, from the pile that starts a row, are in their final places."""
    wanted, count = table.piles[row].rules.fillers, 0
    while count < table.rules.suit_length:
        pile = table.piles[row + count]
        if pile.size == 0 or not has(wanted, top(pile).card & FACE):
            break
        wanted, count = table.rules.follower[top(pile).card & FACE], count + 1
    return count


@inner
def _descends_in_suit(table: Table, pile: Pile) -> bool:
    for place in range(1, pile.size):
        under, card = pile.layers[place].card, pile.layers[place + 1].card
        if under >= DOWN or not has(table.rules.follower[card & FACE], under & FACE):
            return False
    return True
