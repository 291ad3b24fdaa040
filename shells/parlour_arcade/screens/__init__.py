"""The launcher, and the screens that it leads to."""
