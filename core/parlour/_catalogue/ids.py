"""Who keeps an id, when a game that comes with Parlour and somebody else's both want it.

The games of release 1.0 keep theirs. A later built-in game gives way, so it is stored under a key
that no id can be, and is listed under whichever id is free.
"""

from collections.abc import Container
from functools import cache
from pathlib import Path

DISTRIBUTION = "parlour"
STANDARD = f"{DISTRIBUTION}:"
_SUFFIX = "-standard"


def built_in_key(name: str) -> str:
    return name if name in _reserved() else STANDARD + name


def listed_id(key: str, taken: Container[str]) -> str:
    name = key.removeprefix(STANDARD)
    while key.startswith(STANDARD) and name in taken:
        name += _SUFFIX
    return name


def keys_meant(name: str) -> list[str]:
    """The keys that an id may stand for, the first that exists winning."""
    return [name, STANDARD + name, STANDARD + name.removesuffix(_SUFFIX)]


@cache
def _reserved() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("reserved-ids.txt").read_text("utf-8").split())
