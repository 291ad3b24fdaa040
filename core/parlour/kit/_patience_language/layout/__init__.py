"""Where a described patience's piles stand on the table."""
