"""A study as text for the terminal, and as one page."""
