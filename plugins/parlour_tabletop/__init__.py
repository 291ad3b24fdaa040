"""Two games of our own, with pictures and decks from files."""

from parlour_tabletop.michaelmas import Michaelmas
from parlour_tabletop.skerries import Skerries

__all__ = ["Michaelmas", "Skerries"]
