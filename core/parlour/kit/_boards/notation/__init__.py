"""Moves, positions and whole games as the players of each family write them."""
