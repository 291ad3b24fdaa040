"""Beleaguered Castle and its family."""

from parlour_castle.castle import Castle

__all__ = ["Castle"]
