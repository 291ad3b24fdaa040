"""Between the rules' states and moves and the kernels' records and numbers."""

from functools import lru_cache
from typing import Any

import numpy as np

from parlour import Rng
from parlour_lancelot.lancelot import EXCALIBUR, PASS, Lancelot, Move, State, Sword
from parlour_lancelot.opponent.position import (
    EMPTY,
    NO_LINE,
    PASSING,
    POSITION,
    SHEATHED,
    STONE,
    WAITING,
    WIELDED,
    WITH_SWORD,
    Packed,
    put,
)

_ENDLESS = 2**40  # a supply or a target that no game reaches


def blank(layout: np.dtype[Any]) -> Any:
    """A record of zeros whose fields are attributes, as they are inside a kernel."""
    return np.zeros(1, layout).view(np.recarray)[0]


def encode(game: Lancelot, state: State) -> Packed:
    position = _empty_board(game).copy().view(np.recarray)[0]
    position.seat = state.turns.seat
    position.captured[: game.players] = state.captured
    supply = min(game.supply or _ENDLESS, _ENDLESS)
    position.supply[: game.players] = [supply - placed for placed in state.placed]
    if state.sword is None:
        position.sword = WAITING if game.excalibur else SHEATHED
    else:
        position.sword = WIELDED if state.wielding else SHEATHED
        position.sword_square = state.sword
    for square, cell in enumerate(state.board):
        if cell is not None:
            put(position, square, STONE if cell == EXCALIBUR else cell)
    return position


def decode(game: Lancelot, move: int) -> Move:
    if move == PASSING:
        return PASS
    square = game.grid.squares[move % WITH_SWORD]
    return Sword(square) if move >= WITH_SWORD else square


@lru_cache(maxsize=8)
def _empty_board(game: Lancelot) -> Any:
    records = np.zeros(1, POSITION)
    position, rng = records.view(np.recarray)[0], Rng("salt")
    # Nothing can be captured or barred on a diagonal of one or two squares.
    lines = [line for line in game.grid.lines if len(line) > 2]
    position.players, position.size, position.lines = game.players, game.size, len(lines)
    position.target = min(game.target, _ENDLESS)
    position.owner[:], position.through[:] = EMPTY, NO_LINE
    ways = np.zeros(game.size**2, int)
    for number, line in enumerate(lines):
        squares = np.array(line)
        position.length[number] = len(line)
        position.along[number, : len(line)] = squares
        position.through[squares, ways[squares]] = number
        ways[squares] += 1
        np.bitwise_or.at(position.bits[:, number], squares >> 6, 1 << (squares & 63))
    position.ways = ways.max()
    position.empty[:] = np.bitwise_or.reduce(position.bits, axis=1)
    salt = [rng.below(2**53) for _ in range(EMPTY * game.size**2)]
    position.salt[:EMPTY, : game.size**2] = np.reshape(salt, (EMPTY, -1))
    return records
