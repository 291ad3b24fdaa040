"""The moves with which Monte Carlo search plays a game out."""

from parlour._search.boards.kernel.compiling import inlined
from parlour._search.boards.kernel.data import ENCLOSING, NOWHERE, PASS, PLACE, VACANT, Kernel
from parlour._search.boards.kernel.rules.basics import below, move_of
from parlour._search.boards.kernel.rules.game import list_moves
from parlour._search.boards.kernel.rules.pieces import ALWAYS
from parlour._search.boards.kernel.search.fights import fighting_cell
from parlour._search.boards.kernel.search.policy import pattern_at, reply

_PASS = NOWHERE | NOWHERE << 10 | PASS << 20


@inlined
def playout_move(k: Kernel) -> int:
    """0 if there is none."""
    if not k.is_patterned or (k.swaps and k.played == 1 and not k.by):
        count = list_moves(k, False) - k.top
        return k.moves[k.top + below(k, count)] if count else 0
    cell = fighting_cell(k) if k.by & ENCLOSING else _placing_cell(k)
    if cell != NOWHERE:
        return move_of(PLACE, NOWHERE, cell, k.seat + 1, 0)
    if k.passing == ALWAYS:
        return _PASS
    return k.moves[k.top] if list_moves(k, False) > k.top else 0


@inlined
def _placing_cell(k: Kernel) -> int:
    cell = reply(k)
    for _ in range(3 if cell == NOWHERE and k.sizes[VACANT] else 0):
        cell = k.lists[VACANT, below(k, k.sizes[VACANT])]
        if k.luck >> 16 & 255 < k.keenness[pattern_at(k, cell)]:
            break
    return cell
