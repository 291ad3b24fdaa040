"""Alpha-beta search for one team, the hero's, against all the others as one side."""

import math

import numpy as np

from parlour._search.boards.kernel.compiling import inlined, routine
from parlour._search.boards.kernel.data import (
    CHAIN,
    MOVES,
    NOWHERE,
    OVER,
    PLACE,
    PLIES,
    TAKE,
    Kernel,
    Memory,
)
from parlour._search.boards.kernel.rules.basics import (
    listing,
    mixed,
    move_of,
    next_seat,
    position_key,
    restore,
    save,
)
from parlour._search.boards.kernel.rules.captures import KEPT
from parlour._search.boards.kernel.rules.check import is_checked
from parlour._search.boards.kernel.rules.game import judge, list_moves, play, when_stuck
from parlour._search.boards.kernel.rules.steps import is_taking
from parlour._search.boards.kernel.search.evaluation import evaluate
from parlour._search.boards.kernel.search.features import PROVEN, WIN
from parlour._search.boards.kernel.search.ordering import (
    CHECKING,
    GAINING,
    KILLER,
    RISKY,
    close_checks,
    gain_of,
    loud_moves,
    reward,
    score_moves,
    sequel_of,
    take_best,
)
from parlour._search.boards.kernel.search.policy import TWIN

_AT_LEAST, _AT_MOST = 1, 2  # an exact value is both
_SHALLOW = 6  # the depth up to which an estimate may prune
_DEEPEST = PLIES - 4
_FIRST_LOOK, _OVERTIME = 2000, 60_000  # positions
# Sixteenths of the plies by which a move is searched less deeply, by depth and moves tried.
_LOGS = np.array([round(16 * math.log(max(n, 1))) for n in range(64)])


@routine
def deepen(k: Kernel, memory: Memory, depth: int) -> None:
    """Search ever deeper from that depth, until the result is proved or the search must end.

    It leaves the `best` move. A pass that is cut short still counts, as it tries the leader first.
    """
    k.is_searching, k.best, k.best_value, k.depth, k.path[PLIES - 1] = True, 0, 0, 0, 0
    while k.depth < _DEEPEST // 2 and (
        abs(k.best_value) < PROVEN or k.depth < min(WIN - abs(k.best_value), 8)
    ):
        k.depth, width, guess = (
            max(k.depth + 1, depth),
            WIN if k.depth < 4 else 20 + k.margin // 8,
            k.best_value,
        )
        alpha, beta = max(guess - width, -WIN), min(guess + width, WIN)
        while True:
            value = _value_of(k, memory, 0, k.depth, alpha, beta)
            if _must_end(k):
                return
            if alpha < value < beta:
                break
            width *= 3
            alpha = max(value - width, -WIN) if value <= alpha else alpha
            beta = min(value + width, WIN) if value >= beta else beta
        k.best_value = value


@inlined
def _must_end(k: Kernel) -> bool:
    """Another thread may say that it is `halted`. The first passes may take more work."""
    if k.halted and (k.depth > 1 or k.nodes > _FIRST_LOOK):
        return True
    return k.nodes > k.limit + _OVERTIME * (k.depth <= k.least_depth)


@inlined
def _final_value(k: Kernel, result: int, ply: int) -> int:
    winners = result - OVER
    value = 0
    if winners and not winners & k.heroes:
        value = ply - WIN
    elif winners and not winners & ~k.heroes:
        value = WIN - ply
    return -value if k.side[k.seat] else value


@inlined
def _shifted(value: int, plies: int) -> int:
    """The table counts a win's plies from its own position, and the search from the root."""
    return value + plies if value >= PROVEN else value - plies if value <= -PROVEN else value


@inlined
def _key_of(k: Kernel) -> int:
    rest = (
        k.passes + (k.last if k.duty else 0) * 8 + (k.sword << 16) + (k.out << 26) + (k.hero << 32)
    )
    return position_key(k) ^ mixed(rest + (min(k.played, k.longest) << 40))


@inlined
def _below(
    k: Kernel, memory: Memory, side: int, ply: int, depth: int, alpha: int, beta: int
) -> int:
    """The value to that side of the position that it has just moved to."""
    if k.side[k.seat] == side:
        return _value_of(k, memory, ply + 1, depth, alpha, beta)
    return -_value_of(k, memory, ply + 1, depth, -beta, -alpha)


@routine
def _standing_still(k: Kernel, memory: Memory, ply: int, depth: int, alpha: int, beta: int) -> int:
    side = k.side[k.seat]
    save(k, ply)
    k.seat, k.made, k.passed, k.past_start, k.path[ply] = next_seat(k, k.seat), 0, 0, k.past_end, -1
    k.checked = k.players > 2 and is_checked(k, k.seat)
    value = _below(k, memory, side, ply, depth, alpha, beta)
    restore(k, ply)
    return value


