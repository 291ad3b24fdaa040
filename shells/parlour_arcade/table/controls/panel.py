"""The panel of bids and bets, which lies on the felt while one is to be made."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour import Button
from parlour.shell import Picker, panel_of
from parlour_arcade.widgets import Ui
from parlour_art import icons
from parlour_art.geometry import Point, Rect
from parlour_art.scenery.layout import Layout

_GAP = 5
_TRACK = 0.55  # of a key's height


class Panel:
    """It serves one position, and remembers where its dials stand."""

    def __init__(self, press: Callable[[str], None]) -> None:
        self._press = press
        self._dials: dict[str, int] = {}
        self._hint: Sequence[str] = ()

    def draw(
        self, ui: Ui, layout: Layout, picker: Picker, hint: Sequence[str], cursor: str
    ) -> None:
        if not (rows := panel_of(layout.scene)):
            return
        lines = sum(1 + _TRACK * row.is_dial for row in rows)
        key = max(26, min(42, layout.unit * 0.56, layout.unit * 4 / lines - _GAP))
        widest = [
            max(key * 1.15, *(ui.button_width(b.name) - 8 for b in row.buttons)) for row in rows
        ]
        width = max(
            (each + 2 * key + 40 if row.is_dial else (each + _GAP) * len(row.buttons))
            for row, each in zip(rows, widest, strict=True)
        )
        x, y = layout.point(rows[0].buttons[0].at or layout.spot(layout.bounds.centre))
        x = min(max(x, layout.area.x + width / 2), layout.bounds.right - width / 2)
        rest = Rect.around((x, y), width, lines * (key + _GAP))
        ui.control("panel", rest.inset(-_GAP), lambda: None, focusable=False)
        ui.panel(rest.inset(-_GAP), ui.theme.panel, 12)
        wanted = (*(hint if hint != self._hint else ()), cursor)
        self._hint = hint
        for buttons, is_dial in rows:
            line, rest = rest.split_top((key + _GAP) * (1 + _TRACK * is_dial))
            if is_dial:
                line, buttons = self._dial(ui, line, key + _GAP, buttons, wanted)
            step = line.width / len(buttons)
            for button in buttons:
                cell, line = line.split_left(step)
                press = partial(self._press, button.id) if picker.accepts(button.id) else None
                style = "primary" if button.id in (*hint, *picker.picks) else "plain"
                ui.button(button.name, cell.inset(_GAP / 2), press, style, name=f"pick {button.id}")  # type: ignore[arg-type]
                if button.id == cursor:
                    ui.panel(cell, ui.theme.text, 10, line=2)

    def _dial(
        self, ui: Ui, line: Rect, key: float, buttons: Sequence[Button], wanted: Sequence[str]
    ) -> tuple[Rect, Sequence[Button]]:
        """Draw its arrows and its track. Returns the room between them, and the button for it."""
        name, last = buttons[0].row, len(buttons) - 1
        at = next((n for n, b in enumerate(buttons) if b.id in wanted), self._dials.get(name, 0))
        self._dials[name] = at
        line, below = line.split_top(key)
        track = below.inset(12, 0)

        def turn(to: float) -> None:
            self._dials[name] = max(0, min(round(to), last))

        def slide(point: Point) -> None:
            turn((point[0] - track.x) / track.width * last)

        (less, line), middle = line.split_left(key), track.centre[1]
        more, line = line.split_right(key)
        for rect, step, icon in ((less, -1, icons.BACK), (more, 1, icons.FORWARD)):
            action = partial(turn, at + step) if 0 <= at + step <= last else None
            ui.button("", rect.inset(_GAP / 2), action, icon=icon, name=f"{name}{step:+}")
        ui.control(f"dial {name}", below, drag=slide, focusable=False)
        ui.panel(Rect(track.x, middle - 2, track.width, 4), ui.theme.control, 2)
        ui.panel(
            Rect.around((track.x + track.width * at / last, middle), 16, 16), ui.theme.accent, 8
        )
        return line, buttons[at : at + 1]
