"""How the kernel is compiled: as a few cached entries, and the functions that only they call."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from parlour.kit.kernels import kernel_from

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing here allocates, and counting references to arrays would halve the speed.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}

# numba compiles a function again for each width or constant that it is passed. This gives one type.
widened = cast(Callable[[Any], int], np.int64)

entry = kernel_from(Path(__file__).parent, nogil=True, **_OPTIONS)


def inner(function: Function) -> Function:
    """For what only the kernel calls. It is compiled once for each kind of caller."""
    return cast(Function, register_jitable(**_OPTIONS, forceinline=False)(function))


def inlined(function: Function) -> Function:
    """For a small one."""
    return cast(Function, register_jitable(**_OPTIONS, forceinline=True)(function))


def shared(function: Function) -> Function:
    """For a large one with many callers. Each constant or width passed costs a compile."""
    return cast(Function, numba.njit(**_OPTIONS, forceinline=False)(function))


def merged(function: Function) -> Function:
    """For a large one with one caller, since numba optimises its callees anew in each function."""
    return cast(Function, numba.njit(**_OPTIONS, inline="always")(function))
