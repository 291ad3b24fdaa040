"""Who keeps an id, when a game that comes with Parlour and somebody else's both want it.

The built-in game gives way. It is stored under a key that no id can be, and is listed under
whichever id is free.
"""

from collections.abc import Container

DISTRIBUTION = "parlour"
STANDARD = f"{DISTRIBUTION}:"
_SUFFIX = "-standard"


def listed_id(key: str, taken: Container[str]) -> str:
    name = key.removeprefix(STANDARD)
    while key.startswith(STANDARD) and name in taken:
        name += _SUFFIX
    return name


def keys_meant(name: str) -> list[str]:
    """The keys that an id may stand for, the first that exists winning."""
    return [name, STANDARD + name, STANDARD + name.removesuffix(_SUFFIX)]