@routine
def _value_of(k: Kernel, memory: Memory, ply: int, depth: int, alpha: int, beta: int) -> int:
    """To the side to move. Past its depth it follows captures, and whatever is forced."""
    k.nodes += 1
    result = judge(k) if ply else 0
    if result:
        return _final_value(k, result, ply)
    if ply >= _DEEPEST or k.top > MOVES // 2 or depth < -k.horizon:
        return evaluate(k, -WIN, WIN)
    is_scouting, key, favourite = beta - alpha == 1, 0, k.best * (ply == 0)
    known, bound = 0, 0
    if depth > 0:
        key = _key_of(k)
        # Two threads share the table. An entry that both wrote at once fails this test.
        finding = memory.table[key & k.slots_mask, 1]
        head = memory.table[key & k.slots_mask, 0] ^ finding ^ key & -65536
        if ply and not head >> 16:
            known, bound, favourite = (
                _shifted((finding & 65535) - 32768, -ply),
                head & 3,
                finding >> 16,
            )
            is_trusted = head >> 8 >= depth or abs(known) >= PROVEN
            if is_scouting and is_trusted and bound & (_AT_LEAST if known >= beta else _AT_MOST):
                return known
    k.urgent, k.decided, k.has_guards, estimate = NOWHERE, 0, False, -WIN
    if not k.checked:
        estimate = evaluate(k, alpha, beta) if depth <= 0 else evaluate(k, -WIN, WIN)
    if ply and k.decided and k.horizon > 2:
        return WIN - ply - 1 if k.decided > 0 else ply + 2 - WIN
    k.estimates[ply] = estimate
    if (
        bound & (_AT_LEAST if known > estimate else _AT_MOST)
        and abs(known) < PROVEN
        and not k.checked
    ):
        estimate = known
    best = _best_of(k, memory, ply, depth, alpha, beta, estimate, favourite)
    if depth > 0 and k.answers[ply] >= 0 and not _must_end(k):
        slot, move = key & k.slots_mask, k.answers[ply] or favourite
        finding = move << 16 | _shifted(best, ply) + 32768
        bound = _AT_LEAST * (best > alpha) + _AT_MOST * (best < beta)
        memory.table[slot, 0], memory.table[slot, 1] = (
            (key & -65536 | depth << 8 | bound) ^ finding,
            finding,
        )
    return best


@inlined
def _best_of(
    k: Kernel,
    memory: Memory,
    ply: int,
    depth: int,
    alpha: int,
    beta: int,
    estimate: int,
    favourite: int,
) -> int:
    """It may need no move. It leaves the best in `answers`, or -1 if the value is only a guess."""
    k.answers[ply], best = -1, -WIN
    urgent = k.urgent if ply and k.horizon > 2 else NOWHERE
    is_forced = k.checked or urgent != NOWHERE or k.duty == TAKE or k.duty == CHAIN
    end = k.top
    if k.compulsory == 1 and not is_forced:
        is_forced = _can_capture(k)
    if not is_forced and depth <= 0:
        if estimate >= beta or not k.quiesces or k.duty:
            return estimate
        best = estimate
    elif not is_forced and ply and beta - alpha == 1 and abs(beta) < PROVEN:
        if depth <= _SHALLOW and estimate - k.margin * depth >= beta:
            return estimate
        may_wait = (
            k.null_moves and k.path[ply - 1] >= 0 and k.officers[k.side[k.seat]] and not k.duty
        )
        if may_wait and depth > 1 and estimate >= beta:
            less = 3 + depth // 4 + min((estimate - beta) // (2 * k.margin), 2)
            if _standing_still(k, memory, ply, max(depth - less, 0), alpha, beta) >= beta:
                return beta
            evaluate(k, -WIN, WIN)  # since that search has left its own `guards`
    if depth > 0 and not is_forced and _is_bystander(k):
        best = _standing_still(k, memory, ply, depth, alpha, beta)
        if best >= beta or not k.quiesces:
            return best
        k.has_guards = False
    if urgent != NOWHERE:
        end = listing(k, end, move_of(PLACE, NOWHERE, urgent, k.seat + 1, 0))
    else:
        end = loud_moves(k) if best > -WIN else list_moves(k, k.is_lazy)
    if depth == 0 and best > -WIN and k.fate == KEPT and k.has_guards and k.horizon > 2:
        end = close_checks(k, end)
    if end > k.top:
        score_moves(k, ply, k.top, end, favourite)
        best = _trying(k, memory, ply, depth, max(alpha, best), beta, estimate, best, end)
    return _final_value(k, when_stuck(k), ply) if best == -WIN else best


