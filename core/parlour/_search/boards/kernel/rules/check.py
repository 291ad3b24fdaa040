"""Attacks on royal pieces."""

from parlour._search.boards.kernel.compiling import inlined, int64, routine, seldom
from parlour._search.boards.kernel.data import (
    BLAST,
    CASTLE,
    CHAIN,
    EMPTY,
    FUSSY,
    JUMP,
    LOUD,
    SAFE,
    SEATS,
    Kernel,
)
from parlour._search.boards.kernel.rules.basics import (
    end_of,
    is_playing,
    kind_of,
    listing,
    move_of,
    put,
    rewind,
)
from parlour._search.boards.kernel.rules.steps import routes, steps_of


@inlined
def aims_at(k: Kernel, piece: int, start: int, target: int) -> int:
    """Whether it could take on the target if the way were clear."""
    return k.aims[target, start >> 6, piece] >> (start & 63) & 1


@routine
def is_checked(k: Kernel, seat: int) -> bool:
    for index in range(k.sizes[seat] if k.has_royals else 0):
        cell = k.lists[seat & 7, index]
        if k.royal[k.board[cell]] and is_attacked(k, cell, seat):
            return True
    return False


@routine
def is_attacked(k: Kernel, target: int, seat: int) -> bool:
    """Whether a rival could take the seat's piece on that cell."""
    target, seat = target & 1023, seat & 7
    victim = k.board[target]
    if k.marks[victim, target] & SAFE:
        return False
    for index in range(k.degree[target] if k.by & BLAST else 0):  # nobody blows up their own king
        near = k.board[k.neighbours[target, index]]
        if k.royal[near] and k.rivals[seat, near]:
            return False
    for rival in range(k.players):
        if k.team[rival] != k.team[seat] and is_playing(k, rival):
            for index in range(k.sizes[rival]):
                start = k.lists[rival, index]
                if aims_at(k, k.board[start], start, target) and _can_take(k, start, target):
                    return True
    if k.apart[victim]:
        up, down = k.above[target], k.below[target]
        while not k.board[up]:
            up = k.above[up]
        while not k.board[down]:
            down = k.below[down]
        return k.apart[k.board[up]] or k.apart[k.board[down]]
    return False


@routine
def _can_take(k: Kernel, start: int, target: int) -> bool:
    start &= 1023
    piece = k.board[start]
    if not k.uses[piece, k.board[target]] & LOUD:
        return False
    index, last = int64(k.first_stop[piece, start]), int64(k.first_stop[piece, start + 1])
    while index < last:
        stop = k.stops[index & 0xFFFFF]
        if stop & 1023 == target and stop >> 10 & LOUD:
            return True
        index += 1
        if seldom(k.board[stop & 1023] != EMPTY):
            index += stop >> 16
    if k.marks[piece, start] & FUSSY:
        for index in range(k.top, steps_of(k, start, LOUD, k.top)):
            move = k.moves[index]
            if kind_of(move) == CHAIN:
                routes(k, start, move >> 32, 0)
                for step in range(k.route_length):
                    if k.victims[step] == target:
                        return True
            elif kind_of(move) <= JUMP and target == (
                move >> 32 if kind_of(move) else end_of(move)
            ):
                return True
    return False


@inlined
def royal_counts(k: Kernel) -> int:
    """Ten bits for each seat."""
    counts = 0
    for piece in k.royals:
        if not piece:
            break
        counts += k.counts[piece] << 10 * k.owner[piece]
    return counts


@routine
def checks_a_rival(k: Kernel, seat: int) -> bool:
    for rival in range(k.players):
        if k.team[rival] != k.team[seat] and is_checked(k, rival):
            return True
    return False


@routine
def castlings(k: Kernel, seat: int, end: int) -> int:
    """List them, for a king that is not in check."""
    for right in range(2 * SEATS):
        if k.castles >> right & 1 and k.owner[k.castlings[right, 0]] == seat:
            king, start, stop, partner, home, away = k.castlings[right]
            is_open = True
            for one, other in ((start, stop), (home, away)):
                for cell in range(min(one, other), max(one, other) + 1):
                    is_open &= not k.board[cell] or cell == start or cell == home
            for cell in range(min(start, stop), max(start, stop) + 1):
                if is_open and k.royal[king]:
                    changed, top = k.changed, k.top
                    put(k, start, EMPTY)
                    if cell == stop:
                        put(k, home, EMPTY)
                        put(k, away, partner)
                    put(k, cell, king)
                    k.top = end
                    is_open, k.top = not is_attacked(k, cell, seat), top
                    rewind(k, changed)
            if is_open:
                end = listing(k, end, move_of(CASTLE, start, stop, king, right))
    return end
