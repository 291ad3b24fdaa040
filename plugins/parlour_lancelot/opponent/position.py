"""A position as one numpy record, and the rules as kernels that change it in place.

Kernels pass a record as a bare pointer, where separate arrays would each be reference-counted.
"""

from typing import Any

import numpy as np

from parlour.kit.kernels import kernel

Packed = Any  # a record of POSITION

SEATS, SQUARES, LINES, WORDS = 5, 19 * 19, 6 * 19, 6
DEEPEST = 64
NO_LINE = LINES - 1  # pads `through`; nobody leads it
# Owners other than the seats.
STONE, EMPTY = SEATS, SEATS + 1  # STONE is Excalibur once it counts against everybody
# A move is a square, WITH_SWORD plus a square, or PASSING.
WITH_SWORD, PASSING = 512, 1024
# Where Excalibur is.
SHEATHED, WAITING, WIELDED = 0, 1, 2

POSITION = np.dtype(
    [
        # The options and the board's shape.
        ("players", "i8"),
        ("target", "i8"),
        ("size", "i8"),
        ("lines", "i8"),
        ("ways", "i8"),  # the most lines through one square
        ("through", "u1", (SQUARES, 4)),
        ("length", "i2", (LINES,)),
        ("along", "u2", (LINES, 19)),
        ("bits", "i8", (WORDS, LINES)),  # each line's squares, 64 to a word
        ("salt", "i8", (EMPTY + 1, SQUARES)),
        # The state.
        ("seat", "i8"),
        ("sword", "i8"),
        ("sword_square", "i8"),
        ("captured", "i8", (SEATS,)),
        ("supply", "i8", (SEATS,)),
        ("owner", "u1", (SQUARES,)),
        # Kept in step with `owner`.
        ("key", "i8"),
        ("empty", "i8", (WORDS,)),
        ("count", "i2", (STONE + 1, LINES)),
        ("filled", "i2", (LINES,)),
        # What `take_back` needs.
        ("ply", "i8"),
        ("past", "i8", (DEEPEST, 3)),
        ("lifts", "i8"),
        ("lifted", "i2", (SQUARES + DEEPEST, 2)),
    ],
    align=True,
)


@kernel(forceinline=True)
def lead(position: Packed, line: int, seat: int) -> int:
    ahead: int = 2 * position.count[seat, line] - position.filled[line]
    return ahead


@kernel(forceinline=True)
def stake(position: Packed, line: int, seat: int) -> int:
    """The counters that the seat would capture in the line."""
    rivals: int = position.filled[line] - position.count[seat, line] - position.count[STONE, line]
    return rivals


@kernel(forceinline=True)
def put(position: Packed, square: int, owner: int) -> None:
    position.owner[square] = owner
    _count(position, square, owner, 1)


@kernel(forceinline=True)
def _lift(position: Packed, square: int) -> None:
    _count(position, square, position.owner[square], -1)
    position.owner[square] = EMPTY


@kernel(inline="always")
def _count(position: Packed, square: int, owner: int, change: int) -> None:
    position.key ^= position.salt[owner, square]
    position.empty[square >> 6] ^= 1 << (square & 63)
    for way in range(position.ways):
        line = position.through[square, way]
        if line != NO_LINE:
            position.count[owner, line] += change
            position.filled[line] += change


@kernel(forceinline=True)
def is_open(position: Packed, square: int, seat: int) -> bool:
    if position.owner[square] != EMPTY:
        return False
    most = 0
    for way in range(position.ways):
        most = max(most, lead(position, position.through[square, way], seat))
    return most < 2


@kernel(forceinline=True)
def can_place(position: Packed, seat: int) -> bool:
    if position.supply[seat]:
        for square in range(position.size * position.size):
            if is_open(position, square, seat):
                return True
    return False


@kernel()
def winners(position: Packed) -> int:
    """A bit for each seat that has won, or 0 while the game goes on."""
    most = 0
    for seat in range(position.players):
        most = max(most, position.captured[seat])
    leaders = 0
    for seat in range(position.players):
        if most < position.target and can_place(position, seat):
            return 0
        leaders |= (position.captured[seat] == most) << seat
    return leaders


@kernel()
def play(position: Packed, move: int) -> None:
    seat, ply = position.seat, position.ply
    position.past[ply, 0] = seat
    position.past[ply, 1] = position.sword
    position.past[ply, 2] = position.lifts
    position.ply += 1
    if move != PASSING:
        square = move % WITH_SWORD
        put(position, square, seat)
        _capture(position, square, seat)
        if move < WITH_SWORD:
            position.supply[seat] -= 1
        else:
            position.sword, position.sword_square = WIELDED, square
            if can_place(position, seat):
                return
    if position.sword == WIELDED:
        position.sword = SHEATHED
        _lift(position, position.sword_square)
        put(position, position.sword_square, STONE)
    position.seat = seat + 1 if seat + 1 < position.players else 0


@kernel()
def take_back(position: Packed, move: int) -> None:
    position.ply -= 1
    ply = position.ply
    seat = position.seat = position.past[ply, 0]
    position.sword = position.past[ply, 1]
    if position.sword == WIELDED:
        _lift(position, position.sword_square)
        put(position, position.sword_square, seat)
    while position.lifts > position.past[ply, 2]:
        position.lifts -= 1
        position.captured[seat] -= 1
        square, owner = position.lifted[position.lifts, 0], position.lifted[position.lifts, 1]
        put(position, square, owner)
    if move != PASSING:
        _lift(position, move % WITH_SWORD)
        position.supply[seat] += move < WITH_SWORD


@kernel(inline="always")
def _capture(position: Packed, square: int, seat: int) -> None:
    # Lines through a square share no other, so emptying one cannot change the next one's lead.
    for way in range(position.ways):
        line = position.through[square, way]
        if lead(position, line, seat) == 2:
            for step in range(position.length[line]):
                other = position.along[line, step]
                owner = position.owner[other]
                if owner < STONE and owner != seat:
                    position.lifted[position.lifts, 0] = other
                    position.lifted[position.lifts, 1] = owner
                    position.lifts += 1
                    position.captured[seat] += 1
                    _lift(position, other)