@routine
def _can_capture(k: Kernel) -> bool:
    for index in range(k.top, loud_moves(k)):
        if is_taking(k, k.moves[index]) or not k.is_direct:
            return True
    return False


@inlined
def _is_bystander(k: Kernel) -> bool:
    """Whether the mover is a rival who can leave stopping the hero to a later seat.

    Such a seat is expected to capture or to do nothing that matters. Were every rival to play
    against the hero, no threat would seem worth making, and a search would not get round the table.
    """
    return k.teams > 2 and k.side[k.seat] != 0 and k.side[next_seat(k, k.seat)] != 0 and not k.duty


@routine
def _trying(
    k: Kernel,
    memory: Memory,
    ply: int,
    depth: int,
    alpha: int,
    beta: int,
    estimate: int,
    best: int,
    end: int,
) -> int:
    """The listed moves. None is pruned while all those tried have lost, so a win is a proof."""
    top, side, is_scouting, is_checked_now = k.top, k.side[k.seat], beta - alpha == 1, k.checked
    is_loud, doubted, answer, tried = (
        best > -WIN,
        k.is_lazy or (best > -WIN and not k.is_simple),
        0,
        0,
    )
    is_rising = ply < 2 or k.estimates[ply] > k.estimates[ply - 2]
    breadth = k.breadth + (depth * depth if depth > 0 else -k.breadth // 2)
    if is_scouting and not is_rising and estimate <= alpha:
        breadth = breadth * 2 // 3
    # A forced move costs no depth, and nor does a bystander's capture.
    usual = (
        depth if depth > 0 and (is_loud or (end - top == 1 and ply < 3 * k.depth)) else depth - 1
    )
    if depth <= 0 and not is_loud:  # where captures are compulsory, their choices multiply
        usual -= min(2 * (end - top - 1), 7) * (not is_checked_now)
    k.top = end
    save(k, ply)
    for index in range(top, end):
        take_best(k, index, end)
        move, flags, score = k.moves[index], k.scores[index] & 7, k.scores[index] >> 3
        if score < 32 * TWIN or (
            depth <= 0 and k.compulsory and tried > 1 + (depth > -8) and best > -PROVEN
        ):
            break
        is_late = score < KILLER and ply > 0
        if best > -PROVEN and is_late and not flags & CHECKING:
            if tried >= breadth and (is_scouting or k.by_policy or depth <= 0):
                if flags & GAINING or not k.has_royals or depth <= 2:
                    break
                continue
            is_hopeless = estimate + k.margin * (depth + 1) < alpha and not (
                k.by_policy or is_checked_now
            )
            if is_scouting and 0 < depth < _SHALLOW and not flags & GAINING and is_hopeless:
                continue
        if (
            best > -PROVEN
            and ply
            and flags & RISKY
            and depth <= 3 - (flags > RISKY) * 2
            and k.quiesces
        ):
            continue
        if (
            is_loud
            and k.is_direct
            and flags & GAINING
            and estimate + gain_of(k, move) + 2 * k.margin < alpha
        ):
            continue
        if not play(k, move, doubted):
            restore(k, ply)
            continue
        tried, k.path[ply], less = tried + 1, sequel_of(k, move), 0
        is_sharp = k.checked != 0 and not flags & RISKY and depth > 0 and k.horizon > 2
        onward = usual + (is_sharp and ply < 2 * k.depth)
        if tried > 1 and depth > 2 and score < KILLER and not (is_sharp or is_checked_now):
            less = (_LOGS[min(depth, 63)] * _LOGS[min(tried, 63)] * k.reduction // 100 + 128) >> 8
            less += (
                is_scouting
                - 1
                + (k.null_moves and not is_rising)
                - (score > 6000 and not k.by_policy)
            )
            less = max(0, min(less - k.checked, depth - 2))
        # A later move must first show, in cheaper searches, that it might be better.
        value = alpha + 1
        if less:
            value = _below(k, memory, side, ply, onward - less, alpha, alpha + 1)
        if value > alpha and tried > 1 and depth > 0 and not is_scouting:
            value = _below(k, memory, side, ply, onward, alpha, alpha + 1)
        if value > alpha:
            value = _below(k, memory, side, ply, onward, alpha, beta)
        restore(k, ply)
        if _must_end(k):
            best = 0
            break
        best = max(best, value)
        if value > alpha:
            alpha, answer = value, move
            k.best = k.best if ply else move
            if value >= beta:
                if depth > 0:
                    reward(k, ply, top, index, depth)
                break
    k.top, k.answers[ply] = top, answer
    return best
