"""The words of a board file, and the plan of numbers that they come to."""
