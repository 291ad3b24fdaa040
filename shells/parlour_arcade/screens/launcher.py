"""The launcher: a tile for each game."""

from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING

from parlour._listing import Listing
from parlour._registry import catalogue
from parlour._session import start_listed
from parlour._sitting import Sitting
from parlour_arcade.art.paint import mix
from parlour_arcade.canvas import is_drawn, picture
from parlour_arcade.geometry import Rect
from parlour_arcade.screens.dialogs import Page
from parlour_arcade.screens.screen import Screen
from parlour_arcade.screens.setup import SetUp
from parlour_arcade.table.screen import Table
from parlour_arcade.table.thumbnail import thumbnail
from parlour_arcade.widgets import Scroller, Ui

if TYPE_CHECKING:
    from parlour_arcade.app import App

_GAP = 14
_WORDS = 122  # a tile's height below its picture
_PICTURE_TIME = 0.02  # for each frame; the pictures that miss it come in later ones


class Launcher(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._scroller = Scroller()
        self._deadline = 0.0
        self._unfinished = False

    def back(self) -> None:
        pass

    def tick(self, seconds: float) -> bool:
        return self._unfinished

    def choose(self, listing: Listing) -> None:
        if listing.seats == (1,):
            self._begin(Sitting(start_listed(listing, {})))
        else:
            self.app.show(SetUp(self.app, listing, self._begin))

    def _begin(self, sitting: Sitting) -> None:
        self.app.go(Table(self.app, sitting))

    def _rules(self, listing: Listing) -> None:
        self.app.show(Page(self.app, listing.title, listing.rules_page(listing.build())))

    def draw(self, ui: Ui) -> None:
        self._deadline, self._unfinished = perf_counter() + _PICTURE_TIME, False
        heading, body = ui.area.inset(24, 0).split_top(76)
        ui.text("Parlour", heading, 34, ui.theme.accent, "title")
        with ui.scrolling(self._scroller, body) as page:
            across = max(1, int((page.width + _GAP) / (290 + _GAP)))
            width = (page.width + _GAP) / across - _GAP
            height = width * 0.56 + _WORDS
            y = page.y
            for number, listing in enumerate(catalogue().games.values()):
                y = page.y + 4 + number // across * (height + _GAP)
                self._tile(
                    ui, Rect(page.x + number % across * (width + _GAP), y, width, height), listing
                )
            self._scroller.height = y + height + _GAP - page.y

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
        ui.paragraph(listing.blurb, words, 12.5, theme.muted, most=2)
        ui.text(listing.players, foot, 12.5, theme.accent, "bold")
        rules = partial(self._rules, listing)
        ui.button("Rules", foot.split_right(62)[0], rules, "quiet", name=f"{listing.id} rules")
        ui.ring(listing.id, rect, 12)
