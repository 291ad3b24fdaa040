"""The parts of `TrickGame`, and the language of trick files."""
