"""Climbing: each player in turn beats the last set of cards or passes, until nobody will."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from parlour._base.phrases import say
from parlour.kit.cards import Card, Cards
from parlour.kit.poker import plural_rank
from parlour.kit.words import a_card

__all__ = ["TWOS_HIGH", "Climb", "Ladder", "move_of", "set_name", "sets_in"]

TWOS_HIGH = (3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2)
"""The usual order of ranks, from the lowest."""


class Ladder(NamedTuple):
    """What beats what: a set of the same size and a higher rank, or with `equals` the same."""

    ranks: tuple[int, ...] = TWOS_HIGH
    equals: bool = False

    def height(self, card: Card) -> int:
        """From 0 for the lowest rank."""
        return self.ranks.index(card.rank)

    def beats(self, cards: Cards, top: Cards) -> bool:
        """Whether one set may be played on another. Any may be played on none."""
        if not top:
            return True
        return len(cards) == len(top) and self.height(cards[0]) + self.equals > self.height(top[0])

    def sorted(self, cards: Iterable[Card]) -> Cards:
        """From the lowest."""
        return tuple(sorted(cards, key=lambda card: (self.height(card), card.suit)))

    def reversed(self) -> "Ladder":
        return self._replace(ranks=self.ranks[::-1])


class Climb(NamedTuple):
    """One trick: whose turn it is, the set to beat, who played it, and who has passed."""

    seat: int
    top: Cards = ()
    owner: int | None = None
    passed: frozenset[int] = frozenset()

    def playing(self, cards: Cards, holding: Sequence[int], *, final: bool = False) -> "Climb":
        """After a set. `holding` are the seats that still have cards.

        Those who have passed may play again, unless a pass is `final`.
        """
        passed = self.passed if final else frozenset()
        return _onward(Climb(self.seat, cards, self.seat, passed), holding)

    def passing(self, holding: Sequence[int]) -> "Climb":
        """After a pass. When all have passed, the next trick begins, with no `top`."""
        return _onward(Climb(self.seat, self.top, self.owner, self.passed | {self.seat}), holding)


def sets_in(hand: Iterable[Card]) -> Iterator[Cards]:
    """Every choice of one or more cards of a rank."""
    ranks: dict[int, list[Card]] = {}
    for card in sorted(hand):
        ranks.setdefault(card.rank, []).append(card)
    for alike in ranks.values():
        for size in range(1, len(alike) + 1):
            yield from combinations(alike, size)


def move_of(cards: Iterable[Card]) -> str:
    """`7H`, or `7C,7H`."""
    return ",".join(sorted(card.code for card in cards))


def set_name(cards: Cards) -> str:
    """'a 7', 'a pair of sevens' or 'three kings'."""
    if len(cards) == 1:
        return a_card(cards[0].rank)
    ranks = plural_rank(cards[0].rank)
    if len(cards) == 2:
        return say("a pair of {ranks}", ranks=ranks)
    if len(cards) == 3:
        return say("three {ranks}", ranks=ranks)
    return say("four {ranks}", ranks=ranks)


def _onward(climb: Climb, holding: Sequence[int]) -> Climb:
    """Whoever won the trick leads, or the next player if they have gone out."""
    asked = [seat for seat in holding if seat != climb.owner and seat not in climb.passed]
    if asked:
        seat = next((seat for seat in asked if seat > climb.seat), asked[0])
        return Climb(seat, climb.top, climb.owner, climb.passed)
    return Climb(next((seat for seat in holding if seat >= (climb.owner or 0)), holding[0]))
