"""Chips, stacked by denomination."""

from PIL import Image, ImageDraw

from parlour_art import lettering
from parlour_art.paint import blank, mix, rounded, stamp, with_shadow

_WHITE = "#f6f1e4"
_COLOURS = {1000: "#e0a526", 500: "#7443a8", 100: "#25272e", 25: "#2c9c5a", 5: "#cf3530", 1: _WHITE}
_MOST_STACKS, _TALLEST = 4, 7
_FINE = 4
# Where each stack stands, as shares of the picture's side, from the back to the front.
_FEET = (
    ((0.5, 0.5),),
    ((0.28, 0.5), (0.72, 0.5)),
    ((0.5, 0.38), (0.26, 0.53), (0.74, 0.53)),
    ((0.36, 0.38), (0.78, 0.38), (0.22, 0.53), (0.64, 0.53)),
)


def stacks(amount: int) -> list[tuple[int, int]]:
    """The fewest chips that make the amount: each denomination and its count, greatest first."""
    found = []
    for worth in _COLOURS:
        count, amount = divmod(amount, worth)
        if count:
            found.append((worth, count))
    return found


def heap(amount: int, size: int) -> Image.Image:
    """The stacks, over a plate that gives the amount."""
    side, shown = size * _FINE, stacks(amount)[:_MOST_STACKS]
    image = blank(side, side)
    for (worth, count), (x, y) in zip(shown, _FEET[len(shown) - 1], strict=False):
        for height in range(min(count, _TALLEST)):
            _chip(image, x * side, (y - 0.045 * height) * side, _COLOURS[worth], height * 23)
    image = with_shadow(image.reduce(_FINE), margin := max(1, size // 12), 0.45)
    figures = lettering.glyphs(str(amount), max(1, size // 5), max(1, size * 4 // 5))
    plate = rounded(figures.width + size // 4, round(size * 0.32), size, "#000000b0")
    stamp(plate, figures, _WHITE, (plate.width / 2, plate.height / 2))
    image.alpha_composite(plate, ((image.width - plate.width) // 2, margin + size - plate.height))
    return image


def _chip(image: Image.Image, x: float, y: float, colour: str, turned: int) -> None:
    draw, wide = ImageDraw.Draw(image), image.width * 0.215
    spots = "#2f62c4" if colour == _WHITE else _WHITE

    def oval(share: float, drop: float = 0) -> tuple[float, float, float, float]:
        across, down = wide * share, wide * share * 0.6
        return x - across, y - down + drop, x + across, y + down + drop

    for drop, shade in ((wide * 0.22, 0.6), (wide * 0.17, 0.28), (wide * 0.08, 0.28), (0, 0)):
        draw.ellipse(oval(1, drop), mix(colour, "#000000", shade))
        for angle in range(turned, turned + 360, 60) if shade < 0.5 else ():
            draw.pieslice(oval(1, drop), angle, angle + 22, mix(spots, "#000000", shade))
    draw.ellipse(oval(0.74), colour)
    draw.ellipse(oval(0.56), mix(colour, spots, 0.12), spots, max(1, round(wide * 0.05)))
