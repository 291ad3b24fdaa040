"""Solvers and opponents, and what is built on them. docs/architecture.md names the parts."""
