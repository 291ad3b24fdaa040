"""FreeCell."""

from pathlib import Path

import attrs

from parlour import hookimpl, option
from parlour.kit.patience import Patience
from parlour.kit.piles import Cells, Foundations, Piles, Tableau
from parlour.kit.rules import Build


@attrs.frozen
class FreeCell(Patience):
    """The whole pack is dealt face up. Deals 1 to 32000 are the same as Microsoft's."""

    id = "freecell"
    family = "FreeCell"
    title = "FreeCell"
    blurb = "Four free cells, every card in view, and almost every deal can be won."

    cells: int = option(4, "Free cells, each holding one card.", between=(0, 8))
    piles: int = option(8, "Piles to build on.", between=(4, 13))

    def pile_groups(self) -> list[Piles]:
        return [Tableau(self.piles, Build("down", "alt")), Foundations(4), Cells(self.cells)]


@hookimpl
def parlour_figures() -> list[Path]:
    return [Path(__file__).with_name("figures.json")]


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(4, "freecell")]
