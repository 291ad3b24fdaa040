"""A game for a newcomer to watch."""

from parlour.shell import Record
from parlour.shell.words import joined, say, stopped
from parlour_arcade.screen import Navigator
from parlour_arcade.screens.replay import Replay
from parlour_arcade.table.controls.bars import draw_title
from parlour_arcade.table.felt.marks import Marks
from parlour_arcade.widgets import Ui
from parlour_art.geometry import Rect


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
