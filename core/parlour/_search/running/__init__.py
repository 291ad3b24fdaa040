"""Where searches run: processes, compiling ahead and cancelling."""
