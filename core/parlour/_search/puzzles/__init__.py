"""Puzzles: positions from play whose one answer is proved by the rules."""
