"""A board file's rules over arrays. Each module mirrors its namesake in `kit/_boards`."""
