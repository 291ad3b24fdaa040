"""Which cards can go to a foundation without ever turning a win into a loss.

Sending a card home early can hurt in two ways: another card may have needed to lie on it, or
another may have needed its foundation. It is safe when there is a foundation for every such rival,
and each card that could lie on it could go safely home in place of doing so.
"""

from collections import Counter
from collections.abc import Iterable

from parlour.kit.cards import Card, Cards, pack
from parlour.kit.piles import Foundations, Tableau
from parlour.kit.rules import Rule, Spread


def safe_faces(homes: Iterable[Cards], tableau: Tableau, foundations: Foundations) -> set[Card]:
    """The unnumbered cards that are safe to send home. Only the foundations decide it."""
    piles = tuple(tuple(Card(card.rank, card.suit) for card in pile) for pile in homes)
    spread, rise = Spread(piles, foundations.ids), foundations.rise
    # Taking every card back would reopen a chosen base, and a card sent home could be in the way.
    if rise.start(spread) is None or (foundations.take_back and rise.base != "ace"):
        return set()
    outside = Counter(pack(len(piles) // 4)) - Counter(card for pile in piles for card in pile)
    judge = _Judge(tableau, foundations)
    return {card for card in outside if judge.is_safe(card, spread, outside)}


class _Judge:
    def __init__(self, tableau: Tableau, foundations: Foundations) -> None:
        self.follows, self.runs = tableau.build.follows, tableau.group != "single"
        self.loose = isinstance(tableau.group, Rule)  # a guest may carry any cards at all
        self.fits, self.take_back = foundations.rise.takes, foundations.take_back

    def is_safe(self, card: Card, spread: Spread, outside: Counter[Card], depth: int = 0) -> bool:
        piles = spread.piles
        slots = [n for n, pile in enumerate(piles) if self.fits(pile, (card,), spread)]
        if not slots:
            return False
        slot = slots[0]
        rivals = sum(n for other, n in outside.items() if self.fits(piles[slot], (other,), spread))
        if rivals > len(slots):
            return False
        outside = outside - Counter([card])
        if self.take_back:
            # Any card at home might come back down to be built on.
            hosts = [card, *(other for pile in piles for other in pile)]
            return not any(self.follows(host, guest) for host in hosts for guest in outside)
        guests = [guest for guest in outside if self.follows(card, guest)]
        # A guest that arrives under a run cannot go home. The depth only bounds the work.
        if guests and depth >= (
            0 if self.loose else 1 if self.runs else 12 if len(guests) == 1 else 2
        ):
            return False
        after = spread._replace(piles=(*piles[:slot], (*piles[slot], card), *piles[slot + 1 :]))
        return all(self.is_safe(guest, after, outside, depth + 1) for guest in guests)
