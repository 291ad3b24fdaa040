"""What a plan means in play: the moves, their effects and the end."""
