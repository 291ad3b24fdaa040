"""Generic search, which serves every game."""
