"""The score sheet, a hand's result and the last trick, each in a dialog."""

from collections.abc import Sequence

from parlour import Scene
from parlour.shell import Row, Sheet, Sitting, hands_scored, last_trick, score_sheet
from parlour.shell.words import say
from parlour_arcade.dialogs import Dialog
from parlour_arcade.screen import Navigator, Screen
from parlour_arcade.widgets import Scroller, Ui
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout
from parlour_art.scenery.painter import Painter

_WIDTH, _WHO, _POINTS = 600, 130, 60
_CARD = 40  # its width


def show_sheet(app: Navigator, sitting: Sitting) -> None:
    app.show(Sheets(app, sitting, say("Score sheet"), _hands(sitting)[::-1]))


def show_last_trick(app: Navigator, sitting: Sitting) -> None:
    sheet = last_trick(sitting.frame().scene, [seat.name for seat in sitting.seats])
    app.show(Sheets(app, sitting, sheet.title, [sheet._replace(title="")]))


def show_result(app: Navigator, sitting: Sitting, going_on: Screen | None) -> None:
    """The hand that has just ended. A table with guests must be `going_on` behind it."""
    if isinstance(app.top, Sheets):
        app.top.back()
    sheet = _hands(sitting)[hands_scored(sitting.frame().scene) - 1]
    app.show(Sheets(app, sitting, sheet.title, [sheet._replace(title="")], going_on))


def _hands(sitting: Sitting) -> list[Sheet]:
    return score_sheet(sitting.frame().scene, [seat.name for seat in sitting.seats], sitting.teams)


class Sheets(Dialog):
    def __init__(
        self,
        app: Navigator,
        sitting: Sitting,
        title: str,
        sheets: Sequence[Sheet],
        going_on: Screen | None = None,
    ) -> None:
        super().__init__(app, title)
        self._tokens, self._sheets, self._going_on = sitting.tokens, sheets, going_on
        self.scroller, self.focus = Scroller(), "Close"

    def waiting(self) -> bool:
        return bool(self._going_on and self._going_on.waiting())

    def tick(self, seconds: float) -> bool:
        return bool(self._going_on and self._going_on.tick(seconds))

    def draw(self, ui: Ui) -> None:
        room = min(_WIDTH, ui.area.width - 88) - _WHO - _POINTS
        heights = [[self._height(ui, row, room) for row in sheet.rows] for sheet in self._sheets]
        whole = sum(map(sum, heights)) + sum(
            36 * bool(s.title) + 50 * bool(s.totals) for s in self._sheets
        )
        body, buttons = self.box(ui, _WIDTH, min(560, max(whole, 24)))
        if not self._sheets:
            ui.paragraph(say("Nothing has been scored yet."), body, 15, ui.theme.muted)
        painter = Painter(ui, Layout(Scene(), body, ui.scale, _CARD), self._tokens)
        with ui.scrolling(self.scroller, body) as page:
            rest = page._replace(height=whole)
            for sheet, each in zip(self._sheets, heights, strict=True):
                heading, rest = rest.split_top(36 * bool(sheet.title))
                ui.text(sheet.title, heading, 18, ui.theme.accent, "title")
                for row, height in zip(sheet.rows, each, strict=True):
                    line, rest = rest.split_top(height)
                    if line.overlap(body).area:
                        self._row(ui, painter, row, line)
                totals, rest = rest.split_top(50 * bool(sheet.totals))
                ui.block(sheet.totals, totals.inset(0, 4), 14, ui.theme.muted, "bold")
            self.scroller.height = whole
        ui.buttons_from_right(buttons, (say("Close"), self.back), primary="Close")

    def _height(self, ui: Ui, row: Row, room: float) -> float:
        words = 22 * max(1, len(ui.wrap(row.words, room - self._cards(row, room), 15)))
        return (
            max(
                words,
                _CARD * 1.4 * bool(row.pieces),
                40 * (ui.measure(row.who, 15, "bold") > _WHO - 8),
            )
            + 8
        )

    def _cards(self, row: Row, room: float) -> float:
        """The width that its pieces take."""
        return min(room * 0.6, _CARD * (0.5 + 0.62 * len(row.pieces)) + 8) * bool(row.pieces)

    def _row(self, ui: Ui, painter: Painter, row: Row, line: Rect) -> None:
        if row.who:
            ui.fill(line._replace(height=1), ui.theme.control)
        who, line = line.split_left(_WHO)
        points, line = line.split_right(_POINTS)
        cards, line = line.split_left(self._cards(row, line.width))
        ui.block(row.who, who.split_right(8)[1], 15, face="bold")
        ui.text(row.points, points, 16, ui.theme.accent, "bold", "right")
        lines = max(1, len(ui.wrap(row.words, line.width, 15)))
        ui.paragraph(row.words, line._replace(y=line.centre[1] - 11 * lines), 15)
        step = (cards.width - _CARD - 12) / max(1, len(row.pieces) - 1)
        for n, piece in enumerate(row.pieces):
            painter.piece(piece, (cards.x + _CARD / 2 + n * step, cards.centre[1]))
