"""Picture Gallery, whose three rows each climb by threes to a court card."""

from collections.abc import Sequence
from itertools import combinations

import attrs

from parlour import Label, Place, Scene, say
from parlour.kit.cards import ACE, RANKS, Cards, pack
from parlour.kit.dealing import Dealer
from parlour.kit.homes import Discards
from parlour.kit.patience import Patience
from parlour.kit.piles import Foundations, Piles, Stock, Tableau
from parlour.kit.rulebook import Goal, Rulebook
from parlour.kit.rules import Build, Cloth, Empty, Rule, Spread, Upkeep
from parlour.kit.stocks import ToPiles

_BASES, _ACROSS = (4, 3, 2), 8


@attrs.frozen
class Hanging(Rule):
    """A place in the row that starts with the rank `base`."""

    base: int

    @property
    def sentence(self) -> str:
        return say("An empty place takes a {base}, which then stays.", base=self.base)

    def gives(self, pile: Cards) -> int:
        return int(pile[0].rank != self.base)

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        if not pile:
            return len(cards) == 1 and cards[0].rank == self.base
        follows = (cards[0].rank, cards[0].suit) == (pile[-1].rank + 3, pile[-1].suit)
        return len(cards) == 1 and pile[0].rank == self.base and follows

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        if pile and pile[0].rank == self.base:
            return say("a card goes only on the one of its suit that is three lower")
        return say("a pile in that row starts with a {base}, in an empty place", base=self.base)


class AcesLeave(Upkeep):
    sentence = say("An ace leaves the game as soon as it is uncovered.")

    def tend(self, cloth: Cloth, ids: tuple[str, ...]) -> None:
        for i in (*cloth.ids("g"), *ids):
            while cloth[i] and cloth[i][-1].rank == ACE:
                cloth.move(i, "f1")


class AllHung(Goal):
    reason = say("the gallery shows only court cards")
    sentence = say("You win when every place in the gallery is built up to its court card.")

    def tally(self, spread: Spread) -> tuple[int, str, int]:
        piles = enumerate(spread.group("g"))
        hung = (pile for n, pile in piles if pile and pile[0].rank == _BASES[n // _ACROSS])
        return sum(map(len, hung)), say("home"), 4 * _ACROSS * len(_BASES)


@attrs.frozen
class PictureGallery(Patience):
    """Two packs are used. The gallery is dealt three rows of eight cards, and eight piles below it
    get one each. The stock deals only to those lower piles.

    The top row climbs 4, 7, 10, king; the middle row 3, 6, 9, queen; and the bottom row 2, 5, 8,
    jack. A pile in the gallery keeps to one suit, and can grow only from its row's first rank.
    """

    id = "picture-gallery"
    family = "Other patiences"
    other_names = ("Die Bildgalerie", "Royal Parade", "Hussars")
    blurb = "Three rows climb by threes, until only jacks, queens and kings are on show."

    def pile_groups(self) -> Rulebook:
        rows = [
            Piles("g", say("gallery place"), _ACROSS, Hanging(base)).numbered_from(1 + n * _ACROSS)
            for n, base in enumerate(_BASES)
        ]
        tableau = Tableau(_ACROSS, Build("none"), Empty("none"), AcesLeave())
        groups = [
            tableau,
            *rows,
            Foundations(1, Discards(alone=ACE)),
            Stock(redeals=0, dealing=ToPiles()),
        ]
        return Rulebook(groups, cards=pack(2), goal=AllHung())

    def deal(self, dealer: Dealer) -> None:
        for i in (*dealer.ids("g"), *dealer.ids("t")):
            dealer.round(["f1" if dealer.pack[-1].rank == ACE else i])
        dealer.stock()

    def estimate(self, state: Spread, seat: int) -> float:
        """A card that lies on a lower one of its own climb may never get out of the way."""
        buried = sum(
            over.suit == under.suit and over.rank > under.rank and (over.rank - under.rank) % 3 == 0
            for pile in state.group("t")
            for under, over in combinations(pile, 2)
        )
        waiting, spaces = sum(map(len, state.group("t"))), state.group("g").count(())
        return AllHung().tally(state)[0] + 0.6 * spaces - 0.15 * waiting - 1.5 * buried

    def layout(self, groups: Sequence[Piles]) -> list[Place]:
        gallery = [
            Place(
                f"g{1 + row * _ACROSS + n}",
                n * 1.12,
                row * 1.5,
                caption=str(base),
                in_formation=True,
            )
            for row, base in enumerate(_BASES)
            for n in range(_ACROSS)
        ]
        piles = [Place(f"t{n + 1}", n * 1.12, 4.8, fan="down", room=1.9) for n in range(_ACROSS)]
        return [*gallery, *piles, Place("stock", -1.5, 4.8), Place("f1", -1.5, 0)]

    def scene(self, view: Spread, seat: int) -> Scene:
        climbs = ("\N{EN SPACE}".join(RANKS[base - 1 :: 3]).replace("T", "10") for base in _BASES)
        labels = [
            Label(ranks, 8.55, row * 1.5, size=0.24, align="left", meaning=meaning)
            for row, ranks in enumerate(climbs)
            for meaning in [say("Row {number} climbs {ranks}", number=row + 1, ranks=ranks)]
        ]
        return attrs.evolve(super().scene(view, seat), labels=labels)
