"""A clock for each person, with so many minutes and some seconds more for each turn."""

from collections.abc import Mapping
from time import monotonic

import attrs

NO_CLOCK = "off"
CLOCK_PATTERN = r"[1-9][0-9]{0,2}(\+[0-9]{1,3})?"


@attrs.frozen
class Clocks:
    """The time that was allowed, and the seconds that each seat has `left`."""

    minutes: int
    increment: int
    left: tuple[float, ...]

    @property
    def allowance(self) -> str:
        return f"{self.minutes}+{self.increment}"


def wound(allowance: str, players: int) -> Clocks | None:
    """Clocks from words such as `5+3`. A game for one has none."""
    if allowance == NO_CLOCK or players < 2:
        return None
    minutes, _, increment = allowance.partition("+")
    return Clocks(int(minutes), int(increment or 0), (60.0 * int(minutes),) * players)


class Timekeeper:
    def __init__(self, clocks: Clocks) -> None:
        self._clocks, self._left = clocks, list(clocks.left)
        self.running: int | None = None
        self._since = 0.0

    @property
    def clocks(self) -> Clocks:
        left = (round(self.left(seat), 1) for seat in range(len(self._left)))
        return attrs.evolve(self._clocks, left=tuple(left))

    def left(self, seat: int) -> float:
        spent = monotonic() - self._since if seat == self.running else 0
        return max(0.0, self._left[seat] - spent)

    def run(self, seat: int | None) -> None:
        """Stop whichever clock is going, and start this seat's."""
        if self.running is not None:
            self._left[self.running] = self.left(self.running)
        self.running, self._since = seat, monotonic()

    def finish_turn(self, seat: int) -> None:
        self.run(None)
        self._left[seat] += self._clocks.increment

    def jump(self, turns: Mapping[int, int], to_start: bool) -> None:
        """Each seat now has that many more finished turns, or fewer, and so of their increments.

        Undo gives no time back, but whoever would have none gets a little so that play can go on.
        """
        self.run(None)
        whole = 60.0 * self._clocks.minutes
        for seat, left in enumerate(self._left):
            due = left + turns.get(seat, 0) * self._clocks.increment
            least = min(left or whole, whole / 10)
            self._left[seat] = whole if to_start else due if due > 0 else least
