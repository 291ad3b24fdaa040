"""The faces of the tiles. Each is a code of two characters, which also names its picture."""

from functools import cache
from pathlib import Path

from parlour import Picture, say

_SUITS = {"o": say("dots"), "b": say("bamboos"), "c": say("characters")}
_HONOURS = {
    "we": say("east wind"),
    "ws": say("south wind"),
    "ww": say("west wind"),
    "wn": say("north wind"),
    "dr": say("red dragon"),
    "dg": say("green dragon"),
    "dw": say("white dragon"),
}
_ALIKE = {"f": say("flower"), "s": say("season")}
# Each four match one another.
FOURS = (
    *((f"{suit}{number}",) * 4 for suit in _SUITS for number in range(1, 10)),
    *((code,) * 4 for code in _HONOURS),
    *(tuple(f"{kind}{number}" for number in range(1, 5)) for kind in _ALIKE),
)


def kind_of(code: str) -> str:
    """Tiles of one kind match."""
    return code[0] if code[0] in _ALIKE else code


def name_of(code: str) -> str:
    if code[0] in _SUITS:
        return say("{rank} of {suit}", rank=code[1], suit=_SUITS[code[0]])
    return _HONOURS.get(code) or _ALIKE[code[0]]


@cache
def picture_of(code: str) -> Picture:
    file = Path(__file__).with_name("tiles") / f"{code}.png"
    return Picture(file, shape="block", letter=kind_of(code).upper().ljust(2, "*"))
