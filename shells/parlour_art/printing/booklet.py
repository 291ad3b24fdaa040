"""A whole game as one PDF."""

import io
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from PIL.PdfParser import encode_text

from parlour import BadInput, Game
from parlour.shell import Inventory, Listing, inventory_of, tokens_of
from parlour.shell.words import itemised, joined, legible, say, section
from parlour_art.printing.cutouts import board_grid, board_sheets, piece_sheets, usual_cell
from parlour_art.printing.paper import DPI, MM, Paper
from parlour_art.printing.rules import rule_sheets

_MOST_PAGES = 100
_MAKER = "Parlour print and play"


def booklet(
    listing: Listing, game: Game[Any, Any], size: str, millimetres: float | None
) -> tuple[bytes, int]:
    """The PDF, and its number of pages."""
    paper, found, tokens = Paper(size, listing.title), inventory_of(listing, game), tokens_of(game)
    cell = millimetres * MM if millimetres else usual_cell(paper, found.board, found.pieces)
    too_long = BadInput("it would take over {most} pages; try a smaller --cell", most=_MOST_PAGES)
    across, down = board_grid(paper, found.board, cell)
    if across * down > _MOST_PAGES:
        raise too_long
    needs = list(_also_needed(found))
    extras = section(say("You also need"), itemised(needs)) if needs else ""
    sheets = chain(
        rule_sheets(paper, joined("\n\n", [listing.rules_page(game), extras])),
        board_sheets(paper, found.board, tokens, cell),
        piece_sheets(paper, found.pieces, tokens, cell),
    )
    pdf, pages = io.BytesIO(), 0
    about = {"title": legible(listing.title), "creator": _MAKER}
    # A page is 35 MB until it is written, so each is added by itself.
    for pages, sheet in enumerate(islice(sheets, _MOST_PAGES), 1):
        pdf.seek(0)
        sheet.image().save(pdf, "PDF", resolution=DPI, quality=90, append=pages > 1, **about)
    if next(sheets, None):
        raise too_long
    return pdf.getvalue(), pages


def is_booklet(path: Path) -> bool:
    """Whether `booklet` made the file, so that making it again loses nothing."""
    with open(path, "rb") as file:
        file.seek(max(0, path.stat().st_size - 4096))
        return encode_text(_MAKER) in file.read()


def _also_needed(found: Inventory) -> Iterator[str]:
    if found.dice:
        yield say("Dice, as the rules describe.")
    if found.chips:
        yield say("Chips or coins to bet with.")
