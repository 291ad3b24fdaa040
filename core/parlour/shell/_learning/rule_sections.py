"""The section of a rules page that a move comes under, in a patience or a trick game."""

from functools import partial
from typing import NamedTuple

from parlour._base.blame import blame
from parlour._base.phrases import altered
from parlour._base.text import blocks
from parlour._play.picker import Picker
from parlour._play.position import Position
from parlour.kit.described_tricks import DescribedTricks

# The kit's headings, by the letters of its piles' ids.
_OF_PILES = {"t": "Tableau", "f": "Foundations", "c": "Cells", "r": "Reserves"}
_OF_PILES |= {"stock": "Stock", "waste": "Stock"}


class Section(NamedTuple):
    title: str
    words: str


class RuleSections:
    """Each is given out once."""

    def __init__(self, start: Position) -> None:
        with blame(start.game.id):
            self._page = start.game.rules()
        self._unused = {title: n for n, (title, _) in enumerate(_sections(self._page))}

    def titled(self, title: str) -> Section | None:
        """By its English title."""
        if (number := self._unused.pop(title, None)) is None:
            return None
        # A page has the same sections in every language.
        return Section(*(altered(partial(_part, number, part), self._page) for part in (0, 1)))

    def for_move(
        self, position: Position, picks: tuple[str, ...], piles: list[str]
    ) -> Section | None:
        """`piles` are the kinds of pile that its picks are on."""
        if isinstance(game := position.game, DescribedTricks):
            if Picker(position, 0).is_choice(picks):
                return self.titled("The cards")
            return self.titled(
                "Trumps and bidding" if game.is_calling(position.view(0)) else "The play"
            )
        if game.players > 1:
            return None
        titles = [_OF_PILES.get(pile, "") for pile in reversed(piles)]
        titles += ["Stock"] * (Picker(position, 0).drawing is not None and not piles)
        is_pair = len(piles) == 2 and piles[-1] != "f"
        return next(filter(None, map(self.titled, ["Pairs"] * is_pair + titles)), None)


def _sections(page: str) -> list[tuple[str, str]]:
    found: list[tuple[str, str]] = []
    for block in blocks(page):
        if block.startswith("# "):
            found.append((block[2:], ""))
        elif found:
            found[-1] = found[-1][0], f"{found[-1][1]} {block.removeprefix('- ')}".strip()
    return found


def _part(number: int, part: int, page: str) -> str:
    return next((section[part] for section in _sections(page)[number:]), "")
