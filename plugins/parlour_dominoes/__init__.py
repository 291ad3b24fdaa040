"""Dominoes and All Fives."""
