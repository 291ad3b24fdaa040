"""The kernel's records, as Python reads and writes them."""

import ctypes
from collections.abc import Sequence
from typing import Any

import numpy as np


class Oversized(Exception):
    """A game does not fit the kernel's tables, and is left to generic search."""


class Record:
    """A field is an attribute: a whole number, or an array. A routine takes the record itself."""

    def __init__(self, layout: np.dtype[Any], like: "Record | None" = None) -> None:
        data = np.zeros(1, layout)
        if like:
            ctypes.memmove(data.ctypes.data, like._as_parameter_, layout.itemsize)
        fields = {name: data[name] for name in layout.names or ()}
        arrays = {name: field[0] for name, field in fields.items() if field.ndim > 1}
        vars(self).update(arrays, _fields=fields, _as_parameter_=ctypes.c_void_p(data.ctypes.data))

    def __getattr__(self, name: str) -> Any:
        return int(self._fields[name][0])

    def __setattr__(self, name: str, value: Any) -> None:
        self._fields[name][0] = value


def fill(array: Any, values: Sequence[Any]) -> None:
    """Write them at its start, leaving at least one place after them."""
    if len(values) >= len(array):
        raise Oversized
    array[: len(values)] = values
