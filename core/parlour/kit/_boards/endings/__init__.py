"""When a game ends, who has won, and how it stands until then."""
