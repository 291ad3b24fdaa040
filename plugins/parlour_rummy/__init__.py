"""Gin rummy, rummy and 500 rummy."""
