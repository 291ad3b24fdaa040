"""The launcher: a tile for each game, by family, with a search box."""

from collections import Counter
from functools import lru_cache, partial
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

from parlour._listing import Listing
from parlour._session import start_listed
from parlour._sitting import Sitting
from parlour._words import counted, folded
from parlour_arcade.art.paint import mix
from parlour_arcade.canvas import is_drawn, picture
from parlour_arcade.geometry import Rect
from parlour_arcade.screens.customise import Customise
from parlour_arcade.screens.dialogs import Page
from parlour_arcade.screens.screen import Screen
from parlour_arcade.screens.setup import SetUp
from parlour_arcade.table.screen import Table
from parlour_arcade.table.thumbnail import thumbnail
from parlour_arcade.widgets import Action, Entry, Scroller, Ui

if TYPE_CHECKING:
    from parlour_arcade.app import App

ALL = "All games"
_GAP = 14
_WORDS = 122  # a tile's height below its picture
_PICTURE_TIME = 0.02  # for each frame; the pictures that miss it come in later ones


class Launcher(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.shelf = ALL
        self.search = Entry()
        self._scroller, self._side_scroller = Scroller(), Scroller()
        self._deadline = 0.0
        self._unfinished = False

    def back(self) -> None:
        self._go_to(ALL)

    def tick(self, seconds: float) -> bool:
        return self._unfinished

    def type(self, text: str) -> None:
        if text.strip():
            self.focus = "search"
            self.search.type(text)

    def submit(self) -> None:
        if found := self.sections()[0][1]:
            self.choose(found[0])

    def choose(self, listing: Listing) -> None:
        if listing.seats == (1,):
            self._begin(Sitting(start_listed(listing, {})))
        else:
            self.app.show(SetUp(self.app, listing, self._begin))

    def sections(self) -> list[tuple[str, list[Listing]]]:
        games = list(self.app.catalogue.games.values())
        if words := folded(self.search.text).split():
            found = [g for g in games if all(w in _searchable(g) for w in words)]
            found.sort(key=lambda game: not all(word in folded(game.title) for word in words))
            return [(f"{counted(len(found), 'game')} found", found)]
        if self.shelf != ALL:
            return [(self.shelf, [game for game in games if game.family == self.shelf])]
        sections: dict[str, list[Listing]] = {"Games": []}
        for game in games:
            heading = "Games" if game.id == game.game.id else f"{game.family}: variants"
            sections.setdefault(heading, []).append(game)
        relatives = Counter(game.game for game in games)
        sections["Games"].sort(key=lambda game: -relatives[game.game])
        return list(sections.items())

    def _go_to(self, shelf: str) -> None:
        self.shelf, self.search, self._scroller = shelf, Entry(), Scroller()

    def _begin(self, sitting: Sitting) -> None:
        self.app.go(Table(self.app, sitting))

    def _rules(self, listing: Listing) -> None:
        self.app.show(Page(self.app, listing.title, listing.rules_page(listing.build())))

    def _customise(self, listing: Listing) -> None:
        self.app.show(Customise(self.app, listing, self.choose))

    def _faults(self) -> None:
        items = "\n".join(f"- {fault}" for fault in self.app.catalogue.faults)
        self.app.show(Page(self.app, "What did not load", f"Everything else works.\n\n{items}"))

    def draw(self, ui: Ui) -> None:
        self._deadline, self._unfinished = perf_counter() + _PICTURE_TIME, False
        side, main = ui.area.split_left(184)
        top, body = main.inset(20, 0).split_top(62)
        ui.field("search", top.inset(0, 13), self.search, "Type to search")
        if faults := self.app.catalogue.faults:
            notice, body = body.split_top(46)
            notice = notice.split_top(38)[0]
            ui.panel(notice, mix(ui.theme.panel, ui.theme.warning, 0.2), 8)
            rest = ui.buttons_from_right(notice.inset(4), ("Details", self._faults))
            names = ", ".join(dict.fromkeys(Path(fault.plugin).name for fault in faults))
            ui.text(f"Did not load: {names}", rest.inset(8, 0))
        with ui.scrolling(self._scroller, body) as page:
            y = page.y
            for heading, games in self.sections():
                ui.text(heading, Rect(page.x, y, page.width, 32), 19, face="title")
                y = self._tiles(ui, page._replace(y=y + 38), games) + 6
            self._scroller.height = y - page.y
        self._draw_side(ui, side)

    def _draw_side(self, ui: Ui, side: Rect) -> None:
        ui.fill(side, ui.theme.panel)
        title, side = side.inset(12, 0).split_top(66)
        ui.text("Parlour", title.inset(10, 0), 32, ui.theme.accent, "title")
        games = self.app.catalogue.games.values()
        shelves = {ALL: len(games), **dict(sorted(Counter(game.family for game in games).items()))}
        with ui.scrolling(self._side_scroller, side) as page:
            for number, (shelf, count) in enumerate(shelves.items()):
                row = Rect(page.x, page.y + 4 + number * 36, page.width, 34)
                self._side_row(ui, row, shelf, partial(self._go_to, shelf), str(count))
            self._side_scroller.height = len(shelves) * 36 + 8

    def _side_row(self, ui: Ui, row: Rect, label: str, action: Action, count: str = "") -> None:
        chosen = label == self.shelf and not self.search.text
        if ui.control(f"side {label}", row, action) or chosen:
            ui.panel(row, ui.theme.control, 8)
        number, words = row.inset(10, 0).split_right(28)
        ui.text(label, words, face="bold" if chosen else "body")
        ui.text(count, number, 12, ui.theme.muted, align="right")
        ui.ring(f"side {label}", row)

    def _tiles(self, ui: Ui, page: Rect, games: list[Listing]) -> float:
        """Draw rows of tiles from the top of the page, and return where they end."""
        across = max(1, int((page.width + _GAP) / (244 + _GAP)))
        width = (page.width + _GAP) / across - _GAP
        pitch = width * 0.56 + _WORDS + _GAP
        for number, listing in enumerate(games):
            x, y = page.x + number % across * (width + _GAP), page.y + number // across * pitch
            # The keyboard can reach a row beyond the window, and scrolling brings the next.
            if -2 * pitch < y < ui.area.height + pitch:
                self._tile(ui, Rect(x, y, width, pitch - _GAP), listing)
        return page.y + -(-len(games) // across) * pitch

    def _tile(self, ui: Ui, rect: Rect, listing: Listing) -> None:
        theme = ui.theme
        hover = ui.control(listing.id, rect, partial(self.choose, listing))
        if not ui.shows(rect):
            return
        ui.panel(rect, mix(theme.panel, theme.control, 0.6) if hover else theme.panel, 12)
        words, frame = rect.inset(8).split_bottom(_WORDS - 12)
        drawing = (thumbnail, listing, None, *ui.pixels(frame)[2:], ui.px(7), theme)
        if is_drawn(*drawing) or perf_counter() < self._deadline:
            ui.put_in(picture(*drawing), frame)
        else:
            ui.panel(frame, theme.table, 7)
            self._unfinished = True
        title, words = words.inset(6, 0).split_top(38)
        ui.text(listing.title, title, 19, face="title")
        foot, words = words.split_bottom(28)
        ui.paragraph(listing.blurb, words, 12, theme.muted, most=2)
        ui.text(listing.players, foot, 12, theme.accent, "bold")
        rules, customise = foot.split_right(140)[0].split_left(56)
        ui.link("Rules", rules, partial(self._rules, listing), f"{listing.id} rules")
        if listing.options:
            action = partial(self._customise, listing)
            ui.link("Customise", customise, action, f"{listing.id} customise")
        ui.ring(listing.id, rect, 12)


@lru_cache(maxsize=4096)
def _searchable(game: Listing) -> str:
    return folded(f"{game.title} {game.id} {game.family} {game.blurb}")
