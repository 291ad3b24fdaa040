"""Plain Python that turns a game's rule objects into the kernel's arrays."""
