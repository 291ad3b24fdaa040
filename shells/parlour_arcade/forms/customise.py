"""Making a variant: a game's options and words, a live picture, and a name to save it under."""

from collections.abc import Callable
from typing import Any

from parlour import BadInput, Game, Session
from parlour.shell import Listing, catalogue
from parlour.shell.words import capitalised, say, sentence, translated
from parlour_arcade.forms.balance import Balance
from parlour_arcade.forms.form_screen import FormScreen
from parlour_arcade.forms.setting_out import SettingOut
from parlour_arcade.forms.winnable import Winnable
from parlour_arcade.forms.words_form import WordsForm
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Entry, Ui
from parlour_art.geometry import Rect


class Customise(FormScreen):
    def __init__(self, app: Navigator, listing: Listing, play: Callable[[Listing], None]) -> None:
        from parlour.shell import Draft  # it loads the language, which the launcher does without

        super().__init__(app, listing, {})
        self._play = play
        self._draft = draft = Draft(listing)
        self.form.on_change = draft.choose
        self._words = WordsForm(app, draft, self.form) if draft.sections() else None
        self._can_set_out = listing.seats != (1,) and draft.layout() is not None
        self._winnable = Winnable(app.home, draft.deal)
        self._balance = Balance(app.home, draft.deal)
        self._name = Entry(
            listing.title
            if listing.own_file
            else translated(say("My {game}", game=listing.title))[:80],
            80,
        )
        self._refusal = ("", "")  # a name under which it could not be saved, and why
        self.focus = "name"

    @property
    def made(self) -> tuple[Listing, Game[Any, Any] | None]:
        return self._draft.listing, self._draft.game

    def start(self) -> Session:
        return self._draft.deal()

    def waiting(self) -> bool:
        return self._winnable.searching or self._balance.searching

    def tick(self, seconds: float) -> bool:
        return self._winnable.follow(self._draft.game) | self._balance.follow(self._draft.game)

    def closed(self) -> None:
        self._winnable.stop()
        self._balance.stop()

    def submit(self) -> None:
        if not self._draft.game:
            return
        try:
            name = self._draft.save(self._name.text)
        except BadInput as error:
            self._refusal = (self._name.text, capitalised(str(error)))
        else:
            self.app.home.train_in_background(name)
            self.back()
            self._play(catalogue().find(name))

    def draw(self, ui: Ui) -> None:
        left, right, bar = self.panels(ui, say("Customise {game}", game=self.listing.title))
        name, left = self.heading(ui, left, say("Your variant")).split_top(38)
        ui.field("name", name, self._name, say("Its name"))
        height = min(left.width * 0.75, left.height - (150 if self._can_set_out else 130))
        preview, below = left.split_top(14)[1].split_top(height)
        below = below.split_top(12)[1]
        if self._draft.game:
            self.draw_picture(ui, preview)
        else:
            self._draw_problem(ui, preview)
        if self._can_set_out:
            button, below = below.split_top(34)
            ui.button(say("Set out the pieces"), button, self._set_out, name="set out")
            below = below.split_top(12)[1]
        if self._refusal[1] and self._refusal[0] == self._name.text:
            ui.paragraph(self._refusal[1], below, 14, ui.theme.warning, most=5)
        elif self._draft.game and len(self._draft.game.teams) > 1:
            self._balance.draw(ui, below)
        elif self._draft.game:
            self._winnable.draw(ui, below)
        if self._words:
            self._words.draw(ui, right)
        else:
            self.draw_options(ui, right)
        self._draw_buttons(ui, bar)

    def _draw_problem(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect, ui.theme.backdrop, 8)
        ui.panel(rect, ui.theme.warning, 8, line=1.5)
        heading, words = rect.inset(20, 18).split_top(34)
        ui.text(say("This cannot be played yet"), heading, 17, ui.theme.warning, "title")
        reason = sentence(self._draft.problem)
        ui.paragraph(reason, words.split_top(4)[1], 14, most=max(1, int(words.height / 21)))

    def _draw_buttons(self, ui: Ui, bar: Rect) -> None:
        works = self._draft.game is not None
        rest = ui.buttons_from_right(
            bar,
            (say("Start over"), self._start_over),
            (say("Rules"), self.rules if works else None),
            (say("Save and play"), self.submit if works else None),
            primary=say("Save and play"),
        )
        own = self.listing.own_file
        if own and self._name.text.strip() == self.listing.title:
            ui.text(say("Saving changes {own}", own=own.name), rest, 13, ui.theme.muted)
        else:
            ui.text(say("Saved as a TOML file in your mods folder"), rest, 13, ui.theme.muted)

    def _set_out(self) -> None:
        self.app.show(SettingOut(self.app, self._draft))

    def _start_over(self) -> None:
        self._draft.restore()
        self.form.reset()
