"""The list of past games. Only the rows in sight are read, so its length does not matter."""

from functools import partial
from time import perf_counter

from parlour import ParlourError
from parlour.shell import Saved, Sieve
from parlour.shell.words import capitalised, counted, joined, say
from parlour_arcade.dialogs import Message
from parlour_arcade.screen import Navigator, Screen
from parlour_arcade.widgets import Action, Entry, Scroller, Style, Ui
from parlour_art import icons
from parlour_art.geometry import Rect

_PITCH, _PAGE = 66, 25
_CHECKING_TIME = 0.02  # for each frame
_KINDS = {
    "all": say("All"),
    "unfinished": say("Unfinished"),
    "won": say("Won"),
    "lost": say("Not won"),
    "abandoned": say("Abandoned"),
}


class HistoryScreen(Screen):
    def __init__(self, app: Navigator, kind: str = "all") -> None:
        super().__init__(app)
        self._history, self._search = app.home.history, Entry()
        self._obstacles: dict[int, str] = {}
        self._unchecked: list[Saved] = []
        self._pages: dict[int, list[Saved]] = {}
        self._sift(kind)

    def type(self, text: str) -> None:
        if text.strip():
            self.focus = "search"
            self._search.type(text)

    def tick(self, seconds: float) -> bool:
        deadline, checking = perf_counter() + _CHECKING_TIME, bool(self._unchecked)
        while self._unchecked and perf_counter() < deadline:
            saved = self._unchecked.pop(0)
            self._obstacles[saved.slot.id] = self._history.obstacle(saved)
        return checking

    def draw(self, ui: Ui) -> None:
        if self._search.text != self._sieve.words:
            self._sift(self._sieve.kind)
        body = self.titled(ui, say("History"), counted(self._count, "1 game", "{count} games"))
        body = Rect.around(body.centre, min(body.width - 40, 900), body.height)
        field, body = body.split_top(12)[1].split_top(36)
        ui.field("search", field, self._search, say("Search by game, player or deal"))
        spots = ui.flow(list(_KINDS.values()), body.split_top(10)[1])
        for (kind, label), spot in zip(_KINDS.items(), spots, strict=True):
            ui.chip(
                label, spot, kind == self._sieve.kind, partial(self._sift, kind), f"only {kind}"
            )
        body = body.split_top(spots[-1].bottom + 4 - body.y)[1]
        if not self._count:
            fresh = self._sieve == Sieve()
            words = (
                say("Games appear here from their first move.") if fresh else say("Nothing found")
            )
            ui.text(words, body, 15, ui.theme.muted, align="centre")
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
                self._pages[number] = self._history.newest(_PAGE, number * _PAGE, among=self._sieve)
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
        rect, row = row.split_right(36)
        delete = partial(self._ask_delete, saved)
        ui.button("", rect, delete, "quiet", icons.BIN, name=f"Delete {number}")
        row = row.split_right(6)[1]
        actions: dict[str, Action] = {say("Review"): partial(self.app.review, saved.record, number)}
        if saved.status == "open":
            actions[say("Continue")] = lambda: self.app.sit(self.app.home.resume(saved))
        for label, action in () if obstacle else actions.items():
            rect, row = row.split_right(ui.button_width(label) + 8)
            style: Style = "primary" if label == "Continue" else "plain"
            ui.button(label, rect.split_left(8)[1], action, style, name=f"{label} {number}")
        top, bottom = row.inset(0, -4).split_top(21)
        title, top = top.split_left(min(top.width, ui.measure(saved.title, 15, "bold") + 12))
        ui.text(saved.title, title, 15, face="bold")
        ui.text(saved.result, top, 13, theme.accent if saved.outcome else theme.muted)
        if obstacle:
            ui.block(capitalised(obstacle), bottom, 12, theme.warning)
        else:
            ui.block(
                joined(" · ", [say("No. {number}", number=number), saved.details]),
                bottom,
                12,
                theme.muted,
            )

    def _sift(self, kind: str) -> None:
        self._sieve, self._scroller = Sieve(kind=kind, words=self._search.text), Scroller()
        self._reread()

    def _reread(self) -> None:
        self._pages = {}
        self._count = self._history.count(among=self._sieve)

    def _ask_delete(self, saved: Saved) -> None:
        def delete() -> None:
            self._history.delete(saved.slot.id)
            self._reread()

        words = say("This game of {game} goes for good, and so does its result.", game=saved.title)
        self.app.show(Message(self.app, say("Delete this game?"), words, (say("Delete"), delete)))
