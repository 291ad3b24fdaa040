"""The ways that a stock deals and redeals."""

from collections.abc import Sequence

import attrs

from parlour._base.phrases import joined, listed, say
from parlour._contract.rng import Rng
from parlour.kit._waste import ToWaste, TurnWaste
from parlour.kit.cards import Card, Cards, reshuffled
from parlour.kit.conditions import Gaps
from parlour.kit.refills import close_up
from parlour.kit.rules import Cloth, Dealing, Guarantee, Redealing, Spread

__all__ = [
    "CloseGaps",
    "DealAgain",
    "InPackets",
    "Never",
    "Restock",
    "ShuffleGaps",
    "ToPiles",
    "ToSpaces",
    "ToWaste",
    "TurnWaste",
]

_EACH = {"t": say("each pile"), "r": say("each reserve"), "f": say("the foundation")}


@attrs.frozen
class Never(Dealing):
    """The stock is not drawn from."""

    guarantees = Guarantee.BOTH

    def possible(self, spread: Spread) -> bool:
        return False

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        return say("the stock is not drawn from in this game")


@attrs.frozen
class ToPiles(Dealing):
    """A card to each pile of one `kind`, and the last few to the piles named in `last`.

    `spaces` are `filled` like the rest, `passed` over, or `bar` the deal.
    """

    kind: str = "t"
    spaces: str = "filled"
    last: tuple[str, ...] = ()

    @property
    def sentence(self) -> str:
        each = _EACH[self.kind]
        words = {
            "filled": say("The stock deals a card onto {each}.", each=each),
            "passed": say("The stock deals a card onto {each} that is not empty.", each=each),
            "bar": say(
                "The stock deals a card onto {each}, but not while any is empty.", each=each
            ),
        }[self.spaces]
        return joined(
            " ",
            [
                words,
                say("Its last cards go to {last}.", last=listed(self.last)) if self.last else "",
            ],
        )

    def possible(self, spread: Spread) -> bool:
        ending = len(spread.pile("stock")) <= len(self.last)
        return self.spaces != "bar" or ending or all(spread.group(self.kind))

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        piles = spread.group(self.kind)
        if sum(len(pile) for pile in spread.piles) - _out_of_play(spread) < len(piles):
            return say("the stock can never deal again: too few cards are left to fill every space")
        return say("every space must be filled before the stock deals")

    def deal(self, cloth: Cloth) -> None:
        ids = cloth.ids(self.kind)
        if len(cloth["stock"]) <= len(self.last):
            ids = self.last
        elif self.spaces == "passed":
            ids = tuple(i for i in ids if cloth[i]) or ids[:1]
        for i in ids:
            cloth.deal("stock", i)


def _out_of_play(spread: Spread) -> int:
    return sum(map(len, spread.group("stock") + spread.group("f")))


@attrs.frozen
class ToSpaces(Dealing):
    """A draw closes the cards up, and fills the spaces."""

    @property
    def sentence(self) -> str:
        return say(
            "Drawing closes the cards up towards the first place, and the stock fills the rest."
        )

    def possible(self, spread: Spread) -> bool:
        return not all(spread.group("t"))

    def refusal(self, pile: Cards, cards: Cards, spread: Spread) -> str:
        return say("there is no space to fill")

    def deal(self, cloth: Cloth) -> None:
        close_up(cloth, ids := cloth.ids("t"))
        for i in (i for i in ids if not cloth[i]):
            cloth.deal("stock", i)


@attrs.frozen
class CloseGaps(Redealing):
    """A redeal only closes the cards up."""

    @property
    def sentence(self) -> str:
        return say("Once the stock is empty, a redeal only closes the cards up.")

    def possible(self, spread: Spread) -> bool:
        filled = [bool(pile) for pile in spread.group("t")]
        return filled != sorted(filled, reverse=True)

    def redeal(self, cloth: Cloth, rng: Rng) -> None:
        close_up(cloth, cloth.ids("t"))


