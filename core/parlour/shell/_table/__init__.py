"""A game at a table: the sitting, its input and its commands."""
