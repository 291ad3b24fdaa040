"""Going over a game: how it stood after each move, and what each move threw away."""
