"""Pictures, drawn in code at the size at which they are shown. Lengths here are pixels."""
