"""Games of pits. `held` counts each pit's seeds, and after them those just sown in the store."""

from parlour._search.boards.kernel.compiling import inlined, int64, routine
from parlour._search.boards.kernel.data import MOVES, PASS, SOW, Kernel
from parlour._search.boards.kernel.rules.basics import (
    army,
    end_of,
    kind_of,
    move_of,
    position_key,
    remember,
    start_of,
)


@inlined
def sowings(k: Kernel, seat: int) -> int:
    """List them from `top`. A move's end is its pit, and its start is its place in the round."""
    end, must_feed = k.top, k.feeds and not army(k, 1 - seat)
    for place in range(k.pits):
        pit = k.rounds[seat, place]
        least = k.pits + k.stores - place if must_feed else 1
        k.moves[end & MOVES - 1] = move_of(SOW, place, pit, 0, 0)
        end += k.held[pit] >= least
    return end


@inlined
def is_bare(k: Kernel) -> bool:
    """Whether a side has no seeds."""
    first = second = 0
    for pit in range(k.pits):
        first, second = first | k.held[pit], second | k.held[pit + k.pits & 255]
    return not (first and second)


@routine
def sow(k: Kernel, move: int) -> None:
    seat, store, size = k.seat & 1, 2 * k.pits & 255, 2 * k.pits + k.stores
    position, place, pit = position_key(k) if k.recalls else 0, start_of(move), end_of(move)
    for _ in range(1000 if kind_of(move) == SOW else 0):
        start, seeds, k.held[pit] = pit, int64(k.held[pit]), 0
        spared = start if k.skips_start else -1
        while seeds:
            place = place + 1 if place + 1 < size else 0
            pit = k.rounds[seat, place & 1023]
            k.held[pit] += pit != spared
            seeds -= pit != spared
        if not k.relay or pit == store or k.held[pit] == 1:
            break
    won, k.held[store] = int64(k.held[store]), 0
    if kind_of(move) == SOW and pit != store:
        won += _reaped(k, place, pit)
    if k.recalls:
        remember(k, 0, position)
        k.past_start = k.past_end if won else k.past_start
    k.captured[seat] += won
    k.mover, k.quiet = seat, 0 if won else k.quiet + 1
    k.passes = k.passes + 1 if kind_of(move) == PASS else 0
    if pit != store or sowings(k, seat) == k.top:
        k.seat, k.played = 1 - seat, k.played + 1


@inlined
def _reaped(k: Kernel, place: int, pit: int) -> int:
    won, theirs, first = 0, k.pits + k.stores, place
    if k.opposite:
        other = 2 * k.pits - 1 - pit
        if place >= theirs or k.held[pit] != 1 or not k.held[other]:
            return 0
        if k.feeds and army(k, 1 - k.seat) == k.held[other]:
            return 0
        won, k.held[pit], k.held[other] = 1 + k.held[other], 0, 0
        return won
    while first >= theirs and k.numbers[1, min(k.held[k.rounds[k.seat, first]], 127)]:
        won, first = won + k.held[k.rounds[k.seat, first]], first - 1
    if won and k.feeds and army(k, 1 - k.seat) == won:
        return 0
    for each in range(first + 1, place + 1):
        k.held[k.rounds[k.seat, each]] = 0
    return won
