"""Teaching a game: a few pictures of how to play it, and a game to watch."""

from parlour import Refusal
from parlour.shell import Record, Search, lessons
from parlour.shell.words import joined, say, stopped
from parlour_arcade.dialogs import Dialog
from parlour_arcade.screen import Navigator
from parlour_arcade.screens.replay import Replay
from parlour_arcade.table.bars import draw_title
from parlour_arcade.table.marks import Marks
from parlour_arcade.widgets import Ui
from parlour_art.geometry import Rect
from parlour_art.scenery.thumbnail import draw_still


class HowToPlay(Dialog):
    def __init__(self, app: Navigator, record: Record) -> None:
        self.lessons, self.page = lessons(record), 0
        self._record, self._sitting = record, app.home.review(record)
        super().__init__(app, say("How to play {game}", game=self._sitting.listing.title))
        self.focus = "Next" if len(self.lessons) > 1 else "Close"

    def key(self, key: str) -> bool:
        if key in ("left", "right"):
            self._turn(1 if key == "right" else -1)
        return key in ("left", "right")

    def draw(self, ui: Ui) -> None:
        lesson, last = self.lessons[self.page], self.page == len(self.lessons) - 1
        body, row = self.box(ui, 760, 560)
        words, picture = body.split_bottom(96)
        ui.panel(picture, ui.theme.table, 10)
        names = [seat.name for seat in self._sitting.seats]
        marks = Marks(draw_still(ui, picture, lesson.scene, self._sitting.tokens, names))
        marks.winning_line()
        marks.preview(lesson.changes)
        marks.example(lesson.picks, Refusal("", lesson.marks) if lesson.refused else None)
        heading, words = words.split_top(8)[1].split_top(28)
        ui.text(lesson.title, heading, 18, ui.theme.accent, "title")
        ui.paragraph(lesson.words, words, 15, most=3)
        earlier = (say("Back"), (lambda: self._turn(-1)) if self.page else None)
        onward = (say("Close"), self.back) if last else (say("Next"), lambda: self._turn(1))
        watch = self.then(lambda: self.app.show(Demonstration(self.app, self._record)))
        row = ui.buttons_from_right(
            row, (say("Watch it played"), watch), earlier, onward, primary=onward[0]
        )
        for number in range(len(self.lessons)):
            dot = Rect.around((row.x + 6 + 18 * number, row.centre[1]), 10, 10)
            ui.panel(dot, ui.theme.accent if number == self.page else ui.theme.control, 5)

    def _turn(self, step: int) -> None:
        self.page = max(0, min(self.page + step, len(self.lessons) - 1))
        if self.focus != "Back" or not self.page:
            self.focus = "Close" if self.page == len(self.lessons) - 1 else "Next"


class Demonstration(Replay):
    """A replay that runs by itself, slowly enough for each move's sentence to be read."""

    pause = 2.4

    def __init__(self, app: Navigator, record: Record) -> None:
        super().__init__(app, record)
        self.seek(0)
        self.stage.motion.finish()
        self.run()
        self.focus = "Run"

    def submit(self) -> None:
        self.back()

    def draw_top(self, ui: Ui, room: Rect) -> None:
        room = draw_title(ui, room, self.sitting.listing.title)
        ui.buttons_from_right(room, (say("Done"), self.back), primary="Done")

    def draw_rest(self, ui: Ui, bar: Rect, marks: Marks) -> None:
        frame, words = self.stage.frame, self.sitting.listing.blurb
        if self.cursor:
            event = self.sitting.event(self.cursor - 1)
            words = joined(" ", [event.account, stopped(frame.status) if frame.outcome else ""])
            marks.trail(event.changes)
        ui.block(words, bar.inset(0, -4), 16)

    def _turning_points(self) -> Search[dict[int, str]] | None:
        return None
