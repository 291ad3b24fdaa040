"""Compiling an adviser's hot loops. Import it from `Adviser.prepare`: numba is slow to load."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

__all__ = ["kernel"]

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(**options: Any) -> Callable[[Function], Function]:
    """`numba.njit`, cached beside the source or else in the user's cache folder."""

    def compile(function: Function) -> Function:
        # numba notices edits to a kernel's own file, but not to those that it calls.
        function.__qualname__ += f"_{_digest(Path(inspect.getfile(function)).parent)}"
        try:
            return cast(Function, numba.njit(cache=True, **options)(function))
        except RuntimeError:  # neither folder can be written to
            return cast(Function, numba.njit(**options)(function))

    return compile


@cache
def _digest(folder: Path) -> str:
    sources = b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))
    return hashlib.sha256(sources).hexdigest()[:8]
