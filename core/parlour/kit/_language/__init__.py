"""What every language of game files shares: kinds of value, reading, errors and the form."""
