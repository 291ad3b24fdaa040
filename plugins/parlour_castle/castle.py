"""The rules of the whole Castle family, as one set of options."""

import re
from collections.abc import Sequence

import attrs

from parlour import BadInput, Place, counted, option, say
from parlour.kit.dealing import Dealer
from parlour.kit.layouts import columns, wings
from parlour.kit.patience import Patience
from parlour.kit.piles import Cells, Foundations, Piles, Reserves, Tableau
from parlour.kit.rules import Build, Empty, Rise
from parlour.kit.words import joined, section

_RESERVES = r"([1-8])[x×]([1-9]\d?)"


@attrs.frozen
class Castle(Patience):
    id = "beleaguered-castle"
    title = "Beleaguered Castle"
    blurb = "Every card is face up. Empty a pile to break the siege."
    family = "Castle family"

    decks: int = option(1, "Packs of 52 cards.", between=(1, 4), label="Packs")
    piles: int = option(8, "Piles to build on.", between=(1, 20))
    cells: int = option(0, "Free cells, each holding one card.", between=(0, 8))
    side: str = option(
        "none",
        "Cards that are dealt outside the piles: one to each cell, or to reserves that only give.",
        choices=("none", "cells", "2x1", "4x1", "4x13"),
        pattern=_RESERVES,
        label="Cards set aside",
        names={
            "none": "no cards",
            "cells": "one in each cell",
            "2x1": "2 single cards",
            "4x1": "4 single cards",
            "4x13": "4 reserves of 13",
        },
    )
    aces: str = option(
        "up",
        "Aces start on the foundations or are shuffled in. The deal can also send home what fits.",
        choices=("up", "mixed", "sift"),
        label="At the deal",
        names={"up": "aces go home", "mixed": "aces stay mixed in", "sift": "all that fit go home"},
    )
    direction: str = option(
        "down",
        "Piles build down, or both ways.",
        choices=("down", "both"),
        label="Piles build",
        names={"both": "up or down"},
    )
    suit: str = option(
        "any",
        "Piles build in any suit, the same suit or alternate colours.",
        choices=("any", "same", "alt"),
        label="Suits on a pile",
        names={"any": "any suit", "same": "the same suit", "alt": "alternate colours"},
    )
    wrap: bool = option(
        False, "King and ace are neighbours on the piles.", label="Ranks wrap round"
    )
    empty: str = option(
        "any",
        "What an empty pile takes.",
        choices=("any", "king", "none"),
        label="A space takes",
        names={"any": "any card", "king": "only a king", "none": "nothing"},
    )
    base: str = option(
        "ace",
        "Foundations start at the ace, at a rank chosen in play, or at one chosen first of all.",
        choices=("ace", "chosen", "first"),
        label="Foundations start at",
        names={"ace": "the ace", "chosen": "a rank you choose", "first": "your first move"},
    )
    foundation_suit: str = option(
        "same",
        "A foundation keeps to the same suit, or takes any.",
        choices=("same", "any"),
        label="Suits on a foundation",
        names={"same": "the same suit", "any": "any suit"},
    )
    group: str = option(
        "single",
        "What moves at once: a single card, any built run, or a run of one suit.",
        choices=("single", "run", "suited"),
        label="What moves",
        names={"single": "one card", "run": "any run", "suited": "a run in suit"},
    )
    take_back: bool = option(False, "A card may come back from a foundation.")

    def __attrs_post_init__(self) -> None:
        if self.aces != "mixed" and self.base != "ace":
            raise BadInput(
                "with base = {base}, aces must be mixed, not {aces}", base=self.base, aces=self.aces
            )
        if self.side == "cells" and not self.cells:
            raise BadInput("with side = cells, cells must be from 1 to 8, not 0")
        dealt = self.decks * (52 if self.aces == "mixed" else 48)
        if self._side_cards + self.piles > dealt:
            spare = dealt - self.piles
            raise BadInput(
                "side must take at most {spare} cards, not {count}",
                spare=spare,
                count=self._side_cards,
            )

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

    def rules(self) -> str:
        steps = [
            counted(
                self.decks,
                "The game is played with one pack, every card face up.",
                "The game is played with {count} packs, every card face up.",
            )
        ]
        if self.aces != "mixed":
            steps.append(say("The aces start the foundations."))
        steps.append(say("The cards are dealt in turn to {count} piles.", count=self.piles))
        if self.aces == "sift":
            steps.append(
                say("A card that fits a foundation goes there, and its pile loses the turn.")
            )
        if self.side == "cells":
            steps.append(say("The last {count} go to the cells.", count=self._side_cards))
        elif cards := self._side_cards:
            steps.append(
                say(
                    "The last {count} go to the {reserves} reserves.",
                    count=cards,
                    reserves=self._reserves[0],
                )
            )
        return joined("\n\n", [super().rules(), section(say("The deal"), joined(" ", steps))])

    @property
    def _reserves(self) -> tuple[int, int]:
        """How many reserves there are, and the cards in each."""
        found = re.fullmatch(_RESERVES, self.side)
        return (int(found[1]), int(found[2])) if found else (0, 0)

    @property
    def _side_cards(self) -> int:
        return self.cells if self.side == "cells" else self._reserves[0] * self._reserves[1]
