"""The table: a sitting in play, with input turned into picks."""
