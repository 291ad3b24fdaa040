"""Making a variant: a game's options, a live picture, and a name to save it under."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from parlour._errors import BadInput
from parlour._listing import Listing
from parlour._registry import catalogue
from parlour._variants import own_file, save_variant
from parlour._words import capitalised
from parlour_arcade.screens.form_screen import FormScreen
from parlour_arcade.widgets import Entry, Ui

if TYPE_CHECKING:
    from parlour_arcade.app import App


class Customise(FormScreen):
    def __init__(self, app: "App", listing: Listing, play: Callable[[Listing], None]) -> None:
        super().__init__(app, listing, {})
        self._play = play
        self._name = Entry(listing.title if own_file(listing) else f"My {listing.title}"[:80], 80)
        self._problem = ""
        self.focus = "name"

    def submit(self) -> None:
        try:
            name = save_variant(self._name.text, self.listing, self.form.values, catalogue().games)
        except BadInput as error:
            self._problem = capitalised(str(error))
        else:
            self.back()
            self._play(catalogue().find(name))

    def draw(self, ui: Ui) -> None:
        left, right, bar = self.panels(ui, f"Customise {self.listing.title}")
        name, left = self.heading(ui, left, "Your variant").split_top(38)
        ui.field("name", name, self._name, "Its name")
        preview, below = left.split_top(14)[1].split_top(min(left.width * 0.75, left.height - 130))
        self.draw_picture(ui, preview)
        below = below.split_top(12)[1]
        if problem := self.form.problem or self._problem:
            ui.paragraph(problem, below, 14, ui.theme.warning, most=5)
        self.draw_options(ui, right)
        save = ("Save and play", self.submit if self.form.game else None)
        rest = ui.buttons_from_right(bar, ("Rules", self.rules), save, primary=save[0])
        ui.text("Saved as a TOML file in your mods folder", rest, 13, ui.theme.muted)
