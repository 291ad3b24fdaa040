"""A patience's moves."""

import re
from functools import lru_cache
from typing import NamedTuple


class Transfer(NamedTuple):
    """A move of the top `cards` of one pile to another. The target `f` is the first that fits."""

    source: str
    target: str
    cards: int = 1

    def __str__(self) -> str:
        if "stock" in (self.source, self.target):
            return "draw" if self.source == "stock" else "redeal"
        return f"{self.source}-{self.target}" + (f":{self.cards}" if self.cards > 1 else "")


class FromStock(Transfer):
    """A move of the stock's top card, where that lies face up."""

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


class Pair(FromStock):
    """The removal of the top cards of both piles, so `cards` is 2."""


DRAW = Transfer("stock", "waste")
REDEAL = Transfer("waste", "stock")


@lru_cache(maxsize=4096)
def read_transfer(text: str) -> Transfer | None:
    """The move that is written exactly so, legal or not. A pair reads as a move of one card."""
    if not (found := re.fullmatch(r"(\w+)-(\w+)(?::([1-9]\d{0,2}))?", text)):
        return {str(DRAW): DRAW, str(REDEAL): REDEAL}.get(text)
    source, target, count = found.groups("1")
    move = (FromStock if "stock" in (source, target) else Transfer)(source, target, int(count))
    return move if str(move) == text else None
