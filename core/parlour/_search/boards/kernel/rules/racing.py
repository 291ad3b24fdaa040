"""Races with dice. `held` says how far each racer has gone, and `dice` is 1 + the throw, or 0.

A seat's row of `rounds` has the length of its track, and then its cells.
"""

from parlour._search.boards.kernel.compiling import inlined, int64, routine
from parlour._search.boards.kernel.data import ADVANCE, AGAIN, HAVEN, NOWHERE, PASS, ROLL, Kernel
from parlour._search.boards.kernel.rules.basics import (
    below,
    end_of,
    kind_of,
    listing,
    move_of,
    next_seat,
    piece_of,
)

_NEVER, _FREELY, _AS_A_BLOCK = range(3)  # sharing


@inlined
def _cell(k: Kernel, seat: int, far: int) -> int:
    return k.rounds[seat, far] if 0 < far <= k.rounds[seat, 0] else NOWHERE


@routine
def _rivals_on(k: Kernel, cell: int, send_back: int) -> int:
    """The most that one rival has there."""
    most = 0
    for seat in range(k.players if cell != NOWHERE else 0):
        count, is_rival = 0, k.team[seat] != k.team[k.seat]
        for racer in range(seat * k.racers, (seat + is_rival) * k.racers):
            if (
                k.rounds[seat, k.held[racer] & 1023] == cell
                and 0 < k.held[racer] <= k.rounds[seat, 0]
            ):
                count += 1
                k.held[racer] *= not send_back
        most = max(most, count)
        k.captured[k.seat] += count * send_back
    return most


@routine
def advances(k: Kernel) -> int:
    """List them from `top`. A move's start and end are how far its racer has gone."""
    seat, end, throw = k.seat, k.top, k.dice - 1
    if not k.dice:
        return listing(k, end, move_of(ROLL, NOWHERE, NOWHERE, 0, 0))
    goal, first = k.rounds[seat, 0] + 1, seat * k.racers
    for racer in range(first, first + k.racers):
        far = int64(k.held[racer])
        is_entering = not far and k.needs_entry != 0
        stop = 1 if is_entering else min(far + throw, goal)
        is_open = far < goal and throw > 0 and (not is_entering or k.numbers[1, throw] != 0)
        is_open &= not (k.exact and stop == goal < far + throw)
        for other in range(first, first + k.racers):
            is_open &= not (other < racer and k.held[other] == far)
            is_open &= not (k.sharing == _NEVER and k.held[other] == stop < goal)
        cell = _cell(k, seat, stop)
        if k.sharing == _NEVER and k.traits[cell] & HAVEN:
            is_open &= not _rivals_on(k, cell, False)
        for step in range(far + 1, stop + 1 if is_open and k.sharing == _AS_A_BLOCK else 0):
            is_open &= _rivals_on(k, _cell(k, seat, step), False) < 2
        if is_open:
            end = listing(k, end, move_of(ADVANCE, far, stop, racer, 0))
    return end if end > k.top else listing(k, end, move_of(PASS, NOWHERE, NOWHERE, 0, 0))


@routine
def advance(k: Kernel, move: int) -> None:
    """A roll is random, unless its detail says what `dice` becomes."""
    seat, cell = k.seat, NOWHERE
    if kind_of(move) == ROLL:
        k.dice = move >> 32 or 1
        for _ in range(0 if move >> 32 else k.dice_count):
            k.dice += k.numbers[0, below(k, k.sides)]
        return
    captured = k.captured[seat]
    if kind_of(move) == ADVANCE:
        k.held[piece_of(move)], cell = end_of(move), _cell(k, seat, end_of(move))
        if not k.traits[cell] & HAVEN:
            _rivals_on(k, cell, True)
    goes_again = k.numbers[2, k.dice - 1] or k.traits[cell] & AGAIN
    k.dice, k.mover, k.made = 0, seat, k.made + 1
    if not (goes_again or (k.again and k.captured[seat] > captured)):
        k.seat, k.played, k.made = next_seat(k, seat), k.played + 1, 0
