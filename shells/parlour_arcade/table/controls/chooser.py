"""Choices that have no place: pieces on offer, as in promotion, and words, such as a suit."""

import math
from collections.abc import Callable
from functools import partial

from parlour.shell import Picker
from parlour_arcade.widgets import Ui
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout, is_there, label_rect, reach
from parlour_art.scenery.painter import Painter

_PADDING = 8
_KEY = 44  # the height of a word's button
_MOST_IN_ROW = 7


def draw_chooser(
    ui: Ui, painter: Painter, picker: Picker, lit: tuple[str, ...], press: Callable[[str], None]
) -> None:
    """The `lit` picks are those of a hint, or of the keyboard's cursor."""
    layout = painter.layout
    offered = [(b, b.piece) for b in layout.scene.buttons if b.piece and b.id in picker.options()]
    if not offered:
        return
    counters = all(piece.seat is not None or piece.token for _, piece in offered)
    width, height = layout.unit * 1.1, layout.unit * (1.1 if counters else 1.5)
    x, y = (picker.picks and layout.handle(picker.picks[-1])) or layout.bounds.centre
    if picker.picks:  # clear of the piece that is moving
        y += height + _PADDING if y < layout.bounds.centre[1] else -height - _PADDING
    half = width * len(offered) / 2
    x = min(max(x, layout.area.x + half), layout.area.right - half)
    rest = Rect.around((x, y), 2 * half, height)
    ui.panel(rest.inset(-_PADDING), ui.theme.panel, 14)
    for button, piece in offered:
        cell, rest = rest.split_left(width)
        ui.control(f"pick {button.id}", cell, partial(press, button.id))
        is_lit = button.id in lit or (not ui.keyboard and ui.pointer and cell.contains(ui.pointer))
        ui.panel(cell.inset(2), ui.theme.highlight if is_lit else ui.theme.light, 8)
        painter.piece(piece, cell.centre)


def word_spots(ui: Ui, layout: Layout, picker: Picker) -> dict[str, Rect]:
    """Where on the felt buttons go: if they ask to, or are the only choices and hide nothing."""
    buttons = [button for button in layout.scene.buttons if not (button.piece or button.row)]
    if placed := [(button, layout.point(button.at)) for button in buttons if button.at]:
        width = max(layout.unit * 1.5, *(ui.button_width(button.name) for button, _ in placed))
        height = min(_KEY, max(30, layout.unit * 0.8))
        return {button.id: Rect.around(point, width, height) for button, point in placed}
    options = set(picker.options(()))
    if len(options) < 2 or not options <= {button.id for button in buttons}:
        return {}
    rows = math.ceil(len(buttons) / _MOST_IN_ROW)
    columns = math.ceil(len(buttons) / rows)
    width = max(_KEY, *(ui.button_width(button.name) for button in buttons)) + _PADDING
    whole = Rect.around(layout.bounds.centre, width * columns, (_KEY + _PADDING) * rows)
    there = [reach(place) for place in layout.scene.places if is_there(place)]
    there += map(label_rect, layout.scene.labels)
    if layout.scene.shapes or any(layout.rect(rect).overlap(whole).area for rect in there):
        return {}
    cells = (divmod(number, columns) for number in range(len(buttons)))
    return {
        button.id: Rect(
            whole.x + column * width, whole.y + row * (_KEY + _PADDING), width, _KEY + _PADDING
        ).inset(_PADDING / 2)
        for button, (row, column) in zip(buttons, cells, strict=True)
    }
