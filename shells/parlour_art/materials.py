"""Wood, stone and baize. A surface's material follows from its colour, so a game names none."""

import colorsys
import math
import random
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageChops, ImageColor, ImageFilter, ImageOps

from parlour_art.geometry import Point
from parlour_art.paint import disc_mask, faded, lit, mix, polygon, rounded_mask, tinted

FINEST = 1100  # pixels each way. A larger surface is stretched, which keeps a page's load small.
CUTS = 8  # different pieces of each material, for a board's cells
_SHEET = 512
_SMOOTH = Image.Resampling.BICUBIC


def slab(width: int, height: int, radius: int, colour: str) -> Image.Image:
    """A board with a bevelled edge."""
    image, edge = _surface(width, height, colour), max(1, radius // 5)
    mask = rounded_mask(width, height, radius)
    for shift, shade in ((edge, faded("#ffffff", 0.24)), (-edge, faded("#000000", 0.4))):
        moved = mask.crop((-shift, -shift, mask.width - shift, mask.height - shift))
        image.paste(shade[:7], (0, 0), tinted(ImageChops.subtract(mask, moved), shade))
    image.putalpha(mask)
    return image


def inlay(width: int, height: int, points: Sequence[Point], colour: str) -> Image.Image:
    image = _surface(width, height, colour, upright=height > width)
    image.putalpha(polygon(width, height, points, colour).getchannel("A"))
    return image


def cell(width: int, height: int, colour: str, cut: int) -> Image.Image:
    """The grain of odd cuts runs upright, as in a veneered board."""
    return _surface(width, height, colour, 0.22, cut, upright=cut % 2 == 1)


def hollow(size: int, colour: str) -> Image.Image:
    """A pit, whose upper wall is in shadow."""
    return lit(disc_mask(size), colour, 0.3).rotate(180)


def slab_shadow(width: int, height: int, margin: int) -> Image.Image:
    mask = ImageOps.expand(Image.new("L", (width, height), 255), margin)
    return tinted(mask.filter(ImageFilter.GaussianBlur(margin / 2.5)), faded("#000000", 0.5))


def felt(width: int, height: int, colour: str) -> Image.Image:
    """Baize under a lamp."""
    shade = Image.radial_gradient("L").point([24 + round(n * n / 290) for n in range(256)])
    shade = shade.resize((width, height), Image.Resampling.BILINEAR)
    shade = ImageChops.add(shade, _tiled(_nap(), shade.size).point(lambda n: n // 4), 1, -32)
    return _coloured(shade, mix(colour, "#ffffff", 0.03), colour, mix(colour, "#000000", 0.45), 24)


def _surface(
    width: int, height: int, colour: str, share: float = 1, cut: int = 0, upright: bool = False
) -> Image.Image:
    """It takes that `share` of a sheet's width."""
    size = max(1, width), max(1, height)
    hue, light, strength = colorsys.rgb_to_hls(*(n / 255 for n in ImageColor.getrgb(colour)[:3]))
    is_wood = 0.03 < hue < 0.14 and strength > 0.15
    if 0.2 < hue < 0.5 and strength > 0.15:
        shade, depth = _tiled(_nap().rotate(90 * cut), size), 0.1
    else:
        sheet, depth = (_grain(), 0.3 - 0.2 * light) if is_wood else (_mottle(), 0.1)
        along, across = size[::-1] if upright else size
        long, short = (_SHEET * share * side / max(size) for side in (along, across))
        long *= 0.4 if is_wood and share < 1 else 1  # or its fibres would look like scratches
        chance = random.Random(cut)
        x, y = chance.random() * (_SHEET - long), chance.random() * (_SHEET - short)
        shade = sheet.resize((along, across), _SMOOTH, (x, y, x + long, y + short))
        shade = shade.transpose(Image.Transpose.TRANSPOSE) if upright else shade
    dark = mix(colour, mix("#000000", "#a85a14", light) if is_wood else "#000000", depth * 1.9)
    return _coloured(shade, mix(colour, "#ffffff", depth * (0.3 + light)), colour, dark, 128)


def _coloured(shade: Image.Image, pale: str, usual: str, dark: str, middle: int) -> Image.Image:
    ramp = Image.linear_gradient("L").crop((0, 0, 1, 256))
    shade = shade.convert("P")
    shade.putpalette(ImageOps.colorize(ramp, pale, dark, usual, midpoint=middle).tobytes())
    return shade.convert("RGBA")


def _noise(columns: int, rows: int) -> Image.Image:
    dots = Image.frombytes("L", (columns, rows), random.Random(rows).randbytes(columns * rows))
    return dots.resize((_SHEET, _SHEET), _SMOOTH)


@cache
def _grain() -> Image.Image:
    """Rings are the contours of a slope that wanders, and fibres run along them."""
    slope = Image.linear_gradient("L").resize((_SHEET, _SHEET), _SMOOTH)
    heights = Image.blend(slope, _noise(3, 9), 0.17)
    rings = heights.point([round(128 + 110 * math.sin(n * 0.83) ** 3) for n in range(256)])
    fibres = Image.blend(_noise(5, 70), _noise(22, 420), 0.55)
    return Image.blend(fibres, rings.filter(ImageFilter.BoxBlur((5, 0.6))), 0.24)


@cache
def _mottle() -> Image.Image:
    return Image.blend(Image.blend(_noise(9, 9), _noise(36, 36), 0.45), _noise(200, 200), 0.25)


@cache
def _nap() -> Image.Image:
    return Image.blend(_noise(_SHEET, _SHEET), _noise(180, 180), 0.3)


def _tiled(sheet: Image.Image, size: tuple[int, int]) -> Image.Image:
    whole = Image.new("L", size)
    for x in range(0, size[0], _SHEET):
        for y in range(0, size[1], _SHEET):
            whole.paste(sheet, (x, y))
    return whole
