"""Taking the steps of two searches side by side.

There is no `ThreadPoolExecutor` here, since Ctrl-C can leave one of its locks held.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue

from parlour._search.running.spare_core import usable_cores

# Each step is a slice of a search, and says how it ended.
Steps = Iterator[int]


@contextmanager
def stepping() -> Iterator[Callable[[list[Steps]], list[int]]]:
    """A way to take the next step of each. The answers are the same on two cores as on one."""
    if usable_cores() < 2:
        yield _in_turn
        return
    asked: SimpleQueue[Steps | None] = SimpleQueue()
    answers: SimpleQueue[int | Exception] = SimpleQueue()

    def serve() -> None:
        while steps := asked.get():
            try:
                answers.put(next(steps))
            except Exception as error:
                answers.put(error)

    def side_by_side(lanes: list[Steps]) -> list[int]:
        if len(lanes) == 1:
            return _in_turn(lanes)
        asked.put(lanes[0])
        own, other = next(lanes[1]), answers.get()
        if isinstance(other, Exception):
            raise other
        return [other, own]

    threading.Thread(target=serve, daemon=True).start()
    try:
        yield side_by_side
    finally:
        asked.put(None)


def _in_turn(lanes: list[Steps]) -> list[int]:
    return [next(steps) for steps in lanes]
