"""A past game, with its moves listed and a scrubber."""

from contextlib import suppress
from functools import partial

from parlour import ParlourError
from parlour.shell import Record, Saved, Step, suffixes_for, write_export
from parlour.shell.words import say, stopped
from parlour_arcade.dialogs import Message
from parlour_arcade.screen import Navigator, Screen
from parlour_arcade.table.controls.bars import draw_title
from parlour_arcade.table.controls.handover import LIFT, draw_cover
from parlour_arcade.table.controls.move_list import MoveList
from parlour_arcade.table.felt.marks import Marks
from parlour_arcade.table.felt.stage import Stage
from parlour_arcade.widgets import Ui
from parlour_art import icons
from parlour_art.geometry import Point, Rect


class Replay(Screen):
    pause = 0.6  # seconds between moves while it runs

    def __init__(self, app: Navigator, record: Record, number: int | None = None) -> None:
        super().__init__(app)
        self.record, self._number = record, number
        self.sitting = app.home.review(record)
        self.stage = Stage(app, self.sitting, with_side=True)
        self.stage.arrive()
        self.stage.motion.finish()
        self._length = len(record.moves + record.undone)
        self._moves = MoveList(self.sitting, self.seek)
        self._next_step: float | None = None
        self.has_ended = self.stage.frame.outcome is not None or self._is_abandoned()
        # An export of a game that may go on has its guests' secrets.
        self._sealed = not self.has_ended and any(seat.guest for seat in record.seats)
        self.focus = LIFT if self.sitting.step is Step.HANDOVER else "scrubber"

    @property
    def cursor(self) -> int:
        return self.stage.frame.turn

    def waiting(self) -> bool:
        return self._next_step is not None

    def seek(self, cursor: int) -> None:
        self._next_step, cursor = None, max(0, min(cursor, self._length))
        if cursor != self.cursor:
            self.sitting.seek(cursor)
            self.stage.arrive()

    def run(self) -> None:
        running = self._next_step is not None
        if self.cursor == self._length:
            self.seek(0)
        self._next_step = None if running else self.app.clock + self.pause / 2

    def tick(self, seconds: float) -> bool:
        due = self._next_step is not None and self.app.clock >= self._next_step
        if due:
            self.seek(self.cursor + 1)
            self._next_step = self.app.clock + self.pause if self.cursor < self._length else None
        return self.stage.tick(seconds) or due

    def key(self, key: str) -> bool:
        here = self.cursor
        steps = {"left": here - 1, "right": here + 1, "pageup": here - 10, "pagedown": here + 10}
        steps |= {"home": 0, "end": self._length}
        if key in steps:
            self.seek(steps[key])
        return key in steps

    def submit(self) -> None:
        if not self._sealed:
            home, saved = self.app.home, self._saved()
            sitting = (
                home.branch(saved, self.cursor) if saved else home.play_on(self.record, self.cursor)
            )
            self.app.sit(sitting)

    def draw(self, ui: Ui) -> None:
        room, body = self.top_bar(ui)
        marks = self.stage.draw_board(ui)
        marks.painter.actors(self.stage.motion.in_order())
        marks.winning_line()
        bar, _ = self.bottom_bar(ui, body)
        if self.sitting.step is Step.HANDOVER:
            draw_cover(ui, bar, self.sitting, self._open)
            return
        self.draw_top(ui, room)
        for name, icon, action in (
            ("Earlier", icons.BACK, partial(self.seek, self.cursor - 1)),
            ("Run", icons.PLAY if self._next_step is None else icons.PAUSE, self.run),
            ("Later", icons.FORWARD, partial(self.seek, self.cursor + 1)),
        ):
            rect, bar = bar.split_left(38)
            ui.button("", rect, action, "quiet", icon, name)
        self.draw_rest(ui, bar.split_left(10)[1], marks)
        self.draw_side(ui, self.stage.below_seats)

    def draw_side(self, ui: Ui, room: Rect) -> None:
        self._moves.draw(ui, room, self._length, range(self.cursor - 1, self.cursor))

    def draw_top(self, ui: Ui, room: Rect) -> None:
        frame, (own, *others) = self.stage.frame, suffixes_for(self.sitting.game)
        exports = {say("Export"): own}
        exports |= {say("Export as {kind}", kind=suffix[1:].upper()): suffix for suffix in others}
        export = [
            (label, partial(self._export, exports[label])) for label in exports if self._number
        ]
        onward = (say("Play on from here"), None if frame.outcome else self.submit)
        room = draw_title(ui, room, self.sitting.listing.title)
        if not self._sealed:
            room = ui.buttons_from_right(room, *export, onward, primary=onward[0])
        status = stopped(frame.status) if frame.outcome else ""
        if ui.measure(status, 13) < 2 * room.width:
            ui.block(status, room, 13, ui.theme.muted)

    def draw_rest(self, ui: Ui, bar: Rect, marks: Marks) -> None:
        """What follows the buttons in the bottom bar."""
        words, bar = bar.split_right(130)
        place = say("Move {number} of {total}", number=self.cursor, total=self._length)
        ui.block(place, words, 13, align="right")
        self._draw_scrubber(ui, bar.inset(10, 0))

    @property
    def _bookmarked(self) -> list[int]:
        whole, marks = self.record.moves + self.record.undone, self.record.bookmarks
        return [len(mark.moves) for mark in marks if whole[: len(mark.moves)] == mark.moves]

    def _is_abandoned(self) -> bool:
        saved = self._saved()
        return bool(saved and saved.status != "open")

    def _saved(self) -> Saved | None:
        with suppress(ParlourError):  # another window may have deleted it
            return self.app.home.history.find(self._number) if self._number else None
        return None

    def _draw_scrubber(self, ui: Ui, rect: Rect) -> None:
        def drag(point: Point) -> None:
            self.seek(round((point[0] - rect.x) / rect.width * self._length))

        def at(cursor: int) -> Point:
            return rect.x + rect.width * cursor / (self._length or 1), rect.centre[1]

        ui.control("scrubber", rect.inset(-10, 0), drag=drag)
        track = Rect.around(rect.centre, rect.width, 6)
        ui.panel(track, ui.theme.control, 3)
        ui.fill(track._replace(width=at(self.cursor)[0] - rect.x), ui.theme.accent)
        for turn in self._bookmarked:
            ui.icon(icons.STAR, (at(turn)[0], rect.y + 3), 12, ui.theme.text)
        knob = Rect.around(at(self.cursor), 18, 18)
        ui.panel(knob, ui.theme.accent, 9)
        ui.ring("scrubber", knob, 9)

    def _open(self) -> None:
        self.sitting.hand_over()
        self.stage.arrive()
        self.stage.motion.finish()
        self.focus = "scrubber"

    def _export(self, suffix: str) -> None:
        path = self.app.home.folder / "exports" / f"game-{self._number}{suffix}"
        if saved := self._saved():
            self.app.home.export(saved, path)
        else:
            write_export(self.record, path)
        words = say("It is saved as {path}. Anybody can open it with: parlour open FILE", path=path)
        self.app.show(Message(self.app, say("Exported"), words))
