"""Compiling an adviser's hot loops. Import it from `Adviser.prepare`: numba is slow to load."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

__all__ = ["kernel"]

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(**options: Any) -> Callable[[Function], Function]:
    """`numba.njit`, cached beside the source or else in the user's cache folder."""

    def compile(function: Function) -> Function:
        try:
            return cast(Function, numba.njit(cache=True, **options)(function))
        except RuntimeError:  # neither folder can be written to
            return cast(Function, numba.njit(**options)(function))

    return compile
