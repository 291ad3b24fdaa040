"""Public names that are imported at their first use, so that listing the games stays quick."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module


def late(package: str, homes: Mapping[str, Sequence[str]]) -> Callable[[str], object]:
    """A package's `__getattr__`, from the names that each of Parlour's modules holds."""

    def find(name: str) -> object:
        for module, names in homes.items():
            if name in names:
                return getattr(import_module(f"parlour.{module}"), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
