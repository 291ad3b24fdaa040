"""Lancelot, Roland Siegers' board game."""

from parlour_lancelot.lancelot import Lancelot

__all__ = ["Lancelot"]
