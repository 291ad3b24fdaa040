"""Where each event goes. It needs no window, so tests can drive it."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from parlour import Game, ParlourError, Session
from parlour.shell import (
    Home,
    Listing,
    Record,
    Seat,
    Sitting,
    catalogue,
    has_puzzles,
    missing_looks,
    page_with_figures,
)
from parlour.shell.words import capitalised, joined, located, say, stopped
from parlour_arcade.dialogs import Message, Page
from parlour_arcade.keys import keys_page
from parlour_arcade.screen import Navigator
from parlour_arcade.screens.waiting import Waiting
from parlour_arcade.table.screen import Table
from parlour_arcade.widgets import Control, Ui
from parlour_art.canvas import scale_for
from parlour_art.geometry import ARROWS, Point, towards

if TYPE_CHECKING:
    from parlour_arcade.network.hosting import Hosting
    from parlour_arcade.network.phone import Phone

_SETTLING = 0.5  # seconds from the first tick


class App(Navigator):
    """Positions arrive in pixels from the top left, and keys as names such as `ctrl+z`."""

    def __init__(self, home: Home) -> None:
        super().__init__(home)
        self._frame: Ui | None = None
        self._pressed = ""
        self._next_look = 0.0
        self._news = ("", "")
        self.later: Callable[[], None] | None = None  # to do once the first frames are out
        self._settled = math.inf
        self.hosting: Hosting | None = None
        self.phone: Phone | None = None
        for missing in missing_looks(self.settings, self.catalogue):
            home.tell(stopped(located(home.settings_file, missing)))

    def redraw(self) -> None:
        self._frame = None

    def sit(self, sitting: Sitting, note: str = "") -> None:
        self._close_all()
        self.show(Table(self, sitting, note))
        if self.hosting and not self.hosting.goes_on_to(sitting):
            self._stop_hosting()
        if sitting.is_hosted and not self.hosting:
            from parlour_arcade.network.hosting import Hosting

            self.hosting = Hosting(self, sitting)
            self.show_guests()

    def deal(
        self, session: Session, seats: Sequence[Seat] = (), at_random: bool = False, grade: str = ""
    ) -> None:
        def begin() -> None:
            if at_random and (search := self.home.winnable_deal(session, grade)):
                words = say("Looking for a deal that can be won…")
                self.show(Waiting(self, say("Dealing"), words, search, deal_again))
            else:
                self._begin(session, seats)

        def deal_again(deal: int) -> None:
            self._begin(session.again(deal), seats)

        if any(table.is_under_way for table in self._tables):
            words = say("The game on the table ends here, as played and not won.")
            self.show(Message(self, say("Abandon this game?"), words, (say("New game"), begin)))
        else:
            begin()

    def review(self, record: Record, number: int | None = None) -> None:
        from parlour_arcade.screens.review import ReviewScreen

        self.show(ReviewScreen(self, record, number))

    def show_rules(
        self, listing: Listing, game: Game[Any, Any], session: Callable[[], Session]
    ) -> None:
        buttons = [
            (say("How to play"), lambda: self.teach(session())),
            (say("Watch it played"), lambda: self.teach(session(), watching=True)),
        ]
        if has_puzzles(listing):
            buttons.append((say("Puzzles"), lambda: self.puzzle(session())))
        self.show(Page(self, listing.title, page_with_figures(listing, game), buttons))

    def teach(self, session: Session, watching: bool = False) -> None:
        from parlour_arcade.screens.demonstration import Demonstration
        from parlour_arcade.screens.exercises import show_lessons

        def watch(record: Record) -> None:
            self.show(Demonstration(self, record))

        if watching:
            words, search = say("Playing a game to show you…"), self.home.demonstration(session)
            self.show(Waiting(self, session.listing.title, words, search, watch))
        else:
            show_lessons(self, session)

    def puzzle(self, session: Session, which: int | str = "") -> None:
        from parlour_arcade.screens.exercises import show_puzzles

        show_puzzles(self, session, which)

    def show_keys(self) -> None:
        if not (isinstance(self.top, Page) and self.top.title == "Keys"):
            self.show(Page(self, say("Keys"), keys_page()))

    def show_guests(self) -> None:
        if self.hosting:
            self.hosting.show_links()

    def show_chat(self) -> None:
        if self.hosting:
            self.hosting.show_chat()

    def show_phone_link(self) -> None:
        from parlour_arcade.network.phone import Phone, PhoneLink

        self.phone = self.phone or Phone(self)
        self.show(PhoneLink(self, self.phone.launcher.link, self._stop_phone))

    def quit(self) -> None:
        self._stop_phone()
        self._stop_hosting()
        self._close_all()
        self.home.close()

    @property
    def _tables(self) -> list[Table]:
        return [screen for screen in self.screens if isinstance(screen, Table)]

    def _begin(self, session: Session, seats: Sequence[Seat]) -> None:
        sitting = self.home.begin(session, seats)
        for table in self._tables:
            table.sitting.leave(abandon=True)
        self.sit(sitting)

    def _close_all(self) -> None:
        while len(self.screens) > 1:
            self.screens.pop().closed()

    def _serve(self, hosting: "Hosting", seconds: float) -> None:
        """A game with guests goes on, whatever lies over its table."""
        if not (tables := self._tables):
            self._stop_hosting()
            return
        hosting.serve()
        if hosting.sitting is not tables[0].sitting:
            self.sit(hosting.sitting)
        elif tables[0] is not self.top and tables[0].tick(seconds):
            self.redraw()
        if remark := hosting.new_remark():
            self._tables[0].bars.note = remark
            self.redraw()
        if hosting.attendance != self.attendance:
            self.attendance = hosting.attendance
            self.redraw()

    def _stop_phone(self) -> None:
        if self.phone:
            self.phone.close()
        self.phone = None

    def _stop_hosting(self) -> None:
        if self.hosting:
            self.hosting.host.close()
        self.hosting, self.attendance = None, {}

    def frame(self) -> Ui:
        if self._frame is None:
            ui = Ui(*self.size, self.scale, self.theme)
            ui.keyboard = self.keyboard
            first = max(i for i, screen in enumerate(self.screens) if not screen.floats)
            for screen in self.screens[first:]:
                ui.controls.clear()
                ui.scrollers.clear()
                ui.pointer, ui.focus = (
                    (self.pointer, screen.focus) if screen is self.top else (None, "")
                )
                screen.draw(ui)
            self._frame = ui
        return self._frame

    def tick(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything is moving or awaited."""
        self.clock += seconds
        with self._reporting():
            if self.clock >= self._next_look:
                self._look_at_mods()
            if self.hosting:
                self._serve(self.hosting, seconds)
            if self.phone:
                self.phone.serve()
            if self.top.tick(seconds):
                self.redraw()
            self._settled = min(self._settled, self.clock + _SETTLING)
            if self.later and self.clock >= self._settled:
                later, self.later = self.later, None
                later()
        if (news := (self.home.news, self.home.history.problem)) != self._news:
            self._news = news
            self.redraw()
        if notices := self.home.notices():
            self.show(Message(self, say("Please note"), joined(" ", notices)))
        return self._frame is None or self.top.waiting() or bool(self.hosting or self.phone)

    def resize(self, width: int, height: int, pixel_ratio: float = 1) -> None:
        self.size = (max(width, 160), max(height, 120))
        self.scale = scale_for(*self.size, pixel_ratio)
        self.redraw()

    def move(self, x: float, y: float) -> None:
        self.pointer = point = (x / self.scale, y / self.scale)
        with self._event():
            held = self.frame().controls.get(self._pressed) if self._pressed else None
            if held and held.drag:
                held.drag(point)
            self.top.move(point)

    def leave(self) -> None:
        self.pointer = None
        self.redraw()

    def press(self, x: float, y: float, button: str = "left") -> None:
        self.pointer = point = (x / self.scale, y / self.scale)
        self.keyboard = False
        self.buttons.add(button)
        with self._event():
            name, control = self._control_at(point)
            if control is None or button != "left" or len(self.buttons) > 1:
                self._pressed = ""
                self.top.press(point, button)
                return
            self._pressed = name
            if control.focusable:
                self.top.focus = name
            if control.drag:
                control.drag(point)

    def release(self, x: float, y: float, button: str = "left") -> None:
        self.pointer = point = (x / self.scale, y / self.scale)
        self.buttons.discard(button)
        with self._event():
            pressed, self._pressed = self._pressed, ""
            name, control = self._control_at(point)
            if not pressed:
                self.top.release(point, button)
            elif name == pressed and control and control.click:
                control.click()

    def scroll(self, notches: float) -> None:
        with self._event():
            scrollers = self.frame().scrollers
            under = [s for s in scrollers if self.pointer and s.window.contains(self.pointer)]
            for scroller in (under or scrollers)[-1:]:
                scroller.by(-notches * 70)

    def key(self, key: str) -> None:
        self.keyboard = True
        with self._event():
            screen = self.top
            control = self.frame().controls.get(screen.focus)
            if (control and control.key and control.key(key)) or screen.key(key):
                return
            if key == "f5":
                self.home.reload_mods()
                self._look_at_mods()
            elif key == "ctrl+m":
                self.home.change(sound=not self.settings.sound)
            elif key in ("enter", "space") and control and control.click:
                control.click()
            elif key == "enter":
                screen.submit()
            elif key == "escape":
                screen.back()
            else:
                self._navigate(key)

    def type(self, text: str) -> None:
        with self._event():
            control = self.frame().controls.get(self.top.focus)
            if text == "?" and not (control and control.takes_words):
                self.show_keys()
            else:
                (control.type if control and control.type else self.top.type)(text)

    def drop(self, paths: Sequence[str]) -> None:
        from parlour_arcade.dropping import offer_pack

        for path in paths:
            with self._event():
                offer_pack(self, Path(path))

    def _look_at_mods(self) -> None:
        self._next_look = self.clock + 1
        if (now := catalogue()) is not self.catalogue:
            self.catalogue = now
            self.redraw()
            for screen in list(self.screens):
                screen.mods_changed()

    def _navigate(self, key: str) -> None:
        screen, frame = self.top, self.frame()
        controls = {name: c for name, c in frame.controls.items() if c.focusable}
        names, found = list(controls), None
        if key in ("tab", "shift+tab") and names:
            step = 1 if key == "tab" else -1
            at = names.index(screen.focus) if screen.focus in controls else min(0, -step)
            found = names[(at + step) % len(names)]
        elif key in ARROWS and names:
            centres = {name: c.rect.centre for name, c in controls.items() if not c.minor}
            here = controls.get(screen.focus)
            found = towards(key, here.rect.centre, centres) if here else names[0]
        if found:
            screen.focus = found
            if scroller := controls[found].scroller:
                scroller.reveal(controls[found].rect)
        elif frame.scrollers:
            page = frame.scrollers[-1].window.height * 0.85
            distances = {"up": -50, "down": 50, "pageup": -page, "pagedown": page}
            frame.scrollers[-1].by((distances | {"home": -1e9, "end": 1e9}).get(key, 0))

    def _control_at(self, point: Point) -> tuple[str, Control | None]:
        controls = reversed(self.frame().controls.items())
        return next(((n, c) for n, c in controls if c.visible.contains(point)), ("", None))

    @contextmanager
    def _event(self) -> Iterator[None]:
        self.stirred = self.clock
        with self._reporting():
            yield
        self.redraw()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            self.show(Message(self, say("That did not work"), capitalised(str(error))))
