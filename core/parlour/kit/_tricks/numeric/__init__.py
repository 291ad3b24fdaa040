"""The rules of play and scoring, written once: plain at the table, and compiled in search."""
