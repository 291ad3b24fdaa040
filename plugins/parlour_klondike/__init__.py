"""Klondike."""

from pathlib import Path

import attrs

from parlour import hookimpl, option
from parlour.kit.dealing import Dealer
from parlour.kit.patience import Patience
from parlour.kit.piles import Foundations, Piles, Stock, Tableau, Waste
from parlour.kit.rules import Build, Empty


@attrs.frozen
class Klondike(Patience):
    """Seven piles hold one to seven cards, with only the top one face up. The other 24 cards are
    the stock. A face-down card is turned up as soon as it is uncovered.
    """

    id = "klondike"
    family = "Klondike"
    other_names = ("Solitaire", "Patience", "Fascination")
    blurb = "The one that everybody knows: seven piles, hidden cards and a stock."

    draw: int = option(1, "Cards turned from the stock at a time.", choices=(1, 3))
    redeals: int | None = option(None, "Times that the waste may be turned over.", between=(0, 9))

    def pile_groups(self) -> list[Piles]:
        return [
            Stock(self.draw, self.redeals),
            Waste(),
            Tableau(7, Build("down", "alt"), Empty("king"), group="run"),
            Foundations(4, take_back=True),
        ]

    def deal(self, dealer: Dealer) -> None:
        from_the_right = dealer.ids("t")[::-1]
        for piles in range(6, 0, -1):
            dealer.round(from_the_right[:piles], face_up=False)
        dealer.round(from_the_right)
        dealer.stock()


@hookimpl
def parlour_figures() -> list[Path]:
    return [Path(__file__).with_name("figures.json")]


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(3, "klondike")]
