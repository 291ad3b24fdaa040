"""The compiled search, its pruning, and the shortening of its wins."""
