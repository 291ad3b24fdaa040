"""Shortening the game that shows a fault."""

import time
from collections.abc import Sequence

from parlour._base.watchdog import Stuck
from parlour._check.endless import NEVER_ENDS
from parlour._check.invariants import Breach
from parlour._check.trial import Pace, Start, Trial


def shrink(
    start: Start, breach: Breach, moves: list[str], seconds: float
) -> tuple[Breach, list[str], bool]:
    """Drop ever shorter stretches of moves, while the same kind of fault remains.

    The last thing returned says whether it finished in time.
    """
    deadline = time.monotonic() + seconds

    def attempt(candidate: list[str]) -> tuple[Breach | None, list[str]]:
        remaining, trial = iter(candidate), Trial(start, Pace(must_end=False))

        def choose(legal: Sequence[str]) -> str | None:
            found = next((move for move in remaining if move in legal), None)
            return found if time.monotonic() < deadline else None

        return trial.play(choose), trial.moves

    # Each try at a loop would wait for it again.
    size = 0 if Stuck in breach.kind or NEVER_ENDS in breach.kind else len(moves)
    while size:
        for first in range(len(moves) - size + 1):
            found, made = attempt(moves[:first] + moves[first + size :])
            if found and found.kind == breach.kind:
                breach, moves, size = found, made, len(made)
                break
            if time.monotonic() >= deadline:
                return breach, moves, False
        else:
            size = size - 1 if size <= 6 else size // 2
    return breach, moves, True
