"""How a described board game looks, and how its moves are made with a pointer."""
