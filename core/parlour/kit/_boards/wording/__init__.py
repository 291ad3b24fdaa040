"""A described game in sentences: its rules page, and the reason for each refusal."""
