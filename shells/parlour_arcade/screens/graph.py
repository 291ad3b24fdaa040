"""A line over a filled area, as for the course of a game or of a rating."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from parlour_arcade.widgets import Ui
from parlour_art.canvas import picture
from parlour_art.geometry import Point, Rect
from parlour_art.paint import tinted

_FINE = 2  # it is drawn this much larger, to smooth its edges


def draw_graph(ui: Ui, rect: Rect, heights: Sequence[float], steps: int, colour: str) -> None:
    """`heights` run from 0 to 1. So many `steps` would take it to the right edge."""
    if len(heights) > 1 and rect.width >= 1 and rect.height >= 1:
        size, pen = ui.pixels(rect)[2:], ui.px(2)
        ui.put_in(picture(_plot, *size, tuple(heights), steps, pen, colour), rect)


def point_on(rect: Rect, step: int, steps: int, height: float) -> Point:
    return rect.x + rect.width * step / (steps or 1), rect.bottom - 1 - (rect.height - 2) * height


def _plot(
    width: int, height: int, heights: tuple[float, ...], steps: int, pen: int, colour: str
) -> Image.Image:
    whole = Rect(0, 0, width, height)
    spots = (point_on(whole, step, steps, each) for step, each in enumerate(heights))
    points = [(x * _FINE, y * _FINE) for x, y in spots]
    mask = Image.new("L", (max(1, width) * _FINE, max(1, height) * _FINE))
    draw = ImageDraw.Draw(mask)
    draw.polygon([(0, mask.height), *points, (points[-1][0], mask.height)], fill=70)
    draw.line(points, fill=255, width=pen * _FINE, joint="curve")
    return tinted(mask.reduce(_FINE), colour)
