"""Game files in TOML: reading them into listings, and writing them. They never run anything."""
