"""For one-player games: verdicts, hints and the moves that make themselves."""
