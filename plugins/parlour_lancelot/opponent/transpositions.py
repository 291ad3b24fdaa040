"""The transposition table: what earlier searches found out about a position."""

from typing import Any

import numpy as np

from parlour.kit.kernels import kernel
from parlour_lancelot.opponent.position import WIELDED, Packed

Table = Any  # a record of TABLE

AT_LEAST, AT_MOST = 1, 2  # an exact value is both
_SLOTS = 2**19
_KEY, _FINDING = 0, 1
_MIXER = 0x2545F4914F6CDD1D
TABLE = np.dtype([("slots", "i8", (_SLOTS, 2))])


@kernel(forceinline=True)
def key_of(position: Packed) -> int:
    key: int = position.seat * 3 + position.sword + 1
    if position.sword == WIELDED:
        key += 16 * position.sword_square
    for seat in range(position.players):
        key = (key * _MIXER + position.captured[seat]) * _MIXER + position.supply[seat]
    return int(key * _MIXER ^ position.key)


@kernel(forceinline=True)
def recall(table: Table, key: int) -> tuple[int, int, int, int]:
    """The value, its bound, the depth searched and the best move. No bound means no finding."""
    slot = key & (_SLOTS - 1)
    if table.slots[slot, _KEY] != key:
        return 0, 0, 0, -1
    finding = table.slots[slot, _FINDING]
    return finding >> 32, finding >> 24 & 3, finding >> 16 & 255, finding & 65535


@kernel(forceinline=True)
def record(table: Table, key: int, value: int, bound: int, depth: int, move: int) -> None:
    slot = key & (_SLOTS - 1)
    table.slots[slot, _KEY] = key
    table.slots[slot, _FINDING] = value << 32 | bound << 24 | depth << 16 | move
