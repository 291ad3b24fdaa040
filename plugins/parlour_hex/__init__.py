"""Hex."""

from parlour_hex.game import SWAP, Hex

__all__ = ["SWAP", "Hex"]
