"""Rounds of betting, and the pots that they make."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

__all__ = ["Betting", "Pot"]


class Pot(NamedTuple):
    """Chips, and the seats that may win them."""

    amount: int
    seats: tuple[int, ...]

    def shared(self, values: Mapping[int, int], first: int = 0) -> dict[int, int]:
        """What the seats of greatest value each win. Odd chips go clockwise from seat `first`."""
        best = max(values[seat] for seat in self.seats)
        winners = sorted((s for s in self.seats if values[s] == best), key=lambda s: (s < first, s))
        each, odd = divmod(self.amount, len(winners))
        return {seat: each + (n < odd) for n, seat in enumerate(winners)}


class Betting(NamedTuple):
    """The chips in one hand. Start with `begin`, and open each round with `opened`.

    A round is over when nobody is `waiting`. A raise is named by the total that it brings the
    seat's bet to in this round.
    """

    stacks: tuple[int, ...]  # not yet staked
    paid: tuple[int, ...]  # in the whole hand
    bets: tuple[int, ...]  # in this round
    live: tuple[int, ...]  # the seats that were dealt in and have not folded
    waiting: tuple[int, ...] = ()  # the seats that have yet to act, in order
    acted: frozenset[int] = frozenset()
    high: int = 0  # the bet to match
    step: int = 0  # the least that it may be raised by
    raises: int = 0  # in this round, counting the first bet

    @classmethod
    def begin(cls, stacks: Sequence[int], ante: int = 0) -> "Betting":
        """Every seat that has chips is dealt in, and pays the ante."""
        paid = tuple(min(ante, stack) for stack in stacks)
        left = tuple(stack - part for stack, part in zip(stacks, paid, strict=True))
        live = tuple(seat for seat, stack in enumerate(stacks) if stack)
        return cls(left, paid, (0,) * len(stacks), live)

    @property
    def seat(self) -> int:
        """The seat to act."""
        return self.waiting[0]

    @property
    def pot(self) -> int:
        """All that has been staked, with this round's bets."""
        return sum(self.paid)

    @property
    def to_call(self) -> int:
        """What a call would cost the seat to act."""
        return min(self.high - self.bets[self.seat], self.stacks[self.seat])

    @property
    def all_in(self) -> int:
        """The bet of the seat to act, if it staked all that it has."""
        return self.bets[self.seat] + self.stacks[self.seat]

    def after(self, seat: int) -> list[int]:
        """The live seats, clockwise from that seat's left."""
        return sorted(self.live, key=lambda other: (other <= seat, other))

    def opened(self, after: int, step: int, blinds: Iterable[tuple[int, int]] = ()) -> "Betting":
        """A new round, which begins to the left of a seat. `blinds` are seats and their bets."""
        fresh = Betting(self.stacks, self.paid, (0,) * len(self.bets), self.live, step=step)
        for seat, blind in blinds:
            fresh = fresh.staking(seat, blind)._replace(high=max(fresh.high, blind), raises=1)
        return fresh.asking(fresh.after(after))

    def fold(self) -> "Betting":
        live = tuple(seat for seat in self.live if seat != self.seat)
        return self._replace(live=live).asking(self.waiting[1:])

    def call(self) -> "Betting":
        """A call, or a check if there is nothing to pay."""
        called = self.staking(self.seat, self.to_call)._replace(acted=self.acted | {self.seat})
        return called.asking(self.waiting[1:])

    def raise_to(self, total: int, *, reopens: bool = False) -> "Betting":
        """Going all in may fall short of a full raise. It counts as one if it `reopens`."""
        seat, rise = self.seat, total - self.high
        raised = self.staking(seat, total - self.bets[seat])._replace(
            high=total,
            step=max(rise, self.step - rise * reopens),
            acted=frozenset({seat} if reopens else {seat, *self.acted}),
            raises=self.raises + (reopens or rise >= self.step),
        )
        return raised.asking(self.after(seat)[:-1])

    def raises_allowed(self, most: int | None = None) -> range:
        """The totals that the seat to act may raise to, up to `most` if there is a limit."""
        seat = self.seat
        is_closed = seat in self.acted and self.high - self.bets[seat] < self.step
        if is_closed or self.all_in <= self.high or len(self._able) < 2:
            return range(0)
        least = self.high + self.step
        top = self.all_in if most is None else min(max(most, least), self.all_in)
        return range(min(least, top), top + 1)

    def pot_raise(self, share: float = 1) -> int:
        """The total that raises by that share of the pot, as it would be after a call."""
        return self.high + int(share * (self.pot + self.to_call))

    def pots(self) -> list[Pot]:
        """The main pot and then the side pots. A bet that nobody matched is a pot for one seat."""
        levels, pots, below = sorted({self.paid[seat] for seat in self.live}), [], 0
        for level in levels:
            top = max(self.paid) if level == levels[-1] else level
            amount = sum(min(paid, top) - min(paid, below) for paid in self.paid)
            pots.append(Pot(amount, tuple(s for s in self.live if self.paid[s] >= level)))
            below = level
        return pots

    def staking(self, seat: int, amount: int) -> "Betting":
        """With that much more bet by the seat, or all that it has. The turn does not move."""
        amount = min(amount, self.stacks[seat])

        def changed(chips: tuple[int, ...], by: int) -> tuple[int, ...]:
            return (*chips[:seat], chips[seat] + by, *chips[seat + 1 :])

        return self._replace(
            stacks=changed(self.stacks, -amount),
            paid=changed(self.paid, amount),
            bets=changed(self.bets, amount),
        )

    def asking(self, seats: Iterable[int]) -> "Betting":
        """With those of the seats waiting that have anything to decide."""
        able = self._able
        if len(able) == 1 and self.bets[able[0]] >= max(self.bets[seat] for seat in self.live):
            able = []
        return self._replace(waiting=tuple(seat for seat in seats if seat in able))

    @property
    def _able(self) -> list[int]:
        return [seat for seat in self.live if self.stacks[seat]]
