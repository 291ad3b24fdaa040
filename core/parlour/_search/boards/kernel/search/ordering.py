"""Which moves alpha-beta tries, and in what order. A score's lowest bits describe its move."""

from parlour._search.boards.kernel.compiling import inlined, int64, lowest_bit, routine
from parlour._search.boards.kernel.data import (
    JUMP,
    LOUD,
    MOVES,
    NOWHERE,
    PLACE,
    PLACED,
    PLIES,
    SHARP,
    STEP,
    SWEEP,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    end_of,
    in_hand,
    kind_of,
    listing,
    move_of,
    new_stamp,
    piece_of,
    start_of,
)
from parlour._search.boards.kernel.rules.captures import lead_in
from parlour._search.boards.kernel.rules.check import aims_at
from parlour._search.boards.kernel.rules.game import list_moves
from parlour._search.boards.kernel.rules.pieces import attempts, takes_something
from parlour._search.boards.kernel.rules.placing import has_hand, is_barred
from parlour._search.boards.kernel.rules.steps import is_taking
from parlour._search.boards.kernel.search.armies import attackers_in
from parlour._search.boards.kernel.search.features import EVEN_ODDS
from parlour._search.boards.kernel.search.lines import stake_in
from parlour._search.boards.kernel.search.policy import rate_placings

RISKY, CHECKING, GAINING = (
    1,
    2,
    4,
)  # it can be taken at a loss; it may check; it captures or promotes
_FAVOURITE, _GAINFUL, KILLER, _LOSING = 1 << 30, 1 << 26, 1 << 22, -(1 << 15)
_MOST_HISTORY = 1 << 13


@inlined
def sequel_of(k: Kernel, move: int) -> int:
    return piece_of(move) * k.cells + end_of(move) + 331 * kind_of(move) & 1023


@inlined
def _history_of(move: int) -> int:
    return (2 * piece_of(move) + (kind_of(move) == PLACE) & 63) << 10 | end_of(move)


@inlined
def gain_of(k: Kernel, move: int) -> int:
    """The price of what it takes by its own way, and of what it is promoted to."""
    kind = kind_of(move)
    if kind > SWEEP:
        return 0
    gain = k.price[piece_of(move)] - k.price[k.board[start_of(move)]]
    if kind == STEP:
        return gain + k.price[k.board[end_of(move)]]
    return gain + (k.price[k.board[move >> 32]] if kind == JUMP else 2 * EVEN_ODDS)


@inlined
def _loss_of(k: Kernel, move: int) -> int:
    """What the exchange on the move's cell is likely to cost, as far as `guards` can tell."""
    side, start, end = k.side[k.seat] & 1, start_of(move), end_of(move)
    against = int64(k.guards[side ^ 1, end])
    if not against:
        return 0
    helpers = attackers_in(k.guards[side, end]) - aims_at(k, k.board[start], start, end)
    price = k.price[piece_of(move)]
    if helpers <= 0:
        return price
    return max(price - k.class_price[lowest_bit(against) >> 2], 0)


@routine
def score_moves(k: Kernel, ply: int, start: int, end: int, favourite: int) -> None:
    if k.by_policy:
        rate_placings(k, start, end)
    previous, killers = k.path[ply - 1 & PLIES - 1] & 1023, k.killers[ply & PLIES - 1]
    king = k.kings[k.side[k.seat] & 1 ^ 1]
    for each in range(start, end):
        index = each & MOVES - 1
        move, flags = k.moves[index], 0
        score = k.history[_history_of(move)] + k.sequels[previous, sequel_of(k, move)]
        if k.by_policy:
            score += 64 * k.scores[index]
        if k.moves_pieces and kind_of(move) <= PLACE:
            gain, loss = gain_of(k, move), _loss_of(k, move) if k.has_guards else 0
            flags = RISKY * (loss > gain + 40) + GAINING * (gain > 0)
            flags += CHECKING * aims_at(k, piece_of(move), end_of(move), king)
            if gain > 0 and k.quiesces:
                score = (
                    (_LOSING if flags & RISKY else _GAINFUL)
                    + 16 * gain
                    - k.price[piece_of(move)] // 8
                )
            else:
                score += (_LOSING if flags & RISKY else 4096 * (flags >> 1)) + 16 * gain
        if (move == killers[0] or move == killers[1]) and not (flags & 5 or k.by_policy):
            score = KILLER + (move == killers[0])
        k.scores[index] = (_FAVOURITE if move == favourite else score) << 3 | flags


