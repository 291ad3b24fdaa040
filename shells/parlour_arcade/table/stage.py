"""A sitting's scene in the window: laid out, animated and drawn. Play and replay share it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from parlour._contract.scene import Changes, compare
from parlour._sitting import Sitting
from parlour_arcade.art import paint
from parlour_arcade.canvas import picture
from parlour_arcade.geometry import Point, Rect
from parlour_arcade.scenery.layout import Layout
from parlour_arcade.scenery.motion import Motion
from parlour_arcade.scenery.painter import Painter
from parlour_arcade.screen import BAR
from parlour_arcade.table import scoreboard
from parlour_arcade.table.marks import Marks
from parlour_arcade.widgets import Ui

if TYPE_CHECKING:
    from parlour_arcade.app import App


class Stage:
    def __init__(self, app: "App", sitting: Sitting) -> None:
        self.app, self.sitting = app, sitting
        self.motion = Motion()
        self.last_move: Changes | None = None
        self._layout: Layout | None = None

    @property
    def layout(self) -> Layout:
        (width, height), scale = self.app.size, self.app.scale
        area = Rect(0, 0, width / scale, height / scale).inset(8, BAR + 10)
        if not self.sitting.solo:
            area = area.split_right(scoreboard.WIDTH + 16)[1]
        old = self._layout
        if not old or old.scene is not self.sitting.scene or (old.area, old.scale) != (area, scale):
            old = self._layout = Layout(self.sitting.scene, area, scale)
        return old

    def arrive(self, raised: Mapping[str, Point] | None = None) -> None:
        """Start moving everything to the sitting's present position."""
        before = self.sitting.previous_scene()
        self.last_move = compare(before, self.sitting.scene) if before else None
        self.motion.aim(self.sitting.scene, raised)

    def tick(self, seconds: float) -> bool:
        moving = self.motion.moving
        self.motion.advance(seconds * self.app.pace)
        return moving

    def draw_felt(self, ui: Ui) -> None:
        ui.put_in(picture(paint.felt, ui.theme.table), ui.area.inset(0, BAR - 1))

    def draw_board(self, ui: Ui) -> Marks:
        """Draw all that lies beneath the pieces."""
        sitting, layout = self.sitting, self.layout
        self.draw_felt(ui)
        if self.app.settings.animation == "off":
            self.motion.finish()
        if not sitting.solo:
            beside = layout.area._replace(x=layout.bounds.right + 14, width=scoreboard.WIDTH)
            scoreboard.draw_scoreboard(ui, beside, sitting)
        marks = Marks(Painter(ui, layout, sitting.tokens, self.app.settings.four_colours))
        marks.painter.board([seat.name for seat in sitting.seats])
        if self.last_move:
            marks.last_move(self.last_move)
        return marks
