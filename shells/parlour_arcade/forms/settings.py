"""The settings screen, made from the settings' own declarations."""

from functools import partial

from parlour.shell import NAME_LIMIT, Option, Settings, language_names, looks_for
from parlour.shell.words import say
from parlour_arcade.forms.options_form import form_row
from parlour_arcade.screen import Navigator, Screen
from parlour_arcade.widgets import Entry, Scroller, Ui
from parlour_art import cards
from parlour_art.canvas import picture
from parlour_art.geometry import Rect

_PATH_LIMIT = 1000
_SAMPLE = ("??", "AS", "7H", "QC", "TD")


class SettingsScreen(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.focus = "name"
        self._name = Entry(app.settings.name, NAME_LIMIT)
        named = app.settings.engines
        self._engines = {n: Entry(named.get(n, ""), _PATH_LIMIT) for n in app.home.engines.names()}
        self._found = {name: app.home.engines.program(name) for name in self._engines}
        self._scroller, self._languages = Scroller(), language_names()

    def closed(self) -> None:
        if (name := self._name.text.strip()) and name != self.app.settings.name:
            self.app.home.change(name=name)
        typed = {name: entry.text.strip() for name, entry in self._engines.items()}
        engines = {n: path for n, path in {**self.app.settings.engines, **typed}.items() if path}
        if engines != self.app.settings.engines:
            self.app.home.change(engines=engines)

    def draw(self, ui: Ui) -> None:
        bar, body = self.bottom_bar(ui, self.titled(ui, say("Settings")))
        rest = ui.buttons_from_right(bar, (say("Done"), self.back), primary="Done")
        ui.text(say("Kept in {path}", path=self.app.home.settings_file), rest, 12, ui.theme.muted)
        panel = Rect.around(body.centre, min(body.width - 32, 720), min(body.height - 20, 680))
        ui.panel(panel, ui.theme.panel, 12)
        preview, panel = panel.split_top(min(130, panel.height * 0.22))
        _draw_pack(ui, preview.inset(8).split_bottom(-8)[1])
        with ui.scrolling(self._scroller, panel.inset(22, 8)) as page:
            y = page.y + 10
            for option in Settings.options().values():
                rect, height = form_row(ui, page._replace(y=y), option.label, option.help, 180)
                self._draw_control(ui, rect, option)
                y += height
            for name, entry in self._engines.items():
                label = say("Engine for {name}", name=name)
                words = say("The path of a program that can take a seat and give hints.")
                rect, height = form_row(ui, page._replace(y=y), label, words, 260)
                found = None if name in self.app.settings.engines else self._found[name]
                ui.field(f"engine {name}", rect, entry, found or "")
                y += height
            self._scroller.height = y - page.y

    def _draw_control(self, ui: Ui, rect: Rect, option: Option) -> None:
        value = getattr(self.app.settings, option.name)
        if option.name == "name":
            ui.field("name", rect, self._name)
        elif isinstance(value, bool):
            flip = partial(self.app.home.change, **{option.name: not value})
            ui.toggle(option.name, rect, value, flip)
        else:
            shown = self._languages.get(value) if option.name == "language" else None
            step = partial(step_setting, self.app, option)
            ui.stepper(option.name, rect, shown or option.shown(value), step)


def _draw_pack(ui: Ui, rect: Rect) -> None:
    """The cards and the felt, as the settings now have them."""
    ui.panel(rect, ui.theme.table, 8)
    width = rect.height / 1.7
    for number, code in enumerate(_SAMPLE):
        x = rect.centre[0] + (number - (len(_SAMPLE) - 1) / 2) * width * 1.15
        ui.put(picture(cards.card, code, ui.px(width), ui.theme), (x, rect.centre[1]))


def step_setting(app: Navigator, option: Option, step: int) -> None:
    choices = list(looks_for(option.name, app.catalogue) or option.choices)
    if option.name == "language":
        choices += language_names()
    value = getattr(app.settings, option.name)
    index = choices.index(value) + step if value in choices else 0
    app.home.change(**{option.name: choices[index % len(choices)]})
