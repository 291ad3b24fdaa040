"""Judging positions and moves, and searching with those judgements."""
