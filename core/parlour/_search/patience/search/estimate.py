"""How far a position looks from a win. It only orders a search, so no verdict rests on it."""

from parlour._search.patience.compiling import inlined, inner
from parlour._search.patience.data import (
    CELL,
    FACE,
    FOUNDATION,
    ROWS_IN_ORDER,
    STOCK,
    TABLEAU,
    Table,
)
from parlour._search.patience.rules.bits import has
from parlour._search.patience.rules.goals import in_order
from parlour._search.patience.rules.legality import wants
from parlour._search.patience.rules.position import top
from parlour._search.patience.search.forecast import forecast


@inlined
def estimate(table: Table) -> int:
    """Most of it is in the layers' costs. The rest depends on several piles at once."""
    rules, weights = table.rules, table.weights
    if not table.weighs:
        return 0
    cost = table.cost + weights.redeal * table.now.redeals
    if rules.goal == ROWS_IN_ORDER:
        return cost + _disorder(table)
    if table.empty[TABLEAU] == 0:
        shortest = table.held[TABLEAU]
        for index in range(rules.first[TABLEAU], rules.end[TABLEAU]):
            shortest = min(shortest, table.piles[index].size)
        cost += weights.cramped + weights.clearing * shortest
    if weights.cover and not rules.two_way:
        cost += weights.cover * _over_due_cards(table)
    if weights.stuck:
        cost += forecast(table)
    if rules.two_way:
        cost += weights.stranded * _stranded(table)
    return cost


@inner
def _over_due_cards(table: Table) -> int:
    if table.due_for != table.homes_key:
        table.due_for, table.due = table.homes_key, 0
        for index in range(table.rules.first[FOUNDATION], table.rules.end[FOUNDATION]):
            table.due |= wants(table, table.piles[index])
    due, count = table.due, 0
    for index in range(table.rules.piles):
        pile = table.piles[index]
        place, kind = pile.size, pile.rules.kind
        if kind == FOUNDATION or kind == STOCK or kind == CELL:
            continue
        while pile.layers[place].faces & due:
            count += (pile.size - place) * has(due, pile.layers[place].card & FACE)
            place -= 1
    return count


@inner
def _stranded(table: Table) -> int:
    """How unevenly the ranks that are left can be walked through."""
    left = table.hand[0]
    for rank in range(13):
        left[rank] = 0
    for index in range(table.rules.first[TABLEAU], table.rules.end[TABLEAU]):
        pile = table.piles[index]
        for place in range(1, pile.size + 1):
            left[(pile.layers[place].card & FACE) >> 2] += 1
    count = 0
    for rank in range(13):
        below = left[rank - 1] if rank else left[12] * table.rules.wraps
        above = left[rank + 1] if rank < 12 else left[0] * table.rules.wraps
        count += max(2 * left[rank] - below - above, 0) ** 2
    return count


@inner
def _disorder(table: Table) -> int:
    rules, weights, cost = table.rules, table.weights, 0
    for row in range(rules.first[TABLEAU], rules.end[TABLEAU], rules.columns):
        cost += weights.unjoined * (rules.suit_length - in_order(table, row))
        wanted = table.piles[row].rules.fillers
        for index in range(row, row + rules.columns):
            pile = table.piles[index]
            face = top(pile).card & FACE
            if pile.size:
                cost += weights.unbuilt * (not has(wanted, face))
            else:
                cost += weights.cramped * (wanted == 0)
            wanted = rules.follower[face] if pile.size else 0
    return cost
