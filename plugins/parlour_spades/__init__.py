"""Spades."""

from pathlib import Path

from parlour.kit.described_tricks import DescribedTricks

__all__ = ["Spades"]


class Spades(DescribedTricks):
    id = "spades"
    description = Path(__file__).with_name("spades.toml")
