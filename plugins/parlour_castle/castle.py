"""The rules of the whole Castle family, as one set of options."""

import re
from collections.abc import Sequence

import attrs

from parlour import BadInput, Place, option
from parlour.kit.dealing import Dealer
from parlour.kit.layouts import columns, wings
from parlour.kit.patience import Patience
from parlour.kit.piles import Cells, Foundations, Piles, Reserves, Tableau
from parlour.kit.rules import Build, Empty, Rise

_SUITS = {"any": "in any suit", "same": "in suit", "alt": "in alternate colours"}
_RESERVES = r"([1-8])[x×]([1-9]\d?)"


@attrs.frozen
class Castle(Patience):
    id = "beleaguered-castle"
    title = "Beleaguered Castle"
    blurb = "Every card is face up. Empty a pile to break the siege."
    family = "Castle family"

    decks: int = option(1, "Packs of 52 cards.", between=(1, 4))
    piles: int = option(8, "Piles to build on.", between=(1, 20))
    cells: int = option(0, "Free cells, each holding one card.", between=(0, 8))
    side: str = option(
        "none",
        "Cards dealt outside the piles: one to each cell, or reserves (4x13 is four of thirteen).",
        choices=("none", "cells", "2x1", "4x1", "4x13"),
        pattern=_RESERVES,
    )
    aces: str = option(
        "up",
        "Aces start on the foundations or are mixed in; sift also sends cards home while dealing.",
        choices=("up", "mixed", "sift"),
    )
    direction: str = option("down", "Piles build down, or both ways.", choices=("down", "both"))
    suit: str = option(
        "any",
        "Piles build in any suit, the same suit or alternate colours.",
        choices=("any", "same", "alt"),
    )
    wrap: bool = option(False, "King and ace are neighbours on the piles.")
    empty: str = option("any", "What an empty pile takes.", choices=("any", "king", "none"))
    base: str = option(
        "ace",
        "Foundations start at the ace, at a rank chosen in play, or at one chosen first of all.",
        choices=("ace", "chosen", "first"),
    )
    foundation_suit: str = option(
        "same", "A foundation keeps to the same suit, or takes any.", choices=("same", "any")
    )
    group: str = option(
        "single",
        "What moves at once: a single card, any built run, or a run of one suit.",
        choices=("single", "run", "suited"),
    )
    take_back: bool = option(False, "A card may come back from a foundation.")

    def __attrs_post_init__(self) -> None:
        if self.aces != "mixed" and self.base != "ace":
            raise BadInput(f"with base = {self.base}, aces must be mixed, not {self.aces}")
        if self.side == "cells" and not self.cells:
            raise BadInput("with side = cells, cells must be from 1 to 8, not 0")
        dealt = self.decks * (52 if self.aces == "mixed" else 48)
        if self._side_cards + self.piles > dealt:
            spare = dealt - self.piles
            raise BadInput(f"side must take at most {spare} cards, not {self._side_cards}")

    def pile_groups(self) -> Sequence[Piles]:
        build = Build(self.direction, self.suit, self.wrap)
        rise = Rise(self.base, self.foundation_suit)
        return [
            Tableau(self.piles, build, Empty(self.empty), group=self.group),
            Foundations(4 * self.decks, rise, take_back=self.take_back),
            Cells(self.cells),
            Reserves(self._reserves[0]),
        ]

    def deal(self, dealer: Dealer) -> None:
        if self.aces != "mixed":
            dealer.aces_up()
        dealer.rest(dealer.ids("t"), keep=self._side_cards, sift=self.aces == "sift")
        dealer.rest(dealer.ids("c" if self.side == "cells" else "r"))

    def layout(self, groups: Sequence[Piles]) -> Sequence[Place]:
        # Beyond five a side, wings would make the cards too small to read.
        return wings(groups, self._reserves[1]) if self.piles <= 10 else columns(groups)

    def in_words(self) -> dict[str, object]:
        way = "down" if self.direction == "down" else "up or down"
        return {
            "packs": self.decks,
            "layout": "wings" if self.piles <= 10 else "auto",
            "tableau": {
                "count": self.piles,
                "dealt": "in rounds",
                "build": f"{way} {_SUITS[self.suit]}",
                "wrap": self.wrap,
                "empty": self.empty,
                "move": {"single": "one card", "run": "runs", "suited": "runs in suit"}[self.group],
            },
            "foundations": {
                "build": f"up {_SUITS[self.foundation_suit]}",
                "base": {"ace": "auto", "chosen": "chosen", "first": "chosen first"}[self.base],
                "start": 0 if self.aces == "mixed" else "all",
                "take_back": self.take_back,
            },
            "cells": {"count": self.cells, "cards": int(self.side == "cells")},
            "reserves": {"count": self._reserves[0], "cards": self._reserves[1] or 1},
            "deal.sift": self.aces == "sift",
        }

    def rules(self) -> str:
        packs = "one pack" if self.decks == 1 else f"{self.decks} packs"
        steps = [f"The game is played with {packs}, every card face up."]
        if self.aces != "mixed":
            steps.append("The aces start the foundations.")
        steps.append(f"The cards are dealt in turn to {self.piles} piles.")
        if self.aces == "sift":
            steps.append("A card that fits a foundation goes there, and its pile loses the turn.")
        if self._side_cards:
            side = "cells" if self.side == "cells" else f"{self._reserves[0]} reserves"
            steps.append(f"The last {self._side_cards} go to the {side}.")
        return super().rules() + "\n\n# The deal\n\n" + " ".join(steps)

    @property
    def _reserves(self) -> tuple[int, int]:
        """How many reserves there are, and the cards in each."""
        found = re.fullmatch(_RESERVES, self.side)
        return (int(found[1]), int(found[2])) if found else (0, 0)

    @property
    def _side_cards(self) -> int:
        return self.cells if self.side == "cells" else self._reserves[0] * self._reserves[1]
