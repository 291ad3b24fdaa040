"""The words of a patience file, and the rule objects that they are read into."""
