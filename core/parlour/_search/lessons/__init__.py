"""Lessons that follow from the words of a board game."""
