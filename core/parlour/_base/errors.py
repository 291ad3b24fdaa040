"""The errors that Parlour reports in one line."""


class ParlourError(Exception):
    """Anything that Parlour can explain in one line."""


class BadInput(ParlourError, ValueError):
    """A name, value or file that cannot be used. Nothing was changed."""


class IllegalMove(BadInput):
    """A move that the rules refuse. Nothing was changed."""


class PluginError(ParlourError):
    """A plugin's own code failed. The message gives its file and line."""
