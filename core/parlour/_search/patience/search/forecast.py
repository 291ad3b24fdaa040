"""A quick game from here in which nothing is built, and each card that is drawn stays free.

Where piles cannot be rearranged, it shows long beforehand that one has been built in a bad order.
"""

from parlour._search.patience.compiling import inlined, inner
from parlour._search.patience.data import ACES, FACE, FOUNDATION, IN_ORDER, NONE, STOCK, Pile, Table
from parlour._search.patience.rules.bits import first, has
from parlour._search.patience.rules.legality import fillers
from parlour._search.patience.rules.position import top


@inner
def forecast(table: Table) -> int:
    """The cost of the cards that are left over, and of the time for which the others wait."""
    rules, left, copies = table.rules, table.hand[0], table.hand[1]
    homes, end, stock = rules.first[FOUNDATION], rules.end[FOUNDATION], rules.first[STOCK]
    waiting = backlog = due = tops = free = 0
    for face in range(52):
        copies[face] = 0
    for index in range(rules.piles):
        pile = table.piles[index]
        left[index], face = pile.size, top(pile).card & FACE
        if pile.rules.kind == FOUNDATION:
            pile.forecast = _next(pile, face, pile.size) if pile.size else fillers(table, pile)
            due |= pile.forecast
        elif pile.rules.kind != STOCK and pile.size:
            waiting, tops = waiting + pile.size, tops | 1 << face
    undrawn = table.held[STOCK]
    while True:
        face = NONE
        if tops & due:
            tops = 0
            for index in range(rules.piles):
                pile = table.piles[index]
                if index == stock or homes <= index < end:
                    continue
                if face == NONE and left[index] and has(due, pile.layers[left[index]].card & FACE):
                    face = pile.layers[left[index]].card & FACE
                    left[index] -= 1
                tops |= int(left[index] > 0) << (pile.layers[left[index]].card & FACE)
        elif free & due:
            face = first(free & due)
            copies[face] -= 1
            free ^= int(copies[face] == 0) << face
        elif undrawn:
            drawn = table.piles[stock].layers[undrawn].card & FACE
            copies[drawn] += 1
            free, undrawn, waiting = free | 1 << drawn, undrawn - 1, waiting + 1
            backlog += waiting
            continue
        else:
            return table.weights.stuck * waiting + (table.weights.backlog * backlog >> 4)
        waiting, due = waiting - 1, 0
        for index in range(homes, end):
            home = table.piles[index]
            if face != NONE and has(home.forecast, face):
                left[index] += 1
                home.forecast, face = _next(home, face, left[index]), NONE
            due |= home.forecast


@inlined
def _next(home: Pile, face: int, size: int) -> int:
    """The faces that a foundation of that size takes on a face."""
    rules = home.rules
    if size >= rules.limit:
        return 0
    if rules.takes != IN_ORDER:
        return rules.guests[face]
    start = max(rules.place[(home.layers[1].card & FACE) >> 2], 0) if home.size else 0
    return rules.guests[face] & ACES << 4 * int(rules.order[(start + size) % rules.cycle])
