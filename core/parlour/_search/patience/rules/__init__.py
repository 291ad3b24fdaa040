"""The rules of patience as compiled functions over those arrays."""
