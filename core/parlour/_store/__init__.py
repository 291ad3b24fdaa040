"""What Parlour keeps in the player's home: games, results and settings."""
