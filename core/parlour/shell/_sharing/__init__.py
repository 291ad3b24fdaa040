"""Getting a game to other people: as one file, or on paper."""
