"""The errors that Parlour reports in one line."""

from collections.abc import Iterable
from typing import Any

from parlour._base.phrases import looked_up, say


class ParlourError(Exception):
    """Anything that Parlour can explain in one line. It takes its words and gaps as `say` does."""

    def __init__(self, *arguments: object, **gaps: Any) -> None:
        match arguments:
            case [str(words)]:
                arguments = (say(words, **gaps) if gaps else looked_up(words),)
        super().__init__(*arguments)


class BadInput(ParlourError, ValueError):
    """A name, value or file that cannot be used. Nothing was changed."""


class IllegalMove(BadInput):
    """A move that the rules refuse. Nothing was changed."""


class AmbiguousMove(IllegalMove):
    """Notation that fits any of several legal `moves`. In a file, later moves may show which."""

    moves: tuple[str, ...] = ()

    def among(self, moves: Iterable[object]) -> "AmbiguousMove":
        self.moves = tuple(map(str, moves))
        return self


class PluginError(ParlourError):
    """A plugin's own code failed. The message gives its file and line."""
