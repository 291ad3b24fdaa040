"""What is shown and said at a game of tricks."""
