"""A sheet of paper. Lengths are in printer's points."""

import attrs

from parlour import Theme
from parlour_art.canvas import Canvas
from parlour_art.geometry import Point, Rect

MM = 72 / 25.4
DPI = 300
SCALE = DPI / 72
INK, GREY, WHITE = "#1b1d24", "#7a7f88", "#ffffff"
THEME = Theme("paper", backdrop=WHITE, card=WHITE, text=INK, on_table=INK)
_SIZES = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}
# Three cards by three just fit these, and home printers reach them.
_MARGINS = {"a4": (10 * MM, 14 * MM), "letter": (12 * MM, 7 * MM)}
_TICK, _LINE = 3 * MM, 0.4


@attrs.frozen
class Paper:
    name: str
    title: str

    @property
    def room(self) -> Rect:
        return Rect(0, 0, *_SIZES[self.name]).inset(*_MARGINS[self.name])

    def sheet(self, note: str) -> Canvas:
        """A blank one, with the game's name and a note at its foot."""
        width, height = (round(side * SCALE) for side in _SIZES[self.name])
        canvas, room = Canvas(width, height, SCALE, THEME), self.room
        foot = Rect(
            room.x + 2 * MM,
            room.bottom + (5 if self.name == "a4" else 0.4) * MM,
            room.width - 4 * MM,
            8,
        )
        canvas.text(self.title, foot.split_left(foot.width * 0.3)[0], 7, GREY)
        canvas.text(note, foot.split_left(foot.width * 0.3)[1], 7, GREY, align="right")
        return canvas


def cutting_lines(canvas: Canvas, cell: Rect) -> None:
    """They run on past the corners, to lay a ruler against."""
    for x in (cell.x, cell.right):
        _line(canvas, (x, cell.centre[1]), _LINE, cell.height + 2 * _TICK)
    for y in (cell.y, cell.bottom):
        _line(canvas, (cell.centre[0], y), cell.width + 2 * _TICK, _LINE)


def _line(canvas: Canvas, centre: Point, width: float, height: float) -> None:
    canvas.fill(Rect.around(centre, width, height), GREY)
