"""Matches of several hands, or of several games."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from parlour._contract.game import Outcome
from parlour._contract.scene import Entry

__all__ = ["Scorecard", "ranked"]


class Scorecard(NamedTuple):
    """Each seat's total, what it scored `last`, and how many hands have been `played`.

    `sheet` is for `Scene.sheet`: each hand's entries, ending with the hand that is being played.
    """

    totals: tuple[int, ...]
    last: tuple[int, ...] = ()
    played: int = 0
    sheet: tuple[tuple[Entry, ...], ...] = ((),)

    @classmethod
    def blank(cls, players: int) -> "Scorecard":
        return cls((0,) * players)

    @property
    def dealer(self) -> int:
        """The last seat deals first, so that seat 0 is eldest, and the deal passes to the left."""
        return (self.played - 1) % len(self.totals)

    def adding(self, points: Iterable[int]) -> "Scorecard":
        """The card after a hand that gave each seat these points."""
        scored = zip(range(len(self.totals)), points, strict=True)
        return self.closing(Entry(seat, more) for seat, more in scored)

    def noting(self, entries: Iterable[Entry]) -> "Scorecard":
        """The card with these scored at once, in the hand that is being played."""
        more = tuple(entries)
        totals = tuple(total + _sum(more, seat) for seat, total in enumerate(self.totals))
        return self._replace(totals=totals, sheet=(*self.sheet[:-1], self.sheet[-1] + more))

    def closing(self, entries: Iterable[Entry] = ()) -> "Scorecard":
        """The card after a hand that ends with these."""
        totals, _, played, sheet = self.noting(entries)
        last = tuple(_sum(sheet[-1], seat) for seat in range(len(totals)))
        return Scorecard(totals, last, played + 1, (*sheet, ()))


def _sum(entries: Iterable[Entry], seat: int) -> int:
    return sum(entry.points or 0 for entry in entries if seat in entry.seats)


def ranked(totals: Sequence[int], reason: str, *, lowest: bool = False) -> Outcome:
    """The seats with the highest total win, or with the `lowest`. The totals are the payoffs."""
    payoffs = [-total if lowest else total for total in totals]
    winners = [seat for seat, payoff in enumerate(payoffs) if payoff == max(payoffs)]
    drawn = len(winners) == len(totals) > 1
    return Outcome([] if drawn else winners, reason, payoffs=payoffs)
