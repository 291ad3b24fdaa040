"""Lancelot, Roland Siegers' board game."""

from pathlib import Path

from parlour import hookimpl
from parlour_lancelot.lancelot import Lancelot

__all__ = ["Lancelot"]


@hookimpl
def parlour_variants() -> list[Path]:
    return [Path(__file__).with_name("variants")]


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(2, "lancelot")]
