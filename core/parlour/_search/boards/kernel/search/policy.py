"""How much a placing appeals before it is searched."""

from parlour._search.boards.kernel.compiling import inlined, int64, routine
from parlour._search.boards.kernel.data import (
    CELLS,
    EDGE,
    EMPTY,
    ENCLOSING,
    MOVES,
    NOWHERE,
    PASS,
    PLACE,
    SEATS,
    SWAP,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    below,
    end_of,
    kind_of,
    move_of,
    piece_of,
    rewind,
)
from parlour._search.boards.kernel.rules.captures import air_round, count_liberties, lead_in
from parlour._search.boards.kernel.rules.effects import try_out
from parlour._search.boards.kernel.rules.pieces import is_faulty
from parlour._search.boards.kernel.search.features import (
    AT_CELL,
    FIGHTING,
    FROM_LAST,
    INTO_LINES,
    INTO_ROWS,
    ODD_MOVES,
    PATTERNS,
    REPLIES,
    UNDER_THREAT,
    distance,
    trace,
    weigh,
)
from parlour._search.boards.kernel.search.lines import count_in, filled_in, stake_in

TWIN = -(1 << 24)  # the appeal of a move that is just like another


@inlined
def pattern_at(k: Kernel, cell: int) -> int:
    """What is round the cell, with the mover's pieces as 1 and the rival's as 2."""
    around = int64(k.around[cell])
    return (around & 0x5555) << 1 | around >> 1 & 0x5555 if k.team[k.seat] else around


@routine
def rate_placings(k: Kernel, start: int, end: int) -> None:
    """Write their appeals in `scores`. In a trace, a feature of -1 ends each."""
    if k.spans:
        _note_spans(k)
    first, sword = AT_CELL + k.seat * CELLS, k.sword_piece
    for index in range(start, end):
        move = k.moves[index & MOVES - 1]
        cell, appeal = end_of(move), 0
        if kind_of(move) == PLACE:
            appeal = weigh(k, first + cell, 1) + weigh(k, ODD_MOVES + 2, piece_of(move) == sword)
            for each in range(k.first_span[cell], k.first_span[cell + 1]):
                appeal += weigh(k, k.span_features[k.spans_through[each]], 1)
            if not k.only_leads:
                appeal += _local_appeal(k, cell)
        elif kind_of(move) == PASS or kind_of(move) == SWAP:
            appeal = weigh(k, ODD_MOVES + 3 * (kind_of(move) == SWAP), 1)
        k.scores[index & MOVES - 1] = appeal
        if k.tracing:
            trace(k, -1, 1)


@routine
def _note_spans(k: Kernel) -> None:
    team = k.team[k.seat]
    for span in range(k.lines):
        rival = team ^ 1 if k.teams == 2 else _front_runner(k, span, team)
        mine, theirs = lead_in(k, span, team) + 2 - k.lead, lead_in(k, span, rival) + 2 - k.lead
        standing = 3 + min(mine, 2) if mine >= 0 else 3 - min(max(theirs, 0), 3)
        stake = min(stake_in(k, span, team if mine >= 0 else rival), 3) * (
            (mine >= 0) | (theirs > 0)
        )
        k.span_features[span] = INTO_LINES + 4 * standing + stake
    for span in range(k.lines, k.spans):
        filled, own = filled_in(k, span & 4095), count_in(k, span & 4095, team)
        lacking = min(k.span_length[span & 4095] - filled, 7)
        k.span_features[span & 4095] = INTO_ROWS + (
            lacking if own == filled else 16 if own else 8 + lacking
        )
    for way in range(2 if k.has_twin_lines and not k.tracing else 0):
        is_spare = False
        for twin in k.twins[way]:
            if not twin:
                break
            if not filled_in(k, twin - 1):
                k.span_features[twin - 1] += is_spare * (
                    INTO_LINES + 24 - k.span_features[twin - 1]
                )
                is_spare = True


