"""Making a move, with all that then happens by itself."""

from parlour._search.patience.compiling import inner, shared
from parlour._search.patience.data import (
    AFTER_DRAWS,
    AWAY_FROM_IT,
    CARRY,
    CLOSE_UP,
    CLOSE_UP_ONCE_DEALT,
    DRAW,
    FOUNDATION,
    FREE_LAST_TWO,
    FROM_TALON,
    HIDE,
    NONE,
    OPEN_TOP,
    PAIR,
    PASS,
    REDEAL,
    REFILL,
    STOCK,
    TURN,
    UNCOVER,
    WASTE,
    Table,
    Upkeep,
)
from parlour._search.patience.rules.bits import parts
from parlour._search.patience.rules.legality import first_home, is_covered
from parlour._search.patience.rules.moving_cards import (
    carry,
    close_up,
    deal,
    hide,
    replace,
    turn_up,
)
from parlour._search.patience.rules.position import lay, top
from parlour._search.patience.rules.stock import draw, redeal

_MOST_PLAYED = (1 << 14) - 1  # that a packed position can record


@shared
def play(table: Table, move: int) -> None:
    what, giver, taker, count = parts(move)
    source, target, now = table.piles[giver], table.piles[taker], table.now
    if what == PASS:
        return
    if what == CARRY or what == AFTER_DRAWS:
        for _ in range(count if what == AFTER_DRAWS else 0):
            draw(table)
        carry(table, source, target, 1 if what == AFTER_DRAWS else count)
    elif what == FROM_TALON:
        lay(table, target, source.layers[count].card)
        replace(table, source, count, NONE)
        now.turned = count - 1
    elif what == PAIR:
        carry(table, source, table.piles[table.rules.first[FOUNDATION]], 1)
        carry(table, target, table.piles[table.rules.first[FOUNDATION]], 1)
    elif what == DRAW:
        draw(table)
    elif what == REDEAL:
        redeal(table)
    else:
        twin = target.layers[count].card
        replace(table, target, count, top(source).card)
        replace(table, source, source.size, twin)
        carry(table, source, table.piles[first_home(table, twin)], 1)
    now.played, now.owing = min(now.played + 1, _MOST_PLAYED), move >> 28
    now.owed = giver if now.owing == AWAY_FROM_IT else taker
    for n in range(table.rules.upkeep_count):
        _tend(table, table.rules.upkeep[n])


@inner
def _tend(table: Table, upkeep: Upkeep) -> None:
    rules, held, what = table.rules, table.held, upkeep.what
    if what == CLOSE_UP or what == CLOSE_UP_ONCE_DEALT:
        if what == CLOSE_UP or held[STOCK] == 0:
            close_up(table, upkeep.first, upkeep.end)
        return
    for index in range(upkeep.first, upkeep.end):
        pile = table.piles[index]
        if what == UNCOVER or what == OPEN_TOP:
            if what == OPEN_TOP or not is_covered(table, pile):
                turn_up(table, pile)
        elif what == HIDE:
            hide(table, pile)
        elif what == FREE_LAST_TWO:
            if pile.size == 2:
                deal(table, pile, table.piles[rules.first[WASTE]])
                turn_up(table, pile)
        elif what == TURN or pile.size == 0:
            if what != REFILL and held[STOCK] and not held[WASTE]:
                draw(table)
            if what != TURN and held[upkeep.source]:
                giver = rules.first[upkeep.source]
                while table.piles[giver].size == 0:
                    giver += 1
                deal(table, table.piles[giver], pile)
