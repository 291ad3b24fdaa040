"""Errors, words and files, which every layer uses."""