@routine
def _front_runner(k: Kernel, span: int, team: int) -> int:
    best, most = 0, -1
    for rival in range(k.teams):
        if rival != team and count_in(k, span, rival) > most:
            best, most = rival, count_in(k, span, rival)
    return best


@routine
def _local_appeal(k: Kernel, cell: int) -> int:
    cell &= 1023
    away = min(distance(k, cell, k.last), 7) if k.last != NOWHERE else 0
    appeal = weigh(k, FROM_LAST + away, 1)
    if k.by_patterns:
        appeal += weigh(k, PATTERNS + pattern_at(k, cell), 1)
        appeal += weigh(k, REPLIES + pattern_at(k, cell), away == 1)
    if k.falls and k.by_rows:
        sides = int64(k.threats[k.above[cell]])
        appeal += weigh(
            k, UNDER_THREAT + (sides if not k.side[k.seat] else sides >> 1 | sides << 1 & 2), 1
        )
    return appeal + (_fighting_appeal(k, cell) if k.by & ENCLOSING else 0)


@routine
def _fighting_appeal(k: Kernel, cell: int) -> int:
    captured = saved = threatened = 0
    for index in range(k.degree[cell]):
        near = k.neighbours[cell, index]
        if k.owner[k.board[near]] < SEATS:
            liberties, is_own = count_liberties(k, near, 3), k.friends[k.seat, k.board[near]] != 0
            size = k.group_size
            captured += size * (liberties == 1 and not is_own)
            saved += size * (liberties == 1 and is_own)
            threatened += size * (liberties == 2 and not is_own)
    liberties = liberties_after(k, cell)
    risked = k.group_size * (liberties < 2)
    appeal = weigh(k, ODD_MOVES + 1, is_eye(k, cell))
    for kind, size in enumerate(
        (captured, saved * (liberties > 1), threatened * (liberties > 1), risked)
    ):
        appeal += weigh(k, FIGHTING + 4 * kind + min(size, 4) - 1, size > 0)
    return appeal


@routine
def liberties_after(k: Kernel, cell: int) -> int:
    """Of a piece that is placed there, up to two. There are none if it would break the ko."""
    air = air_round(k, cell & 1023)
    for index in range(k.degree[cell] if air < 2 else 0):
        near = k.neighbours[cell, index]
        air = 2 if k.friends[k.seat, k.board[near]] and air_round(k, near) > 2 else air
    if air > 1:
        return 2
    changed, tracks, k.tracks = k.changed, k.tracks, k.lines
    move = move_of(PLACE, NOWHERE, cell, k.seat + 1, 0)
    is_legal = not try_out(k, move, k.seat) or not is_faulty(k, move, k.seat, 0)
    liberties = count_liberties(k, cell, 2) if is_legal and k.board[cell] else 0
    rewind(k, changed)
    k.tracks = tracks
    return liberties


@routine
def is_eye(k: Kernel, cell: int) -> bool:
    """Whether the mover has every neighbour, and enough of the corners for that to last."""
    cell &= 1023
    for index in range(k.degree[cell]):
        if not k.friends[k.seat, k.board[k.neighbours[cell, index]]]:
            return False
    rivals = 0
    for near in k.ring[cell]:
        rivals += k.rivals[k.seat, k.board[near]]
    return rivals + (k.traits[cell] & EDGE != 0) < 2


@inlined
def reply(k: Kernel) -> int:
    """A cell round the last move, by its pattern's odds; or `NOWHERE`, by those of `elsewhere`."""
    total, last = 0, k.last & 1023
    for way in range(8 - 2 * k.is_hexagonal):
        near = k.ring[last, way]
        total += k.reply_odds[pattern_at(k, near)] * (k.board[near] == EMPTY)
        k.totals[way] = total
    lot, way = below(k, total + k.elsewhere), 0
    if lot >= total:
        return NOWHERE
    for each in range(5 + 2 * (not k.is_hexagonal)):
        way += k.totals[each] <= lot
    return k.ring[last, way]
