"""The parts of `TrickGame`."""
