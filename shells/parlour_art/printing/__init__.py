"""A game on paper, drawn by the same painter as its table."""
