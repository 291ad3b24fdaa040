"""A sitting's scene in the window: laid out, animated and drawn. Play and replay share it."""

from parlour.shell import Changes, Frame, Sitting
from parlour_arcade.screen import BAR, Navigator
from parlour_arcade.table.felt import scoreboard
from parlour_arcade.table.felt.marks import Marks
from parlour_arcade.widgets import Ui
from parlour_art import materials
from parlour_art.canvas import Item, picture
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout
from parlour_art.scenery.motion import Motion
from parlour_art.scenery.painter import Painter


class Stage:
    def __init__(self, app: Navigator, sitting: Sitting, with_side: bool = False) -> None:
        """A game for several always has the column at its side."""
        self.app, self.sitting = app, sitting
        self._with_side = with_side or len(sitting.seats) > 1
        self.shows_seats = len(sitting.seats) > 1
        self.foot = 0.0  # room that is kept free above the bottom bar
        self.motion = Motion()
        self.frame = sitting.frame()
        self._layout: Layout | None = None
        self._board_of: object = None
        self._board: tuple[list[Item], list[str]] = [], []

    @property
    def layout(self) -> Layout:
        (width, height), scale = self.app.size, self.app.scale
        area = Rect(0, 0, width / scale, height / scale).inset(8, BAR + 10)
        area = area.split_bottom(self.foot)[1]
        if self._with_side:
            area = area.split_right(scoreboard.WIDTH + 16)[1]
        old = self._layout
        if not old or old.scene is not self.frame.scene or (old.area, old.scale) != (area, scale):
            old = self._layout = Layout(self.frame.scene, area, scale)
        return old

    @property
    def side(self) -> Rect:
        """The column beside the table."""
        layout = self.layout
        return layout.area._replace(x=layout.bounds.right + 14, width=scoreboard.WIDTH)

    @property
    def below_seats(self) -> Rect:
        """What the seats leave of that column."""
        seats = len(self.sitting.seats)
        return (
            self.side.split_top(scoreboard.height_for(seats, self.side) + 6)[1]
            if self.shows_seats
            else self.side
        )

    @property
    def last_move(self) -> Changes | None:
        return self.frame.events[-1].changes if self.frame.events else None

    def arrive(self) -> Frame:
        """Start moving everything to the sitting's present position."""
        self.frame = self.sitting.frame()
        self.motion.aim(self.frame.scene)
        return self.frame

    def tick(self, seconds: float) -> bool:
        moving = self.motion.moving
        self.motion.advance(seconds * self.app.pace)
        return moving

    def draw_felt(self, ui: Ui) -> None:
        cloth = ui.area.inset(0, BAR - 1)
        size = (max(1, min(side, 2560)) for side in ui.pixels(cloth)[2:])
        ui.put_in(picture(materials.felt, *size, ui.theme.table), cloth)

    def draw_board(self, ui: Ui) -> Marks:
        """Draw all that lies beneath the pieces."""
        sitting, layout = self.sitting, self.layout
        self.draw_felt(ui)
        if self.app.settings.animation == "off":
            self.motion.finish()
        if self.shows_seats:
            scoreboard.draw_scoreboard(ui, self.side, sitting, self.frame)
        marks = Marks(Painter(ui, layout, sitting.tokens))
        self._draw_places(ui, marks.painter)
        marks.recent_moves(self.frame)
        return marks

    def _draw_places(self, ui: Ui, painter: Painter) -> None:
        """They stay as they are while pieces move, so their part of the frame is kept."""
        drawn_of = painter.layout, ui.theme, self.app.settings.language, self.sitting.seats
        if drawn_of == self._board_of:
            ui.items += self._board[0]
            ui.words += self._board[1]
            return
        items, words = len(ui.items), len(ui.words)
        painter.board([seat.name for seat in self.sitting.seats])
        self._board_of, self._board = drawn_of, (ui.items[items:], ui.words[words:])
