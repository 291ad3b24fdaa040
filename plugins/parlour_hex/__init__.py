"""Hex."""

from parlour import Adviser, hookimpl
from parlour_hex.game import SWAP, Hex
from parlour_hex.opponent import Opponent

__all__ = ["SWAP", "Hex"]


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [Opponent()]
