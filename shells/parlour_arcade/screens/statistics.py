"""Statistics for each game and each player."""

from functools import partial
from typing import TYPE_CHECKING

from parlour.shell.words import counted, joined, located, percent, say
from parlour_arcade.dialogs import Message
from parlour_arcade.screen import Navigator, Screen
from parlour_arcade.widgets import Scroller, Ui
from parlour_art.geometry import Rect
from parlour_art.paint import mix

if TYPE_CHECKING:
    from parlour.shell import Tally

_PITCH = 36
_LEGEND = {"W": say("Won unaided"), "w": say("Won with hints or undo"), "-": say("Not won")}


class Statistics(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._show("Games")

    def _show(self, tab: str) -> None:
        kept = self.app.home.statistics
        self._tab, self._chosen, self._scroller = tab, 0, Scroller()
        self._ratings = self.app.home.learning.ratings()
        self._rows = kept.rows(by_player=tab == "Players")

    def _ask_reset(self, game: str | None) -> None:
        def reset() -> None:
            self.app.home.statistics.reset(game)
            self._show(self._tab)

        title = next((row.title for row in self._rows if game and row.game == game), "")
        words = (
            say("The results of {title} are forgotten, with every set of options.", title=title)
            if game
            else say("Every result is forgotten.")
        )
        words = joined(" ", [words, say("The games stay in your history.")])
        self.app.show(Message(self.app, say("Reset the statistics?"), words, (say("Reset"), reset)))

    def _choose(self, index: int) -> None:
        self._chosen = index

    def draw(self, ui: Ui) -> None:
        room, body = self.top_bar(ui)
        tabs = [(tab, partial(self._show, tab)) for tab in (say("Games"), say("Players"))]
        ui.text(
            say("Statistics"),
            ui.buttons_from_right(room, *tabs, primary=self._tab),
            21,
            face="title",
        )
        if not self._rows:
            ui.text(
                say("A game counts once it has ended."), body, 15, ui.theme.muted, align="centre"
            )
            return
        bar, body = self.bottom_bar(ui, body)
        chosen = self._rows[self._chosen]
        resets = (
            [(say("Reset this game…"), partial(self._ask_reset, chosen.game))]
            if chosen.game
            else []
        )
        rest = ui.buttons_from_right(
            bar, *resets, (say("Reset all…"), partial(self._ask_reset, None))
        )
        rated = [each.words for each in self._ratings if each.listing.id == chosen.game]
        words = joined(" ", rated[:3]) or say("Records are kept for each set of options.")
        ui.block(words, rest, 13, ui.theme.accent if rated else ui.theme.muted)
        body = Rect.around(body.centre, min(body.width - 40, 900), body.height - 24)
        chart, body = body.split_top(min(220, body.height * 0.42))
        title = located(chosen.title, chosen.part) if chosen.part else chosen.title
        self._draw_chart(ui, chart, title, chosen.tally)
        heading, body = body.split_top(8)[1].split_top(36)
        _draw_cells(ui, heading, ["", *chosen.tally.figures], ui.theme.muted, 12)
        self._scroller.height = len(self._rows) * _PITCH + 6
        with ui.scrolling(self._scroller, body) as page:
            for index, each in enumerate(self._rows):
                name, tally = joined(" ", ["–", each.part]) if each.part else each.title, each.tally
                row = Rect(page.x, page.y + 3 + index * _PITCH, page.width, _PITCH - 3)
                ui.control(f"row {index}", row, partial(self._choose, index))
                ui.panel(row, ui.theme.control if index == self._chosen else ui.theme.panel, 8)
                _draw_cells(ui, row, [name, *tally.figures.values()], ui.theme.text, 14)
                ui.ring(f"row {index}", row)

    def _draw_chart(self, ui: Ui, panel: Rect, name: str, tally: "Tally") -> None:
        theme, marks = ui.theme, tally.recent
        colours = {"W": theme.accent, "w": mix(theme.accent, theme.panel, 0.5), "-": theme.control}
        ui.panel(panel, theme.panel, 12)
        title, plot = panel.inset(18, 10).split_top(38)
        words = counted(
            len(marks),
            "Win rate after the last game",
            "Win rate after each of the last {count} games",
        )
        note, title = title.split_right(ui.measure(words, 12) + 16)
        ui.block(name, title, 19, face="title")
        ui.text(words, note, 12, theme.muted, align="right")
        legend, plot = plot.split_bottom(28)
        for mark, label in _LEGEND.items():
            spot, legend = legend.split_left(ui.measure(label, 12) + 40)
            ui.panel(Rect(spot.x, spot.y + 11, 12, 12), colours[mark], 3)
            ui.text(label, spot.split_left(18)[1].split_top(6)[1], 12, theme.muted)
        axis, plot = plot.inset(0, 6).split_left(42)
        for share in (0, 0.5, 1):
            y = plot.bottom - plot.height * share
            ui.fill(Rect(plot.x, y, plot.width, 1), theme.control)
            ui.text(percent(share), Rect(axis.x, y - 8, 34, 16), 11, theme.muted, align="right")
        pitch = min(40, plot.width / len(marks))
        played, won = tally.played - len(marks), tally.won - len(marks.replace("-", ""))
        for index, mark in enumerate(marks):
            played, won = played + 1, won + (mark != "-")
            height = max(4, plot.height * won / played)
            bar = Rect(plot.x + index * pitch + 2, plot.bottom - height, pitch - 4, height)
            ui.panel(bar, colours[mark], 3)


def _draw_cells(ui: Ui, row: Rect, cells: list[str], colour: str, size: float) -> None:
    name, rest = row.inset(12, 0).split_left(row.width * 0.24)
    ui.block(cells[0], name, size, colour, "bold")
    width = rest.width / (len(cells) - 1)
    for index, cell in enumerate(cells[1:]):
        spot = rest._replace(x=rest.x + index * width, width=width)
        ui.block(cell, spot.split_left(4)[1], size, colour, align="right")
