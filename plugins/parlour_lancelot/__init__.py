"""Lancelot, Roland Siegers' board game."""

from pathlib import Path

from parlour import hookimpl
from parlour_lancelot.lancelot import Lancelot

__all__ = ["Lancelot"]


@hookimpl
def parlour_variants() -> list[Path]:
    return sorted(Path(__file__).with_name("variants").glob("*.toml"))
