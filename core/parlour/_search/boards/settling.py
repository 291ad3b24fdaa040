"""The end of a game of territory: capturing what is dead, and passing once all is settled."""

from typing import Any

import numpy as np

from parlour._search.boards.kernel.data import PASS, SEATS, Kernel
from parlour._search.boards.kernel.rules.basics import kind_of
from parlour._search.boards.kernel.rules.shapes import count_area
from parlour._search.boards.kernel.search.policy import liberties_after

_SETTLED = 0.75  # the share of playouts by which a cell is one side's more often than the other's
_AS_GOOD = 0.02  # of the reward


def settling_move(k: Kernel, root: tuple[Any, ...], best: int, ownership: Any) -> int:
    """The best move that adds to the count, unless a defence is needed first; or else a pass.

    The count takes every stone for alive, so a dead one spoils the region that it stands in.
    """
    moves, visits, wins, _ = root
    passes = [move for move in moves.tolist() if kind_of(move) == PASS]
    if not passes:
        return best
    count_area(k)
    cells, is_placing = moves & 1023, np.array([move not in passes for move in moves])
    means = wins / np.maximum(visits, 1)
    is_counted = (k.slots[cells] < SEATS) & (k.side[np.minimum(k.slots[cells], SEATS)] == 0)
    expected = ownership[cells] / max(visits.sum(), 1)
    is_safe = np.array(
        [is_placing[n] and liberties_after(k, int(c)) > 1 for n, c in enumerate(cells)]
    )
    is_useful = (
        is_placing & ~is_counted & (expected > -_SETTLED) & (is_safe | (expected > _SETTLED))
    )
    chosen = int(np.flatnonzero(moves == best)[0])
    is_dead = (k.rivals[k.seat, k.board] > 0) & (ownership > _SETTLED * visits.sum())
    is_killing = np.array([is_dead[k.neighbours[c, : k.degree[c]]].any() for c in cells])
    for wanted in filter(np.any, (is_useful & is_killing, is_useful)):
        other = int(np.argmax(np.where(wanted, visits, -1)))
        if wanted[chosen] or not is_placing[chosen] or means[other] > means[chosen] - _AS_GOOD:
            return best if wanted[chosen] else int(moves[other])
    if is_useful.any():
        return best
    is_open = abs(ownership[: k.cells]) < _SETTLED * visits.sum()
    return best if is_open.any() and 0.15 < means[chosen] < 0.85 else int(passes[0])
