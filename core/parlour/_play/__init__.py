"""A game being played: positions, the line through them, seats and the record."""
