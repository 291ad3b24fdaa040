"""Parlour's window: the launcher, the forms and the table."""
