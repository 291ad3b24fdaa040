"""What numba compiles. Its rules of play and scoring are the table's own."""
