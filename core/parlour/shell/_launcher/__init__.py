"""What a launcher needs: finding games, showing them, and making variants."""
