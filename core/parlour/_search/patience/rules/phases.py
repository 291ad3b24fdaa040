"""How far the dealing has got, which decides what pruning is sound and what a key may forget.

A table is *dealt* once nothing will deal onto its piles or pick them up again, and *calm* once no
pile will be refilled, or wait for the stock, either. Neither is ever undone.
"""

import numpy as np

from parlour._search.patience.compiling import inlined, inner
from parlour._search.patience.data import (
    BLURRED,
    CELL,
    EXACT,
    FACE,
    FOUNDATION,
    IGNORED,
    MEMORIES,
    NO_BASE,
    NONE,
    STOCK,
    SUPPLE,
    TABLEAU,
    TO_PILES,
    TO_SPACES,
    TOP_ONLY,
    TURN_WASTE,
    PileRules,
    Table,
)
from parlour._search.patience.rules.bits import has, hashed
from parlour._search.patience.rules.position import cut, lay

# From a small number, one pile's floor could hash as another's first card does.
_SEED = np.uint64(0x243F6A8885A308D3)


@inner
def base_rank(table: Table) -> int:
    for index in range(table.rules.first[FOUNDATION], table.rules.end[FOUNDATION]):
        if table.piles[index].size:
            return int(table.piles[index].layers[1].card & FACE) >> 2
    return NO_BASE


@inlined
def has_redeal(table: Table) -> bool:
    return table.rules.redeals == NONE or table.now.redeals < table.rules.redeals


@inner
def follow_phase(table: Table) -> None:
    """Lay every card again if the phase or the base has changed, since keys and costs do too."""
    rules = table.rules
    deals = rules.dealing == TO_SPACES or (
        rules.dealing == TO_PILES and rules.dealt_to != FOUNDATION
    )
    calm = dealt = not (
        (deals and table.held[STOCK] > 0) or (rules.redealing != TURN_WASTE and has_redeal(table))
    )
    for kind in range(6):
        calm = calm and not (has(rules.unsettling, kind) and table.held[kind] > 0)
    base = base_rank(table) if table.piles[rules.first[FOUNDATION]].rules.at_base else NO_BASE
    if base == table.base and dealt == table.dealt and calm == table.calm:
        return
    table.base, table.dealt, table.calm, table.key = base, dealt, calm, 0
    for index in range(rules.piles):
        pile = table.piles[index]
        size, floor, key = pile.size, pile.layers[0], table.key
        cut(table, pile, 0)
        name = pile.rules.like if dealt and table.pruning.alike else index
        floor.exact = floor.key = hashed(_SEED, name)
        table.key, pile.keying = key + floor.key, _keying(table, pile.rules)
        for place in range(1, size + 1):
            lay(table, pile, pile.layers[place].card)
    table.homes_key, table.due_for = table.key, 0
    for n in range(MEMORIES):
        table.safe_for[n] = 0


@inner
def _keying(table: Table, rules: PileRules) -> int:
    pruning = table.pruning
    if rules.kind == FOUNDATION:
        forgets = pruning.alike and (pruning.hasty or not rules.gives)
        return TOP_ONLY if forgets or pruning.skipping else EXACT
    if rules.kind == STOCK and pruning.skipping:
        return IGNORED
    if not (table.calm or pruning.hasty):
        return EXACT
    if pruning.supple and rules.kind == TABLEAU:
        return SUPPLE
    return BLURRED if pruning.blurred and (rules.kind == TABLEAU or rules.kind == CELL) else EXACT
