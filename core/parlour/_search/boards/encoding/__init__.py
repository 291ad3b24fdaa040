"""A game, its positions and its moves, as the kernel holds them."""
