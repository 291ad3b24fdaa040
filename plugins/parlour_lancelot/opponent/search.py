"""Alpha-beta search for one seat, the hero, against all the others as one side."""

from typing import Any

import numpy as np

from parlour.kit.kernels import kernel
from parlour_lancelot.opponent.evaluation import WEIGHTS, evaluate
from parlour_lancelot.opponent.ordering import ORDERING, list_moves, next_move, reward
from parlour_lancelot.opponent.position import DEEPEST, PASSING, Packed, play, take_back, winners
from parlour_lancelot.opponent.transpositions import (
    AT_LEAST,
    AT_MOST,
    TABLE,
    key_of,
    recall,
    record,
)

Search = Any  # a record of SEARCH

WIN = 10**6  # less the plies that it takes
PROVEN = WIN - 1000
SEARCH = np.dtype(
    [
        ("hero", "i8"),
        ("positions", "i8"),
        ("limit", "i8"),  # on `positions`; another thread lowers it to end the search
        ("move", "i8"),  # the best so far
        ("weights", WEIGHTS),
        ("ordering", ORDERING),
        ("table", TABLE),
    ],
    align=True,
)
# Plies by which a move is searched less deeply, by [depth, moves tried before it].
_LOGS = np.log(np.maximum(np.arange(DEEPEST), 1))
_REDUCTION = (1.1 * np.outer(_LOGS, _LOGS) + 0.5).astype(np.int64)
_SHALLOW = 5  # the depth up to which an estimate may prune
_MARGIN = 30  # for each ply, how far a search is expected to stray from the estimate
_CAPTURES_TRIED = 3


@kernel()
def _final_value(position: Packed, hero: int, won: int) -> int:
    if not won >> hero & 1:
        return int(position.ply - WIN)
    return int(WIN - position.ply) if won == 1 << hero else 0


@kernel()
def _shifted(value: int, plies: int) -> int:
    """The table counts a win's plies from its own position, and the search from the root."""
    return value + plies if value >= PROVEN else value - plies if value <= -PROVEN else value


@kernel(forceinline=True)
def _is_bystander(position: Packed, hero: int) -> bool:
    """Whether the mover is a rival who can leave stopping the hero to a later seat.

    Such a seat is expected to capture or to do nothing that matters. Were every rival to play
    against the hero, no threat would seem worth making, and a search would not get round the table.
    """
    return bool(position.seat != hero and (position.seat + 1) % position.players != hero)


# It must call itself with no literal argument: that would be a second signature, and numba cannot
# load such a recursion from its cache.
@kernel(nogil=True, error_model="numpy")
def value_of(position: Packed, search: Search, side: int, depth: int, alpha: int, beta: int) -> int:
    """The value to `side`, 1 for the hero or -1 for the rest. Past its depth it follows captures.

    No move is pruned while all those tried have lost, so a win of PROVEN or more is a proof.
    """
    won = winners(position)
    if won:
        return side * _final_value(position, search.hero, won)
    if (position.seat == search.hero) != (side == 1):
        return -value_of(position, search, -side, depth, -beta, -alpha)
    search.positions += 1
    ply, scouting = position.ply, beta - alpha == 1
    if ply == DEEPEST - 1:
        return side * evaluate(position, search.weights, search.hero)

    key, favourite, best, breadth = 0, -1, -WIN, 4 + depth * depth
    if depth > 0:
        key = key_of(position)
        value, bound, known_depth, favourite = recall(search.table, key)
        value = _shifted(value, -ply)
        trusted = known_depth >= depth or abs(value) >= PROVEN
        if scouting and trusted and bound & (AT_LEAST if value >= beta else AT_MOST):
            return value
    if ply == 0:
        favourite, breadth = search.move, PASSING
    if depth <= 0 or (scouting and depth <= _SHALLOW):
        estimate = side * evaluate(position, search.weights, search.hero)
        if depth <= 0:
            best = estimate
        elif estimate - _MARGIN * depth >= beta > -PROVEN:
            return estimate
        elif estimate + _MARGIN * depth <= alpha:
            breadth //= 2
    if depth > 0 and _is_bystander(position, search.hero):
        play(position, PASSING)
        best = value_of(position, search, side, depth, alpha, beta)
        take_back(position, PASSING)
    if best >= beta:
        return best

    # A mover who can afford to stand still has only captures to add, and they cost no depth.
    captures_only = best > -PROVEN
    breadth, below = (_CAPTURES_TRIED, depth) if captures_only else (breadth, depth - 1)
    listed = list_moves(position, search.ordering, favourite, captures_only)
    floor, alpha, best_move = alpha, max(alpha, best), PASSING
    for tried in range(listed):
        if tried >= breadth and best > -PROVEN:
            break
        move = next_move(search.ordering, ply, listed - tried)
        play(position, move)
        # A later move must first show, in cheaper searches, that it might be better.
        value, doubted = alpha + 1, tried > 0 and depth > 0
        if doubted:
            less = max(
                0, min(_REDUCTION[depth, min(tried, DEEPEST - 1)] - (not scouting), depth - 2)
            )
            value = value_of(position, search, side, below - less, alpha, alpha + 1)
            if value > alpha and less:
                value = value_of(position, search, side, below, alpha, alpha + 1)
        if value > alpha and not (doubted and scouting):
            value = value_of(position, search, side, below, alpha, beta)
        take_back(position, move)
        if search.positions > search.limit:
            return 0
        if value > best:
            best, best_move, alpha = value, move, max(alpha, value)
            if ply == 0:
                search.move = move
        if value >= beta:
            if depth > 0:
                reward(position, search.ordering, listed, tried + 1, depth)
            break
    if depth > 0:
        bound = AT_LEAST * (best > floor) + AT_MOST * (best < beta)
        record(search.table, key, _shifted(best, ply), bound, depth, best_move)
    return best
