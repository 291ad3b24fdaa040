"""Getting better: review, lessons, puzzles, ratings and the calendar. See docs/learning.md."""
