"""All that a shell needs. docs/shells.md is its manual."""

import lazy_loader

# `__init__.pyi` lists the public names. Each is imported at first use, to keep start-up quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
