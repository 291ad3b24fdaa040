"""All that a shell needs: the table, the player's home, and the catalogue of games."""

import lazy_loader

# `__init__.pyi` lists the public names. Each is imported at first use, to keep start-up quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
