"""What every screen answers to."""

from typing import TYPE_CHECKING

from parlour_arcade.art import icons
from parlour_arcade.geometry import Point, Rect
from parlour_arcade.widgets import Ui

if TYPE_CHECKING:
    from parlour_arcade.app import App

BAR = 52


class Screen:
    floats = False  # drawn over the screen beneath

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = ""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether the screen must be drawn again."""
        return False

    def waiting(self) -> bool:
        """Whether something will happen when time has passed."""
        return False

    def key(self, key: str) -> bool:
        """Return whether the key was used."""
        return False

    def back(self) -> None:
        self.app.close(self)

    def submit(self) -> None: ...

    def type(self, text: str) -> None: ...

    def move(self, point: Point) -> None: ...

    def press(self, point: Point, button: str) -> None: ...

    def release(self, point: Point, button: str) -> None: ...

    def covered(self) -> None: ...

    def uncovered(self) -> None: ...

    def mods_changed(self) -> None: ...

    def closed(self) -> None: ...

    def top_bar(self, ui: Ui) -> tuple[Rect, Rect]:
        """Draw the bar with its way back. Returns the room in it, and the room below it."""
        bar, body = ui.area.split_top(BAR)
        ui.fill(bar, ui.theme.panel)
        back, room = bar.inset(8, 8).split_left(36)
        ui.button("", back, self.back, "quiet", icons.BACK, name="Back")
        return room.split_left(8)[1], body

    def titled(self, ui: Ui, title: str, note: str = "") -> Rect:
        """Draw a top bar with only words in it. Returns the room below."""
        room, body = self.top_bar(ui)
        ui.text(title, room, 21, face="title")
        ui.text(note, room.inset(10, 0), 13, ui.theme.muted, align="right")
        return body

    def bottom_bar(self, ui: Ui, body: Rect) -> tuple[Rect, Rect]:
        bar, body = body.split_bottom(BAR)
        ui.fill(bar, ui.theme.panel)
        return bar.inset(16, 8), body
