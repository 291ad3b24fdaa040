"""Lower layers' names that a shell may use, in groups that are each loaded only when wanted."""
