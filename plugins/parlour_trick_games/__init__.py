"""The trick games: a file for each in `games`."""
