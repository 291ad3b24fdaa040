"""How the kernel is compiled: as routines that call each other through a table of addresses.

numba optimises a function again inside each of its callers, which would take minutes here. A
`routine` is compiled once and alone. Its first argument is the record that begins with the table.
"""

import ctypes
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, register_jitable, type_callable

from parlour._search.boards.kernel.data import KERNEL, MEMORY
from parlour.kit.kernels import kernel_from

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing here allocates, and counting references to arrays would halve the speed.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_RECORDS = {"k": numba.from_dtype(KERNEL), "memory": numba.from_dtype(MEMORY)}
_routines: list[tuple[Callable[..., Any], Any]] = []

# Sums of unsigned fields are unsigned, and would make a float of any variable that holds both.
int64 = cast(Callable[[Any], int], np.int64)


def routine(function: Function) -> Function:
    """It takes `k`, perhaps `memory`, and whole numbers, and gives one. Python can call it too."""
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    gives = types.none if function.__annotations__["return"] is None else types.int64
    signature, index = gives(*(_RECORDS.get(name, types.int64) for name in names)), len(_routines)
    _routines.append((function, signature))
    takes = [ctypes.c_void_p if name in _RECORDS else ctypes.c_int64 for name in names]
    compiled = cache(lambda: ctypes.CFUNCTYPE(ctypes.c_int64, *takes)(addresses()[index]))

    @wraps(function)
    def call(*arguments: Any) -> Any:
        return compiled()(*arguments)

    type_callable(call)(lambda _: wraps(function)(lambda *_: signature))

    @lower_builtin(call, *signature.args)  # type: ignore[untyped-decorator]
    def _(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(context.get_value_type(gives), [each.type for each in arguments])
        table = builder.bitcast(arguments[0], kind.as_pointer().as_pointer())
        return builder.call(builder.load(builder.gep(table, [ir.IntType(32)(index)])), arguments)

    return cast(Function, call)


def inlined(function: Function) -> Function:
    """For a small function, which becomes part of each routine that calls it."""
    return cast(Function, register_jitable(**_OPTIONS, forceinline=True)(function))


@cache
def addresses() -> list[int]:
    """Of every routine that has been imported. This compiles them, or loads them from the cache."""
    return [_compiled(*each) for each in _routines]


def _compiled(function: Callable[..., Any], signature: Any) -> int:
    compiler = kernel_from(Path(__file__).parent, no_cpython_wrapper=True, **_OPTIONS)
    dispatcher: Any = compiler(function)
    dispatcher.compile(signature)
    _kept.append(dispatcher)
    return int(types.CompileResultWAP(dispatcher.overloads[signature.args]).__wrapper_address__())


_kept: list[object] = []  # so that their machine code stays


def _counting(name: str, *more: Any) -> Callable[[int], int]:
    def typed(_: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, a: getattr(builder, name)(*a, *more)

    return cast(Callable[[int], int], intrinsic(typed))


bit_count, lowest_bit = _counting("ctpop"), _counting("cttz", ir.IntType(1)(0))


@intrinsic  # type: ignore[untyped-decorator]
def seldom(_: Any, truth: Any) -> Any:
    """The truth itself. It keeps a well predicted branch from becoming slower arithmetic."""

    def expecting(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        bit = ir.IntType(1)
        expect = builder.module.declare_intrinsic(
            "llvm.expect", [bit], ir.FunctionType(bit, [bit, bit])
        )
        return builder.call(expect, [arguments[0], bit(0)])

    return types.boolean(types.boolean), expecting
