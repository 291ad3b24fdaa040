"""When a search must end."""

from collections.abc import Callable
from time import perf_counter

from parlour._base.errors import BadInput
from parlour._base.text import quoted

Cancelled = Callable[[], bool]


def never() -> bool:
    return False


class Stop:
    """A search's stop signal: call it often, and return once it is true."""

    def __init__(self, seconds: float, cancelled: Cancelled = never) -> None:
        self._deadline = perf_counter() + check_seconds(seconds)
        self._cancelled = cancelled
        self._next_look = 0.0

    def __call__(self) -> bool:
        now = perf_counter()
        # Asking another process costs more than reading the clock.
        if now >= self._next_look:
            self._next_look = now + 0.005
            if self._cancelled():
                self._deadline = now
        return now >= self._deadline

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._deadline - perf_counter())


def check_seconds(seconds: float) -> float:
    if not (isinstance(seconds, int | float) and 0 <= seconds <= 1e7):
        raise BadInput(
            "seconds must be a number from 0 to 10^7, not {seconds}", seconds=quoted(seconds)
        )
    return seconds
