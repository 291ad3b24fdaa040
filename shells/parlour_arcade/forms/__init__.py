"""The forms: setting up a game, customising one, and the settings."""
