"""What plays a seat in place of a person: a level, a function or the player's own engine."""
