"""The frame that the set-up and customise forms share."""

from collections.abc import Mapping
from typing import Any

from parlour import Game, Session, start
from parlour.shell import Listing, Value
from parlour.shell.words import say
from parlour_arcade.forms.options_form import OptionsForm
from parlour_arcade.screen import Navigator, Screen
from parlour_arcade.widgets import Ui
from parlour_art.canvas import picture
from parlour_art.geometry import Rect
from parlour_art.scenery.thumbnail import thumbnail


class FormScreen(Screen):
    """Two panels: the game's options on the right, and on the left more questions and a picture."""

    def __init__(self, app: Navigator, listing: Listing, values: Mapping[str, Value]) -> None:
        super().__init__(app)
        self.listing = listing
        self.form = OptionsForm(listing, values)

    @property
    def made(self) -> tuple[Listing, Game[Any, Any] | None]:
        """What the form now describes. There is no game while it has a problem."""
        return self.listing, self.form.game

    def start(self) -> Session:
        """A random deal with the options as they stand."""
        return start(self.listing, deal=None, board=None, **self.form.values)

    def panels(self, ui: Ui, title: str) -> tuple[Rect, Rect, Rect]:
        """Draw the frame. Returns the left and right panels, and the bottom bar."""
        bar, body = self.bottom_bar(ui, self.titled(ui, title))
        body = Rect.around(body.centre, min(body.width - 16, 1040), min(body.height - 28, 640))
        left, right = (half.inset(7, 0) for half in body.split_left(body.width / 2))
        for half in (left, right):
            ui.panel(half, ui.theme.panel, 12)
        return left.inset(18, 14), right.inset(18, 14), bar

    def heading(self, ui: Ui, panel: Rect, words: str) -> Rect:
        heading, rest = panel.split_top(42)
        ui.text(words, heading.split_top(34)[0], 19, ui.theme.accent, "title")
        return rest

    def draw_options(self, ui: Ui, panel: Rect, without: str = "") -> None:
        panel = self.heading(ui, panel, say("Options"))
        self.form.draw(ui, panel, without)
        if not set(self.listing.options) - {without}:
            ui.paragraph(say("This game has nothing else to choose."), panel, colour=ui.theme.muted)

    def draw_picture(self, ui: Ui, rect: Rect) -> None:
        listing, game = self.made
        if game and rect.height > 90:
            size = ui.pixels(rect)[2:]
            shown = picture(thumbnail, listing, game, *size, ui.px(8), ui.theme)
            ui.put_in(shown, rect)

    def rules(self) -> None:
        listing, game = self.made
        if game:
            self.app.show_rules(listing, game, self.start)

    def key(self, key: str) -> bool:
        if action := {"f1": self.rules, "ctrl+enter": self.submit}.get(key):
            action()
        return action is not None
