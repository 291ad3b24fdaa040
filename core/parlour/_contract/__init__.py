"""What a game declares and returns, and what it is given."""
