"""What a trick file's words mean, from the deal to the score."""
