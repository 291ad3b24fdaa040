"""A screen, and the navigator that holds the stack of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from parlour import Game, Session, Theme
from parlour.shell import Home, Listing, Record, Seat, Settings, Sitting, catalogue, theme_for
from parlour_arcade.widgets import Ui
from parlour_art import icons
from parlour_art.geometry import Point, Rect

BAR = 52
_PACES = {"off": 1e6, "fast": 2.0, "normal": 1.0, "slow": 0.5}


class Navigator(ABC):
    """What screens share. They reach the table through it, as the table leads back to them."""

    def __init__(self, home: Home) -> None:
        self.home, self.catalogue = home, catalogue()
        self.screens: list[Screen] = []
        self.sounds: list[str] = []  # for the window to play
        self.clipboard = ""  # for the window to copy
        self.size, self.scale = (1280, 800), 1.0
        self.clock = self.stirred = 0.0  # now, and when a key or the pointer was last touched
        self.pointer: Point | None = None
        self.buttons: set[str] = set()
        self.keyboard = False
        self.attendance: dict[int | None, int] = {}  # devices, by guest's seat or None for watching

    @abstractmethod
    def sit(self, sitting: Sitting, note: str = "") -> None:
        """Show a table in place of everything above the launcher."""

    @abstractmethod
    def deal(
        self, session: Session, seats: Sequence[Seat] = (), at_random: bool = False, grade: str = ""
    ) -> None:
        """Begin a game, which ends any that is on the table, if the player agrees."""

    @abstractmethod
    def review(self, record: Record, number: int | None = None) -> None: ...

    @abstractmethod
    def show_rules(
        self, listing: Listing, game: Game[Any, Any], session: Callable[[], Session]
    ) -> None: ...

    @abstractmethod
    def teach(self, session: Session, watching: bool = False) -> None:
        """Show how to play a session's game, or a game of it being played."""

    @abstractmethod
    def puzzle(self, session: Session, which: int | str = "") -> None:
        """Set a puzzle of a session's game, as `Learning.puzzles` chooses it."""

    @abstractmethod
    def show_keys(self) -> None: ...

    @abstractmethod
    def show_guests(self) -> None: ...

    @abstractmethod
    def show_chat(self) -> None: ...

    @abstractmethod
    def show_phone_link(self) -> None:
        """Open the launcher to the local network, if it is not open already."""

    @abstractmethod
    def redraw(self) -> None: ...

    @property
    def top(self) -> "Screen":
        return self.screens[-1]

    @property
    def settings(self) -> Settings:
        return self.home.settings

    @property
    def theme(self) -> Theme:
        return theme_for(self.settings, self.catalogue)

    @property
    def pace(self) -> float:
        return _PACES[self.settings.animation]

    def show(self, screen: "Screen") -> None:
        if self.screens:
            self.top.covered()
        self.screens.append(screen)
        self.redraw()

    def close(self, screen: "Screen") -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            screen.closed()
            self.top.uncovered()
            self.redraw()

    def sound(self, name: str) -> None:
        self.sounds = [name] if self.settings.sound else []


class Screen:
    floats = False  # drawn over the screen beneath

    def __init__(self, app: Navigator) -> None:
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
        aside, room = room.split_right(ui.measure(note, 13) + 12)
        ui.text(title, room, 21, face="title")
        ui.text(note, aside, 13, ui.theme.muted)
        return body

    def bottom_bar(self, ui: Ui, body: Rect) -> tuple[Rect, Rect]:
        bar, body = body.split_bottom(BAR)
        ui.fill(bar, ui.theme.panel)
        return bar.inset(16, 8), body
