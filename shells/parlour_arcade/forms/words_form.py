"""The form for a game's description: a tab for each section, and a row for each word."""

from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING

from parlour.shell.words import say
from parlour_arcade.forms.options_form import OptionsForm
from parlour_arcade.forms.word_dialog import WordDialog
from parlour_arcade.screen import Navigator
from parlour_arcade.widgets import Scroller, Ui
from parlour_art.geometry import Rect

if TYPE_CHECKING:
    from parlour.shell import Draft, Field

_OPTIONS = say("Options")


class WordsForm:
    """A game's own options, if it has any, come first."""

    def __init__(self, app: Navigator, draft: "Draft", options: OptionsForm) -> None:
        self._app, self._draft, self._options = app, draft, options
        self._tab = _OPTIONS if options.values else "Tableau"
        self._scrollers: dict[str, Scroller] = defaultdict(Scroller)

    def draw(self, ui: Ui, panel: Rect) -> None:
        sections = self._draft.sections()
        tabs = [*([_OPTIONS] if self._options.values else []), *sections]
        if self._tab not in tabs:
            self._tab = "Shape" if "Shape" in tabs else tabs[0]
        spots = ui.flow(tabs, panel.inset(0, 4))
        for tab, spot in zip(tabs, spots, strict=True):
            ui.chip(tab, spot, tab == self._tab, partial(self._open, tab), f"{tab} tab")
            fields = sections.get(tab, [])
            if faulty := any(field.at_fault for field in fields):
                ui.panel(spot, ui.theme.warning, 13, line=2)
            if not faulty and any(field.changed for field in fields):
                ui.panel(spot, ui.theme.accent, 13, line=1.5)
        rule, area = panel.split_top(spots[-1].bottom - panel.y + 12)[1].split_top(8)
        ui.fill(rule._replace(height=1), ui.theme.control)
        if self._tab == _OPTIONS:
            if any(field.changed for fields in sections.values() for field in fields):
                words = say("Where another tab differs from these, your latest change counts.")
                area = area.split_top(ui.paragraph(words, area, 12, ui.theme.accent) + 6)[1]
            self._options.draw(ui, area)
            return
        with ui.scrolling(scroller := self._scrollers[self._tab], area) as page:
            y = page.y + 4
            for field in sections[self._tab]:
                y += self._row(ui, page._replace(y=y), field)
            scroller.height = y - page.y

    def _row(self, ui: Ui, top: Rect, field: "Field") -> float:
        theme, name = ui.theme, field.key
        line, below = top.split_top(32)
        control, label = line.split_right(56 if field.switch is not None else line.width * 0.62)
        colour = theme.warning if field.at_fault else theme.accent if field.changed else theme.text
        ui.text(field.label, label, 14, colour, "bold")
        step, ask = partial(self._draft.step, name), partial(self._ask, field)
        if field.switch is not None:
            ui.toggle(name, control, field.switch, partial(step, 1))
        elif field.steps:
            ui.stepper(name, control, field.shown, step, partial(self._typed, field), press=ask)
        else:
            ui.button(field.shown, control, ask, name=name)
        return 32 + 3 + ui.paragraph(field.help, below.split_top(3)[1], 12, theme.muted) + 11

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _ask(self, field: "Field", typed: str = "") -> None:
        self._app.show(WordDialog(self._app, self._draft, field, typed))

    def _typed(self, field: "Field", text: str) -> None:
        if field.typing and text.strip():
            self._ask(field, text)
