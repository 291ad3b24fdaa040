"""Making a variant: a game's options, a live picture, and a name to save it under."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from parlour._base.errors import BadInput
from parlour._base.words import capitalised
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._catalogue.variants import own_file, save_variant
from parlour._contract.game import AnyGame
from parlour._play.record import record_of
from parlour._search.surveys import verdicts, winnable_share
from parlour._session import Session
from parlour_arcade.forms.form_screen import FormScreen
from parlour_arcade.widgets import Entry, Ui

if TYPE_CHECKING:
    from parlour_arcade.app import App

_DEALS, _SECONDS = 200, 0.5


class Customise(FormScreen):
    def __init__(self, app: "App", listing: Listing, play: Callable[[Listing], None]) -> None:
        super().__init__(app, listing, {})
        self._play = play
        self._name = Entry(listing.title if own_file(listing) else f"My {listing.title}"[:80], 80)
        self._problem = ""
        self.focus = "name"
        self._surveyed: AnyGame | None = None
        self._verdicts: list[str] = []

    def tick(self, seconds: float) -> bool:
        """Survey the options as they stand, a few deals at a time."""
        game, worker = self.form.game, self.app.worker
        if game != self._surveyed:
            self._surveyed, self._verdicts = game, []
            worker.cancel()
        done = len(self._verdicts)
        if game and game.players == 1 and done < _DEALS and not (worker.busy or self.app.failed):
            record, deals = record_of(Session(self.listing, game, 1)), range(done + 1, done + 3)
            worker.ask(self._verdicts.extend, verdicts, record, deals, _SECONDS)
        return False

    def closed(self) -> None:
        self.app.worker.cancel()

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
            share, _, counts = winnable_share(self._verdicts).partition(": ")
            ui.text(share, below.split_top(24)[0], 14, face="bold")
            ui.paragraph(
                f"{counts}, at half a second each", below.split_top(24)[1], 12, ui.theme.muted
            )
        elif self.app.worker.busy:
            ui.paragraph("Estimating how many deals can be won…", below, 14, ui.theme.muted)
        self.draw_options(ui, right)
        save = ("Save and play", self.submit if self.form.game else None)
        rest = ui.buttons_from_right(bar, ("Rules", self.rules), save, primary=save[0])
        ui.text("Saved as a TOML file in your mods folder", rest, 13, ui.theme.muted)
