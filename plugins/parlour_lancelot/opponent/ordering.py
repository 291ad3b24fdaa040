"""Which moves are worth searching, and in what order."""

from typing import Any

import numpy as np

from parlour.kit.kernels import kernel
from parlour_lancelot.opponent.position import (
    DEEPEST,
    EMPTY,
    LINES,
    PASSING,
    SEATS,
    SQUARES,
    WAITING,
    WITH_SWORD,
    Packed,
    lead,
    stake,
)

Ordering = Any  # a record of ORDERING

ORDERING = np.dtype(
    [
        ("listed", "i4", (DEEPEST, 2 * SQUARES)),  # for each ply, appeal * _MOVES + move
        ("history", "i4", (SEATS, PASSING + 1)),  # how often a move has been the best of late
        ("shuffled", "u1", (19,)),  # which of several empty rows or columns stands for them all
        ("appeal", "i4", (LINES,)),
    ],
    align=True,
)
_MOVES = 2 * PASSING
_BARRED = -(2**20)
_CAPTURE = 4000  # lifts the squares that capture clear of the rest, when only they are wanted
# The appeal of playing in a line, by [the mover's lead + 3, the leader's stake].
# A capture is seldom urgent, since making it bars the line.
_APPEAL = np.array(
    [
        [-220, -80, -80, -80],
        [-320, -320, -200, -200],  # it hands the leader a capture
        [-110, 60, 200, 270],  # it parries, if anything is at stake
        [0, 80, 180, 200],  # it threatens
        [-140, 70, 190, 320],  # it captures
        [_BARRED] * 4,
    ]
)
_FAVOURITE = 2**18
_HABIT = 128  # the most that history adds


@kernel()
def list_moves(position: Packed, ordering: Ordering, favourite: int, captures_only: bool) -> int:
    """List this ply's moves and say how many. Of moves that are alike, only one is listed."""
    seat, ply, found = position.seat, position.ply, 0
    if position.supply[seat] and (not captures_only or _may_capture(position)):
        _weigh_lines(position, ordering, _CAPTURE if captures_only else 0)
        if position.ways == 2:
            _bar_spare_lines(position, ordering)
        least = _CAPTURE // 2 if captures_only else _BARRED // 2
        size = position.size
        for row in range(size):
            if ordering.appeal[row] < _BARRED // 2:
                continue
            for square in range(row * size, (row + 1) * size):
                appeal = ordering.appeal[row] + ordering.appeal[position.through[square, 1]]
                if position.ways > 2:
                    appeal += ordering.appeal[position.through[square, 2]]
                    appeal += ordering.appeal[position.through[square, 3]]
                # Writing every square and keeping only some is quicker than a branch.
                ordering.listed[ply, found] = appeal * _MOVES + square
                found += (position.owner[square] == EMPTY) & (appeal >= least)
        if position.sword == WAITING:
            for place in range(found):
                ordering.listed[ply, found + place] = ordering.listed[ply, place] + WITH_SWORD
            found *= 2
        for place in range(found):
            move = ordering.listed[ply, place] & (_MOVES - 1)
            bonus = ordering.history[seat, move] + _FAVOURITE * (move == favourite)
            ordering.listed[ply, place] += bonus * _MOVES
    if found or captures_only:
        return found
    ordering.listed[ply, 0] = PASSING
    return 1


@kernel(forceinline=True)
def next_move(ordering: Ordering, ply: int, left: int) -> int:
    """Remove the most appealing of the moves left. Most plies need too few to repay a sort."""
    place, best = 0, ordering.listed[ply, 0]
    for other in range(1, left):
        if ordering.listed[ply, other] > best:
            place, best = other, ordering.listed[ply, other]
    ordering.listed[ply, place] = ordering.listed[ply, left - 1]
    ordering.listed[ply, left - 1] = best
    move: int = best & (_MOVES - 1)
    return move


@kernel()
def reward(position: Packed, ordering: Ordering, listed: int, tried: int, depth: int) -> None:
    """Promote the move just tried, which refuted the one before, over those tried sooner."""
    seat, ply, step = position.seat, position.ply, min(depth * depth, 32)
    for place in range(listed - tried, listed):
        move = ordering.listed[ply, place] & (_MOVES - 1)
        goal = _HABIT if place == listed - tried else -_HABIT
        ordering.history[seat, move] += ((goal - ordering.history[seat, move]) * step + 32) >> 6


@kernel(forceinline=True)
def _may_capture(position: Packed) -> bool:
    seat, found = position.seat, False
    for line in range(position.lines):
        found |= (lead(position, line, seat) == 1) & (stake(position, line, seat) > 0)
    return found


@kernel(forceinline=True)
def _weigh_lines(position: Packed, ordering: Ordering, for_capture: int) -> None:
    for line in range(position.lines):
        rival = _front_runner(position, line)
        mine, theirs = lead(position, line, position.seat), lead(position, line, rival)
        prize = min(stake(position, line, position.seat if mine >= 0 else rival), 3)
        appeal = _APPEAL[3 + (min(mine, 2) if mine >= 0 else -min(max(theirs, 0), 3)), prize]
        appeal *= (mine >= 0) | (theirs > 0)  # with three or more, all may trail
        ordering.appeal[line] = appeal + for_capture * ((mine == 1) & (prize > 0))


@kernel(forceinline=True)
def _front_runner(position: Packed, line: int) -> int:
    """The mover's rival with the most counters in the line."""
    if position.players == 2:
        return int(1 - position.seat)
    best, most = 0, -1
    for seat in range(position.players):
        if seat != position.seat and position.count[seat, line] > most:
            best, most = seat, position.count[seat, line]
    return best


@kernel(inline="always")
def _bar_spare_lines(position: Packed, ordering: Ordering) -> None:
    """Without diagonals the empty rows are all alike, and so are the empty columns."""
    for first in (0, position.size):
        seen = False
        for step in range(position.size):
            line = first + ordering.shuffled[step]
            if position.filled[line] == 0:
                if seen:
                    ordering.appeal[line] = _BARRED
                seen = True
