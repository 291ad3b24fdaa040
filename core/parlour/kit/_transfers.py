"""A patience's moves."""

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