@inlined
def take_best(k: Kernel, start: int, end: int) -> None:
    """Bring the best to the start. Most positions need too few to repay a sort."""
    best = 0
    for index in range(start & MOVES - 1, end):
        best = max(best, k.scores[index] + (1 << 40) << 19 | MOVES - 1 - index)
    index = MOVES - 1 - (best & MOVES - 1)
    k.moves[start], k.moves[index] = k.moves[index], k.moves[start]
    k.scores[start], k.scores[index] = k.scores[index], k.scores[start]


@routine
def reward(k: Kernel, ply: int, start: int, best: int, depth: int) -> None:
    """Promote the move that refuted the last, over those that were tried before it."""
    previous, step = k.path[ply - 1 & PLIES - 1] & 1023, min(96 * depth * depth, 2400)
    for index in range(start, best + 1):
        move, bonus = k.moves[index], step if index == best else -step
        if not k.scores[index] & GAINING or not k.quiesces:
            slot, sequel = _history_of(move), sequel_of(k, move)
            k.history[slot] += bonus - k.history[slot] * step // _MOST_HISTORY
            k.sequels[previous, sequel] += (
                bonus - k.sequels[previous, sequel] * step // _MOST_HISTORY
            )
    if k.moves[best] != k.killers[ply, 0] and not k.scores[best] & GAINING:
        k.killers[ply, 1], k.killers[ply, 0] = k.killers[ply, 0], k.moves[best]


@routine
def loud_moves(k: Kernel) -> int:
    """List those that capture, or that are as sharp. Some may be illegal."""
    if k.is_direct:
        return attempts(k, k.seat, LOUD | SHARP)
    if not k.only_leads:
        return _taking(k, list_moves(k, False))
    end, team, stamp = k.top, k.team[k.seat], new_stamp(k)
    for span in range(k.lines if has_hand(k, k.seat) else 0):
        if lead_in(k, span, team) == k.lead - 1 and stake_in(k, span, team):
            for word in range(k.cells + 63 >> 6):
                bits = k.span_bits[span, word]
                while bits:
                    cell, bits = 64 * word + lowest_bit(bits), bits & bits - 1
                    if (
                        not k.board[cell]
                        and k.stamps[cell] != stamp
                        and not is_barred(k, cell, team)
                    ):
                        k.stamps[cell] = stamp
                        end = listing(k, end, move_of(PLACE, NOWHERE, cell, k.seat + 1, 0))
    return end


@routine
def _taking(k: Kernel, end: int) -> int:
    kept = k.top
    for index in range(k.top, end):
        move, could = k.moves[index], False
        for each in range(k.degree[end_of(move)] if kind_of(move) <= PLACE else 0):
            could |= k.rivals[k.seat, k.board[k.neighbours[end_of(move), each]]] != 0
        if is_taking(k, move) or (could and takes_something(k, move, k.seat)):
            kept = listing(k, kept, move)
    return kept


@routine
def close_checks(k: Kernel, end: int) -> int:
    """List the placings beside the rival's king that check it, and that it alone could not take."""
    side = k.side[k.seat] & 1
    king = k.kings[side ^ 1]
    for index in range(
        k.degree[king] if not (k.has_opening or k.next_to_own or k.by or k.falls) else 0
    ):
        cell = k.neighbours[king, index]
        if (
            not k.board[cell]
            and k.guards[side, cell]
            and k.guards[side ^ 1, cell] == k.guard[k.board[king]]
        ):
            for piece in k.stock[k.seat]:
                if not piece:
                    break
                may_place = (
                    in_hand(k, piece) > 0
                    and k.marks[piece, cell] & PLACED
                    and not k.per_file[piece]
                )
                if may_place and aims_at(k, piece, cell, king):
                    end = listing(k, end, move_of(PLACE, NOWHERE, cell, piece, 0))
    return end
