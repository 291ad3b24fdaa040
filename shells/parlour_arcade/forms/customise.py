"""Making a variant: a game's options, a live picture, and a name to save it under."""

from collections.abc import Callable
from typing import Any

from parlour import BadInput, Game
from parlour.shell import Listing, Search, catalogue, save_variant
from parlour.shell.words import capitalised, winnable_share
from parlour_arcade.forms.form_screen import FormScreen
from parlour_arcade.screen import Desk
from parlour_arcade.widgets import Entry, Ui

_DEALS, _SECONDS = 200, 0.5


class Customise(FormScreen):
    def __init__(self, app: Desk, listing: Listing, play: Callable[[Listing], None]) -> None:
        super().__init__(app, listing, {})
        self._play = play
        self._name = Entry(listing.title if listing.own_file else f"My {listing.title}"[:80], 80)
        self._problem = ""
        self.focus = "name"
        self._surveyed: Game[Any, Any] | None = None
        self._verdicts: list[str] = []
        self._search: Search[list[str]] | None = None

    def waiting(self) -> bool:
        return self._search is not None

    def tick(self, seconds: float) -> bool:
        """Survey the options as they stand, a few deals at a time."""
        search, self._search = self._search, None  # one that fails is not tried again
        if self.form.game != self._surveyed:
            self._surveyed, self._verdicts = self.form.game, []
            if search:
                search.cancel()
        elif search and search.ready():
            self._verdicts += search.answer
        else:
            self._search = search
            return False
        done = len(self._verdicts)
        if self._surveyed and self._surveyed.players == 1 and done < _DEALS:
            deals = range(done + 1, done + 3)
            self._search = self.app.home.verdicts(self.start(), deals, _SECONDS)
        return True

    def closed(self) -> None:
        if self._search:
            self._search.cancel()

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
        elif self._verdicts:
            share, counts = winnable_share(self._verdicts)
            ui.text(share, below.split_top(24)[0], 14, face="bold")
            ui.paragraph(
                f"{counts}, at half a second each", below.split_top(24)[1], 12, ui.theme.muted
            )
        elif self._search:
            words = self.app.home.news or "Estimating how many deals can be won…"
            ui.paragraph(words, below, 14, ui.theme.muted)
        self.draw_options(ui, right)
        save = ("Save and play", self.submit if self.form.game else None)
        rest = ui.buttons_from_right(bar, ("Rules", self.rules), save, primary=save[0])
        ui.text("Saved as a TOML file in your mods folder", rest, 13, ui.theme.muted)
