"""The player's home: settings, history and statistics."""
