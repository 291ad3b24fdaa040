"""The moves beside a table. Only those in sight are worked out.

Two sides at a board get a score sheet, with numbered turns in two columns. Others get sentences.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from parlour import ParlourError
from parlour.shell import Event, Sitting
from parlour.shell.words import joined
from parlour_arcade.table.felt.marks import GRADE_COLOURS
from parlour_arcade.widgets import Scroller, Ui
from parlour_art.geometry import Rect
from parlour_art.paint import faded

if TYPE_CHECKING:
    from parlour.shell import Remark

_SIZE, _LINE, _MARGIN = 12, 16, 22
_STEP = 35  # how far the list is scrolled by one row


class _Row(NamedTuple):
    number: int  # of the turn, or 0 if the row goes on with one
    moves: list[int]


class MoveList:
    def __init__(self, sitting: Sitting, go: Callable[[int], object] | None = None) -> None:
        """With `go`, a click on a move goes to the position after it."""
        self._sitting, self._go = sitting, go
        self._scroller, self._following = Scroller(), -1
        self._is_duel = len(sitting.seats) == 2 and bool(sitting.scene(0).shapes)

    @property
    def _is_sheet(self) -> bool:
        return self._is_duel and not self._sitting.uses_chance

    @property
    def _indent(self) -> float:
        return _MARGIN + 10 * (len(self._sitting.seats) == 1 or self._is_sheet)

    def draw(
        self, ui: Ui, rect: Rect, count: int, lit: range, notes: Mapping[int, "Remark"] = {}
    ) -> None:
        """Of that many moves, those that are `lit` stand out. The list follows the last of them.

        `notes` are on faults.
        """
        if rect.height < 3 * _LINE or not count:
            return
        ui.panel(rect, faded(ui.theme.panel, 0.9), 12)
        inside, scroller, rows = rect.inset(8).split_right(8)[1], self._scroller, self._rows(count)
        if lit.stop != self._following:
            earlier = sum(row.moves[0] < lit.stop for row in rows)
            ahead = 2 if inside.height > (100 if self._is_sheet else 240) else -1
            self._following, scroller.offset = lit.stop, (earlier + ahead) * _STEP
        scroller.height = inside.height + (len(rows) - 1) * _STEP
        last = min(len(rows) - 1, round(max(0, scroller.offset) / _STEP))
        shown = self._in_sight(ui, inside, rows, last, notes)
        used = sum(map(self._height, shown.values()))
        if len(shown) == len(rows) and used <= inside.height:
            scroller.height = 0
        with ui.scrolling(scroller, inside):
            is_at_top = 0 in shown and last < len(shown) - 1
            y = inside.y if is_at_top else min(inside.y, inside.bottom - used)
            for at, lines in sorted(shown.items()):
                area = Rect(inside.x, y, inside.width, self._height(lines))
                self._draw_row(ui, area, rows[at], lines, lit, notes)
                y += area.height

    def _rows(self, count: int) -> list[_Row]:
        if not self._is_sheet:
            return [_Row(index + 1, [index]) for index in range(count)]
        rows: list[_Row] = []
        turn, before = 0, 1
        for index, seat in enumerate(map(self._sitting.mover, range(count))):
            if rows and before < seat:
                rows[-1].moves.append(index)
            else:
                begins = seat < before or not rows
                turn += begins
                rows.append(_Row(turn * begins, [index]))
            before = seat
        return rows

    def _in_sight(
        self, ui: Ui, inside: Rect, rows: list[_Row], last: int, notes: Mapping[int, "Remark"]
    ) -> dict[int, tuple[str, ...]]:
        """Each row's lines of prose: back from the last, and then on, until the room is full."""
        shown, used, comments = {}, 0.0, self._sitting.comments
        for at in (*range(last, -1, -1), *range(last + 1, len(rows))):
            if used >= inside.height:
                break
            try:
                briefs = [self._sitting.event(index).brief for index in rows[at].moves]
            except ParlourError:  # a past position that cannot be drawn
                continue
            faults = [notes[index].words for index in rows[at].moves if index in notes]
            asides = [comments.get(index + 1, "")[:400] for index in rows[at].moves]
            prose = joined(" ", asides if self._is_sheet else [*briefs, *faults, *asides])
            shown[at] = ui.wrap(prose, inside.width - self._indent, _SIZE) if prose else ()
            used += self._height(shown[at])
        return shown

    def _height(self, lines: tuple[str, ...]) -> float:
        return (len(lines) + self._is_sheet) * _LINE + 6

    def _draw_row(
        self,
        ui: Ui,
        area: Rect,
        row: _Row,
        lines: tuple[str, ...],
        lit: range,
        notes: Mapping[int, "Remark"],
    ) -> None:
        theme, sitting = ui.theme, self._sitting
        margin, text = area.inset(0, 3).split_left(self._indent - 2)
        margin, text = margin._replace(height=_LINE), text._replace(height=_LINE)
        signs = {index: notes[index].grade.sign for index in row.moves if index in notes}
        inks = [
            GRADE_COLOURS.get(signs.get(index, ""), theme.text if index in lit else theme.muted)
            for index in row.moves
        ]
        if self._is_sheet:
            for index, ink in zip(row.moves, inks, strict=True):
                event, half = sitting.event(index), text.width / 2
                cell = text._replace(x=text.x + half * event.seat, width=half)
                self._offer(ui, cell.inset(0, -3), index, lit)
                entry = joined("", [_entry(event), signs.get(index, "")])
                ui.text(entry, cell.inset(6, 0), _SIZE + 1, ink, "bold")
            text = text._replace(y=text.y + _LINE)
        else:
            self._offer(ui, area, row.moves[0], lit)
        if len(sitting.seats) > 1 and not self._is_sheet:
            colour = sitting.tokens[sitting.mover(row.moves[0])].colour
            ui.panel(Rect.around(margin.centre, 12, 12), theme.muted, 6)
            ui.panel(Rect.around(margin.centre, 10, 10), colour, 5)
        elif row.number:
            ui.text(str(row.number), margin.inset(3, 0), 10, theme.muted, align="right")
        ink = theme.muted if self._is_sheet else inks[0]
        for number, line in enumerate(lines):
            ui.text(line, text._replace(y=text.y + number * _LINE), _SIZE, ink)

    def _offer(self, ui: Ui, area: Rect, index: int, lit: range) -> None:
        if self._go:
            go = partial(self._go, index + 1)
            if ui.control(f"move {index + 1}", area, go, focusable=False) or index in lit:
                ui.panel(area, ui.theme.control, 6)


def _entry(event: Event) -> str:
    """A move that has no way to write its captures is followed by their number."""
    written, taken = event.written or event.words, len(event.changes.removed)
    return f"{written} ×{taken}" if taken and not event.changes.left and event.written else written
