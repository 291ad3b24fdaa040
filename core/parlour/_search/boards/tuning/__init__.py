"""What a game's opponent knows: defaults from its words, and what self-play adds to them."""
