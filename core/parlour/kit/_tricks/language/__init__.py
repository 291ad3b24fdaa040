"""A trick file's words: what they may be, which go together, and their rules page."""
