"""The launcher in a browser: choosing a game, setting it up, and opening its table."""
