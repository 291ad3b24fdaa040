"""What a shell needs for a study: its answers in words, and variations to compare."""
