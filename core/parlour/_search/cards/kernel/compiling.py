"""Compiling the kernel, together with the rules that it shares with the table."""

from collections.abc import Callable
from inspect import isfunction
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import types
from numba.extending import intrinsic, register_jitable

from parlour.kit._tricks.numeric import play, scoring
from parlour.kit.kernels import kernel_from

Function = TypeVar("Function", bound=Callable[..., Any])

entry = kernel_from(Path(__file__).parent, Path(play.__file__).parent, nogil=True)


def inner(function: Function) -> Function:
    """For a function that only the kernel calls."""
    return cast(Function, register_jitable(fastmath=True, error_model="numpy")(function))


for _module in (play, scoring):
    for _each in vars(_module).values():
        if isfunction(_each) and _each.__module__ == _module.__name__:
            inner(_each)


def _count(context: Any, cards: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, given: builder.ctpop(given[0])


def _first(context: Any, cards: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, given: Any) -> Any:
        return builder.cttz(given[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), build


count: Callable[[int], int] = intrinsic(_count)
first: Callable[[int], int] = intrinsic(_first)
