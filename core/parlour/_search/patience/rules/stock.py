"""Drawing and redealing, as the kit's stocks do."""

from parlour._search.patience.compiling import inner
from parlour._search.patience.data import (
    BARRING,
    CLOSE_GAPS,
    DEAL_AGAIN,
    DOWN,
    FACE,
    FOUNDATION,
    IN_PACKETS,
    NONE,
    PASSED,
    RESTOCK,
    SHUFFLE_GAPS,
    STOCK,
    TABLEAU,
    TO_PILES,
    TO_SPACES,
    TO_WASTE,
    TURN_WASTE,
    WASTE,
    Pile,
    Table,
)
from parlour._search.patience.rules.goals import in_order
from parlour._search.patience.rules.moving_cards import close_up, deal, turn_up
from parlour._search.patience.rules.phases import has_redeal
from parlour._search.patience.rules.position import cut, lay


@inner
def may_draw(table: Table) -> bool:
    rules = table.rules
    if table.held[STOCK] <= rules.keeps_last:
        return False
    if table.piles[rules.first[STOCK]].rules.waits_for_base and table.held[FOUNDATION] == 0:
        return False
    if rules.dealing == TO_WASTE:
        return not (rules.single_waste and table.held[WASTE] > 0)
    if rules.dealing == TO_PILES:
        ending = table.held[STOCK] <= rules.last_count
        return rules.spaces != BARRING or ending or table.empty[rules.dealt_to] == 0
    return rules.dealing == TO_SPACES and table.empty[TABLEAU] > 0


@inner
def draw(table: Table) -> None:
    rules = table.rules
    stock, first, end = table.piles[rules.first[STOCK]], rules.first, rules.end
    kind, ending = rules.dealt_to, stock.size <= rules.last_count
    if rules.dealing == TO_SPACES:
        close_up(table, first[kind], end[kind])
    passing = rules.spaces == PASSED and not ending
    count = rules.last_count if ending else rules.draw
    if passing and table.held[kind] == 0:
        passing, count = False, 1
    for n in range(count):
        index = rules.last[n] if ending else first[kind] + n * (rules.dealing != TO_WASTE)
        pile = table.piles[index]
        if not ((passing and pile.size == 0) or (rules.dealing == TO_SPACES and pile.size > 0)):
            deal(table, stock, pile)


@inner
def may_redeal(table: Table) -> bool:
    rules, held = table.rules, table.held
    if held[STOCK] or not has_redeal(table):
        return False
    if rules.redealing == CLOSE_GAPS:
        for index in range(rules.first[TABLEAU] + 1, rules.end[TABLEAU]):
            if table.piles[index].size and not table.piles[index - 1].size:
                return True
        return False
    if held[WASTE] and (rules.redealing == TURN_WASTE or rules.redealing == RESTOCK):
        return True
    return rules.redealing != TURN_WASTE and held[TABLEAU] > 0


@inner
def redeal(table: Table) -> None:
    rules, hand, how = table.rules, table.hand[0], table.rules.redealing
    first, end = rules.first[TABLEAU], rules.end[TABLEAU]
    table.now.redeals += rules.redeals != NONE
    if how == CLOSE_GAPS:
        close_up(table, first, end)
        return
    if how == SHUFFLE_GAPS:
        _shuffle_gaps(table)
        return
    count = 0
    if how == TURN_WASTE or how == RESTOCK:
        count = _pick_up(table, table.piles[rules.first[WASTE]], count)
    for index in range(first, first if how == TURN_WASTE else end):
        count = _pick_up(table, table.piles[index], count)
    if rules.shuffles:
        _shuffle(table, 0, count, 0)
    for n in range(count):
        index, card = rules.first[STOCK], hand[count - 1 - n] + DOWN
        if how == IN_PACKETS:
            packet = n // rules.packet
            start = packet * rules.packet
            index = first + packet % (end - first)
            card = hand[min(start + rules.packet, count) - 1 - (n - start)]
        elif how == DEAL_AGAIN:
            index = rules.pattern[n % rules.pattern_length, 0]
            card -= DOWN * rules.pattern[n % rules.pattern_length, 1]
        lay(table, table.piles[index], card)
    for index in range(first, end if how == DEAL_AGAIN else first):
        turn_up(table, table.piles[index])
    if how == RESTOCK:
        draw(table)


@inner
def _pick_up(table: Table, pile: Pile, count: int) -> int:
    """Add a pile to the cards in hand, and return how many they are."""
    from_top = table.rules.redealing == IN_PACKETS or table.rules.redealing == DEAL_AGAIN
    for n in range(pile.size):
        table.hand[0, count + n] = pile.layers[pile.size - n if from_top else n + 1].card & FACE
    count += pile.size
    cut(table, pile, 0)
    return count


@inner
def _shuffle(table: Table, which: int, count: int, used: int) -> None:
    """`Rng.shuffled`, with the rolls that this move of the game will really get."""
    hand, rolls = table.hand[which], table.rolls[table.now.played]
    for i in range(count - 1, 0, -1):
        j = int(rolls[used + count - 1 - i] * (i + 1))
        hand[i], hand[j] = hand[j], hand[i]


@inner
def _shuffle_gaps(table: Table) -> None:
    rules, hand, places = table.rules, table.hand[0], table.hand[1]
    first, end = rules.first[TABLEAU], rules.end[TABLEAU]
    count = place_count = 0
    # Until the cards are laid again, `wants` says whether a place is to have one.
    for row in range(first, end, rules.columns):
        start = row + in_order(table, row)
        for index in range(row, row + rules.columns):
            pile = table.piles[index]
            pile.wants = index > start or (index == start and rules.loose_gaps)
            if index >= start:
                places[place_count] = index
                place_count += 1
                count = _pick_up(table, pile, count)
    _shuffle(table, 0, count, 0)
    if rules.loose_gaps:
        _shuffle(table, 1, place_count, max(count - 1, 0))
        for n in range(place_count - count):
            table.piles[places[n]].wants = False
    for index in range(first, end):
        if table.piles[index].wants:
            count -= 1
            lay(table, table.piles[index], hand[count])
