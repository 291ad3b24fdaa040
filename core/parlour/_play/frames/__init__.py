"""What each seat is shown of a line of play."""
