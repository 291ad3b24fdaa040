"""The SQLite file: opening it, migrating it, and repairing it."""
