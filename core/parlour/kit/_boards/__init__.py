"""Board games in words: the `language`, its `rules`, their `table` and their `notation`."""
