"""The list of past games. Only the rows in sight are read, so its length does not matter."""

from functools import partial
from time import perf_counter

from parlour import ParlourError
from parlour.shell import Saved
from parlour.shell.words import capitalised, counted
from parlour_arcade.geometry import Rect
from parlour_arcade.screen import Desk, Screen
from parlour_arcade.screens.replay import Replay
from parlour_arcade.widgets import Action, Scroller, Style, Ui

_PITCH, _PAGE = 66, 25
_CHECKING_TIME = 0.02  # for each frame


class HistoryScreen(Screen):
    def __init__(self, app: Desk, unfinished: bool = False) -> None:
        super().__init__(app)
        self._history, self._unfinished = app.home.history, unfinished
        self._count = self._history.count(unfinished)
        self._pages: dict[int, list[Saved]] = {}
        self._obstacles: dict[int, str] = {}
        self._unchecked: list[Saved] = []
        self._scroller = Scroller()

    def tick(self, seconds: float) -> bool:
        deadline, checking = perf_counter() + _CHECKING_TIME, bool(self._unchecked)
        while self._unchecked and perf_counter() < deadline:
            saved = self._unchecked.pop(0)
            self._obstacles[saved.slot.id] = self._history.obstacle(saved)
        return checking

    def draw(self, ui: Ui) -> None:
        title = "Unfinished games" if self._unfinished else "History"
        body = self.titled(ui, title, counted(self._count, "1 game", "{count} games"))
        body = Rect.around(body.centre, min(body.width - 40, 900), body.height)
        if not self._count:
            ui.text(
                "Games appear here from their first move.", body, 15, ui.theme.muted, align="centre"
            )
        self._scroller.height, self._unchecked = self._count * _PITCH + 16, []
        with ui.scrolling(self._scroller, body) as page:
            first = max(0, int(self._scroller.offset / _PITCH) - 1)
            for index in range(first, min(self._count, first + int(body.height / _PITCH) + 4)):
                if saved := self._saved(index):
                    y = page.y + 12 + index * _PITCH
                    self._draw_row(ui, Rect(page.x, y, page.width, _PITCH - 8), saved)

    def _saved(self, index: int) -> Saved | None:
        number = index // _PAGE
        if number not in self._pages:
            self._pages = dict(list(self._pages.items())[-3:])
            try:
                self._pages[number] = self._history.newest(_PAGE, number * _PAGE, self._unfinished)
            except ParlourError:
                return None
        return next(iter(self._pages[number][index % _PAGE :]), None)

    def _draw_row(self, ui: Ui, row: Rect, saved: Saved) -> None:
        theme, number = ui.theme, saved.slot.id
        if number not in self._obstacles:
            self._unchecked.append(saved)
        obstacle = self._obstacles.get(number)
        ui.panel(row, theme.panel, 10)
        row = row.inset(14, 11)
        actions: dict[str, Action] = {"Replay": partial(self._replay, saved)}
        if saved.status == "open":
            actions["Continue"] = lambda: self.app.sit(self.app.home.resume(saved))
        for label, action in () if obstacle else actions.items():
            rect, row = row.split_right(ui.button_width(label) + 8)
            style: Style = "primary" if label == "Continue" else "plain"
            ui.button(label, rect.split_left(8)[1], action, style, name=f"{label} {number}")
        top, bottom = row.split_top(19)
        title, top = top.split_left(min(top.width, ui.measure(saved.record.title, 15, "bold") + 12))
        ui.text(saved.record.title, title, 15, face="bold")
        ui.text(saved.result, top, 13, theme.accent if saved.outcome else theme.muted)
        if obstacle:
            ui.text(capitalised(obstacle), bottom, 12, theme.warning)
        else:
            ui.text(f"No. {number} · {saved.details}", bottom, 12, theme.muted)

    def _replay(self, saved: Saved) -> None:
        self.app.show(Replay(self.app, saved.record, saved.slot.id))
