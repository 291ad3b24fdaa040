"""What rows that could yet be made, and leads in lines, are worth to the hero."""

from parlour._search.boards.kernel.compiling import bit_count, inlined, int64, routine
from parlour._search.boards.kernel.data import EMPTY, FILLED, NOBODY, NOWHERE, SUM, Kernel
from parlour._search.boards.kernel.rules.captures import lead_in
from parlour._search.boards.kernel.rules.placing import has_hand, landing
from parlour._search.boards.kernel.search.features import (
    FORKED,
    FREEDOM,
    INITIATIVE,
    LINES,
    OPENINGS,
    PARITY,
    ROW_THREATS,
    ROWS,
    weigh,
)

_BANDS = (0, 2, 5, 10, 18)  # the most cells in each band, finest where they are few
_NONE, _PARRY, _THREAT, _FORK = range(4)  # ways to meet every threat with one piece


@inlined
def count_in(k: Kernel, span: int, team: int) -> int:
    return k.tallies[span] >> 6 * team & 63


@inlined
def filled_in(k: Kernel, span: int) -> int:
    return k.tallies[span] >> FILLED & 63


@inlined
def stake_in(k: Kernel, span: int, team: int) -> int:
    """The rivals that a capture there would take."""
    return filled_in(k, span) - count_in(k, span, team) - count_in(k, span, NOBODY)


@routine
def weigh_rows(k: Kernel) -> int:
    """Where only rows matter, it notes a cell that is `urgent`, or that all is `decided`."""
    worth = k.found = 0
    length = int64(k.span_length[k.lines])
    for cell in range(k.cells + 1):
        k.threats[cell] = 0
    for seat in range(k.teams):
        waiting, side, counts = 8 * (seat != k.team[k.seat]), k.side[seat], 0
        for span in range(k.lines, k.spans):
            tally = k.tallies[span & 4095]
            filled = tally >> FILLED & 63
            # Twelve bits count the rows that lack one piece, the next twelve two, and so on.
            is_open = (tally >> 6 * seat & 63 == filled) & (filled > 0) & (length - filled < 5)
            counts += is_open << 12 * (length - filled & 7)
        for lacking in range(1, 5):
            worth += weigh(
                k, ROWS + waiting + lacking, k.sign[seat] * (counts >> 12 * lacking & 4095)
            )
        cells = 0
        for span in range(k.lines, k.spans if counts >> 12 & 4095 else 0):
            if count_in(k, span & 4095, seat) == filled_in(k, span & 4095) == length - 1:
                cell = k.span_sum[span] - (k.tallies[span] >> SUM)
                is_ready = not k.falls or k.board[k.below[cell]] != EMPTY
                if not k.threats[cell] >> side & 1:
                    cells += is_ready or not k.falls
                    if k.is_forcing and is_ready:
                        _note_threat(k, cell, waiting)
                k.threats[cell] |= 1 << side
        worth += weigh(k, ROW_THREATS + waiting // 2 + min(cells, 3), k.sign[seat])
    return worth + (_weigh_parity(k) if k.falls and k.players == 2 else 0)


@inlined
def _note_threat(k: Kernel, cell: int, waiting: int) -> None:
    if not waiting:
        k.decided = 1
    elif k.urgent != NOWHERE and k.decided != 1:
        k.decided = -1
    else:
        k.urgent = cell


@routine
def _weigh_parity(k: Kernel) -> int:
    """As columns fill, the odd rows fall to the first seat and the even to the second."""
    counts = 0  # four bits for each kind of threat
    for column in range(k.columns):
        cell = k.above[landing(k, column)]
        while cell != NOWHERE:
            sides, is_even = int64(k.threats[cell]), k.row[cell] & 1
            if sides:
                whose = 2 if sides == 3 else (sides >> 1) ^ k.side[0]
                counts += 1 << 4 * (2 * whose + is_even)
                if whose == 2 or whose == is_even:
                    break
            cell = k.above[cell]
    index = 0
    for kind in range(6):
        index = 3 * index + min(counts >> 4 * kind & 15, 2)
    return weigh(k, PARITY + index, k.sign[0])


@routine
def weigh_leads(k: Kernel) -> int:
    """A lead is counted as if two captured."""
    worth = 0
    for team in range(k.teams):
        first = LINES + 20 * (team != k.team[k.seat])
        for span in range(k.lines if has_hand(k, team) else 0):
            ahead, stake = lead_in(k, span, team) + 2 - k.lead, min(stake_in(k, span, team), 3)
            is_live = (ahead >= 0) & (filled_in(k, span) < k.span_length[span])
            worth += weigh(k, first + 4 * min(max(ahead, 0), 4) + stake, k.sign[team] * is_live)
    return worth + (_weigh_initiative(k) if k.players == 2 and k.lines <= 256 else 0)


@inlined
def _band(count: int) -> int:
    band = 0
    for most in _BANDS:
        band += count > most
    return band


@routine
def _weigh_initiative(k: Kernel) -> int:
    """A duel turns on who can go on making threats while meeting the other's.

    A threat is a line in which one more piece captures. Each set of cells is a word of bits.
    `once` and `twice` are those on one and on two lines where a piece would make a threat.
    """
    seat, best, threats, is_forked = k.seat & 1, _NONE, 0, False
    freedom = their_freedom = openings = their_openings = 0
    for word in range(k.cells + 63 >> 6):
        empty = -1 if k.cells >= 64 * word + 64 else (1 << (k.cells & 63)) - 1
        for owner in (0, 1, NOBODY):
            for index in range(k.sizes[owner]):
                cell = k.lists[owner, index]
                empty ^= (cell >> 6 == word) << (cell & 63)
        safe, their_safe, parries = empty, empty, -1
        once = twice = their_once = their_twice = threats = 0
        for span in range(k.lines):
            # Negating a truth value gives a mask of all bits or none, which spares a branch.
            cells, prize, risk = (
                k.span_bits[span, word],
                count_in(k, span, seat ^ 1),
                count_in(k, span, seat),
            )
            mine, theirs = lead_in(k, span, seat) - k.lead, lead_in(k, span, seat ^ 1) - k.lead
            is_threat = (theirs == -1) & (risk > 0) & (filled_in(k, span) < k.span_length[span])
            threats += is_threat
            parries &= cells | -int(not is_threat)
            # A piece in a line where the rival has just the lead that captures hands it a capture.
            safe &= ~(cells & -int((mine >= 0) | (theirs == 0)))
            their_safe &= ~(cells & -int((theirs >= 0) | (mine == 0)))
            level = cells & -int((mine == -2) & (prize > 0))
            twice, once = twice | once & level, once | level
            level = cells & -int((theirs == -2) & (risk > 0))
            their_twice, their_once = their_twice | their_once & level, their_once | level
        parries &= safe
        if parries:
            best = max(best, _FORK if parries & twice else _THREAT if parries & once else _PARRY)
        is_forked |= their_safe & their_twice != 0
        freedom, their_freedom = freedom + bit_count(safe), their_freedom + bit_count(their_safe)
        openings += bit_count(safe & once)
        their_openings += bit_count(their_safe & their_once)
    threats, sign = min(threats, 2), k.sign[seat]
    worth = weigh(k, INITIATIVE + 4 * threats + best, sign) + weigh(
        k, FORKED + threats, sign * is_forked
    )
    worth += weigh(k, FREEDOM + _band(freedom), sign) + weigh(
        k, FREEDOM + 6 + _band(their_freedom), sign
    )
    worth += weigh(k, OPENINGS + _band(openings), sign)
    return worth + weigh(k, OPENINGS + 6 + _band(their_openings), sign)
