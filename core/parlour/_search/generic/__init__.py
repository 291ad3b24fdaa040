"""Searches that need nothing but the `Game` contract."""