@attrs.frozen(kw_only=True)
class _Gathering(Redealing):
    shuffle: bool = False

    @property
    def sentence(self) -> str:
        if self.shuffle:
            return joined(" ", [say("A redeal gathers the tableau and shuffles it."), self._then])
        return joined(
            " ", [say("A redeal gathers the tableau in order, with no shuffle."), self._then]
        )

    @property
    def _then(self) -> str:
        raise NotImplementedError

    def possible(self, spread: Spread) -> bool:
        return any(spread.group("t"))

    def _gathered(self, cloth: Cloth, rng: Rng) -> list[Card]:
        """Pile after pile, each from the bottom."""
        cards = [card.turned() for i in cloth.ids("t") for card in cloth[i]]
        cloth.update(dict.fromkeys(cloth.ids("t"), ()))
        return list(reshuffled(cards, rng)) if self.shuffle else cards


@attrs.frozen(kw_only=True)
class InPackets(_Gathering):
    """The tableau is dealt again, `size` cards to a pile for as long as they last."""

    size: int

    @property
    def _then(self) -> str:
        return say("It is laid out again, {size} cards to a pile.", size=self.size)

    def redeal(self, cloth: Cloth, rng: Rng) -> None:
        # Each pile is picked up from the top, and each packet is turned over as it is laid.
        ids = cloth.ids("t")
        cloth.update({i: cloth[i][::-1] for i in ids})
        cards = self._gathered(cloth, rng)
        for number, first in enumerate(range(0, len(cards), self.size)):
            cloth[ids[number % len(ids)]] += tuple(reversed(cards[first : first + self.size]))


@attrs.frozen(kw_only=True)
class DealAgain(_Gathering):
    """The tableau is dealt again by `pattern`: each card's pile, and whether it lies face up."""

    pattern: tuple[tuple[str, bool], ...]

    @property
    def _then(self) -> str:
        return say("It is dealt as at the start, for as long as the cards last.")

    def redeal(self, cloth: Cloth, rng: Rng) -> None:
        # Each pile is picked up from the top, and the last card picked up is dealt first.
        cloth.update({i: cloth[i][::-1] for i in cloth.ids("t")})
        for number, card in enumerate(reversed(self._gathered(cloth, rng))):
            pile, face_up = self.pattern[number % len(self.pattern)]
            cloth[pile] += (card.turned(face_up),)
        for i in cloth.ids("t"):
            cloth.turn_up(i)


@attrs.frozen(kw_only=True)
class Restock(_Gathering):
    """The tableau and any waste become the stock, which deals once by `dealing`."""

    dealing: Dealing

    @property
    def _then(self) -> str:
        return say("With any waste it becomes a new stock, which deals at once.")

    def possible(self, spread: Spread) -> bool:
        return any(spread.group("t") + spread.group("waste"))

    def redeal(self, cloth: Cloth, rng: Rng) -> None:
        for i in cloth.ids("waste"):
            cloth["t1"], cloth[i] = cloth[i] + cloth["t1"], ()
        cloth["stock"] = tuple(card.turned(False) for card in reversed(self._gathered(cloth, rng)))
        self.dealing.deal(cloth)


@attrs.frozen
class ShuffleGaps(Redealing):
    """Cards that are out of order are shuffled. Each row's gap follows its order, or is `loose`."""

    gaps: Gaps
    loose: bool = False

    @property
    def sentence(self) -> str:
        words = say(
            "A redeal shuffles every card that is not yet in order from the start of its row."
        )
        if self.loose:
            return joined(" ", [words, say("The gaps fall anywhere among them.")])
        return joined(" ", [words, say("Each row's gap comes just after its ordered cards.")])

    def redeal(self, cloth: Cloth, rng: Rng) -> None:
        ids, width = cloth.ids("t"), self.gaps.columns
        rows: list[Sequence[str]] = [
            ids[first : first + width] for first in range(0, len(ids), width)
        ]
        rows = [row[self.gaps.in_order(tuple(cloth[i] for i in row)) :] for row in rows]
        places = [i for row in rows for i in row]
        cards = rng.shuffled(cloth[i] for i in places if cloth[i])
        gaps = rng.shuffled(places)[: len(rows)] if self.loose else [row[0] for row in rows]
        cloth.update({i: () if i in gaps else cards.pop() for i in places})
