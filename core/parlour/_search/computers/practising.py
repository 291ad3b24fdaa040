"""Training a game's opponent while the player goes on, in a process of its own."""

import os
import sys
from contextlib import ExitStack, suppress
from typing import Any

from parlour._base.errors import ParlourError
from parlour._catalogue.registry import listing_of
from parlour._play.line import open_line
from parlour._search.running.processes import attempt, spawned

_SECONDS = 60


def practise(game: str, processes: ExitStack) -> None:
    """It ends with its work, or when `processes` is closed. A failure changes nothing."""
    with suppress(ParlourError):
        processes.enter_context(spawned(_train, game))


def _train(_: Any, game: str) -> None:
    from parlour._search.boards.training import train

    if sys.platform != "win32":
        os.nice(19)  # the window and its opponents come first
    attempt(
        lambda: train(open_line(listing_of(game), {}, 1), _SECONDS, None, None, 1, lambda _: None)
    )
