"""What the seat to move can tell about the cards, as the kit's bits."""

from functools import cache
from typing import NamedTuple

from parlour.kit.cards import pack
from parlour.kit.melds import bit, bits, completing, each_bit, extending
from parlour_rummy.state import State

CODES = {bit(card): card.code for card in pack()}
_PACK = sum(CODES)


class Count(NamedTuple):
    hand: int
    unseen: int
    rivals: int  # the cards that they were seen to take
    following: int  # those that the next player holds
    ends: int  # the cards that can be laid off
    high_aces: bool

    @classmethod
    def of(cls, view: State, high_aces: bool = False) -> "Count":
        hand, ends = bits(view.hand), 0
        gone = bits(view.discards) | sum(map(bits, view.melds))
        for meld in view.melds:
            ends |= extending(bits(meld), high_aces)
        numbers = {card.number for card in view.hands[(view.seat + 1) % len(view.hands)]}
        following = bits(card for card in view.seen if card.number in numbers)
        rivals = bits(view.seen) & ~hand
        return cls(hand, _PACK & ~(hand | gone | rivals), rivals, following, ends, high_aces)

    def danger(self, card: int, share: float) -> float:
        """About how likely the next player is to meld it, holding that share of the unseen."""
        if card & completing(self.following, self.high_aces):
            return 1
        near = [c for c in _partners(card, self.high_aces) if c & (self.unseen | self.following)]
        safe = 1.0
        for index, one in enumerate(near):
            for other in near[:index]:
                if card & completing(one | other, self.high_aces):
                    safe *= 1 - share ** ((one | other) & self.unseen).bit_count()
        return 1 - safe


@cache
def _partners(card: int, high_aces: bool = False) -> list[int]:
    """The cards that share a meld of three with it."""
    return [other for other in each_bit(_PACK ^ card) if completing(card | other, high_aces)]
