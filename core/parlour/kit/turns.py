"""Turn order."""

from functools import lru_cache
from typing import NamedTuple

__all__ = ["Turns"]


class Turns(NamedTuple):
    """Seats in rotation. Keep one in the state, and leave it as it is for an extra decision."""

    players: int
    seat: int = 0
    step: int = 1
    out: frozenset[int] = frozenset()

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have not dropped out."""
        return tuple(seat for seat in range(self.players) if seat not in self.out)

    def next(self) -> "Turns":
        """The turn handed on, after a move or a pass. Twice skips a player."""
        return _next(self)

    def reversed(self) -> "Turns":
        """The same seat to move, with play going the other way round."""
        return self._replace(step=-self.step)

    def without(self, seat: int) -> "Turns":
        """That seat dropped out. If it was to move, the turn is handed on."""
        turns = self._replace(out=self.out | {seat})
        return turns.next() if seat == self.seat else turns


@lru_cache(maxsize=1024)
def _next(turns: Turns) -> Turns:
    seats = ((turns.seat + turns.step * n) % turns.players for n in range(1, turns.players + 1))
    return turns._replace(seat=next((s for s in seats if s not in turns.out), turns.seat))
