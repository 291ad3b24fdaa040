"""Sets of faces, hashes and moves as single numbers."""

from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic

from parlour._search.patience.compiling import inlined


@intrinsic  # type: ignore[untyped-decorator]
def first(context: Any, faces: Any) -> Any:
    """The lowest face of a set that is not empty."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(numba.boolean, True))

    return numba.int64(numba.int64), generate


@inlined
def has(faces: int, face: int) -> bool:
    return faces >> face & 1 != 0


@inlined
def hashed(before: Any, value: Any) -> Any:
    """A 64-bit hash of one more value."""
    mixed = (np.uint64(before) ^ np.uint64(value)) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
    return mixed ^ mixed >> np.uint64(29)


@inlined
def move_of(what: int, source: int, target: int, count: int, owing: int) -> int:
    return what | source << 3 | target << 11 | count << 19 | owing << 28


@inlined
def parts(move: int) -> tuple[int, int, int, int]:
    """What it does, its source, its target and its count."""
    return move & 7, move >> 3 & 255, move >> 11 & 255, move >> 19 & 511
