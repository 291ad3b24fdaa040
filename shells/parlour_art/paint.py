"""Smooth shapes and colours, on which the other pictures are built."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter
from svg.path import Linear, Move, parse_path

from parlour_art.geometry import Point

_FINE = 4  # Pillow does not smooth edges, so shapes are drawn this much larger and reduced.


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=False)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"


def ink_on(colour: str) -> str:
    """A colour that stands out on this one."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return "#2a2114" if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else "#fdf8ec"


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (max(1, width), max(1, height)))


def tinted(mask: Image.Image, colour: str) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(ImageChops.multiply(mask, image.getchannel("A")) if len(colour) > 7 else mask)
    return image


def lit(mask: Image.Image, colour: str, depth: float) -> Image.Image:
    """Like `tinted`, but paler at the top and darker at the foot."""
    top, foot = mix(colour, "#ffffff", depth * 0.7), mix(colour, "#000000", depth)
    ramp = Image.new("RGB", (1, 3))
    ramp.putdata([ImageColor.getrgb(each)[:3] for each in (top, colour, foot)])
    image = ramp.resize(mask.size, Image.Resampling.BILINEAR)
    image.putalpha(mask)
    return image


def stamp(image: Image.Image, mask: Image.Image, colour: str, centre: Point) -> None:
    corner = round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)
    image.paste(colour, corner, mask)


@lru_cache(maxsize=256)
def _outlines(path: str) -> list[list[complex]]:
    outlines: list[list[complex]] = []
    for segment in parse_path(path):
        if isinstance(segment, Move) or not outlines:
            outlines.append([segment.start])
        steps = 1 if isinstance(segment, Linear | Move) else 24
        outlines[-1] += [segment.point(step / steps) for step in range(1, steps + 1)]
    return outlines


@lru_cache(maxsize=256)
def path_mask(path: str, size: int, *, holes: bool = True) -> Image.Image:
    """An SVG path from a box 100 a side. With `holes`, outlines cut each other out."""
    side = max(1, size) * _FINE
    mask = Image.new("1", (side, side))
    for outline in _outlines(path):
        layer = Image.new("1", mask.size)
        points = [(p.real * side / 100 - 0.5, p.imag * side / 100 - 0.5) for p in outline]
        ImageDraw.Draw(layer).polygon(points, fill=1)
        mask = (ImageChops.logical_xor if holes else ImageChops.logical_or)(mask, layer)
    return mask.convert("L").reduce(_FINE)


def line_mask(path: str, size: int, width: float) -> Image.Image:
    """An SVG path from a box 100 a side, drawn with a round pen that is `width` of those wide."""
    side = max(1, size) * _FINE
    mask, pen = Image.new("L", (side, side)), max(1, round(width * side / 100))
    draw = ImageDraw.Draw(mask)
    for outline in _outlines(path):
        points = [(p.real * side / 100 - 0.5, p.imag * side / 100 - 0.5) for p in outline]
        draw.line(points, 255, pen)
        for point in points:  # Pillow's own joints leave gaps between short segments
            draw.circle(point, (pen - 1) / 2, 255)
    return mask.reduce(_FINE)


def polygon(width: int, height: int, points: Sequence[Point], colour: str) -> Image.Image:
    fine = _FINE if width * height < 400_000 else 2
    mask = Image.new("L", (max(1, width) * fine, max(1, height) * fine))
    ImageDraw.Draw(mask).polygon([(x * fine, y * fine) for x, y in points], fill=255)
    return tinted(mask.reduce(fine), colour)


@lru_cache(maxsize=128)
def disc_mask(size: int) -> Image.Image:
    side = max(1, size) * _FINE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), fill=255)
    return mask.reduce(_FINE)


def rounded_mask(width: int, height: int, radius: int, line: int = 0) -> Image.Image:
    """A rounded rectangle: filled, or an outline `line` wide."""
    width, height = max(1, width), max(1, height)
    mask = Image.new("L", (width, height), 255)
    if (r := min(radius, width // 2, height // 2)) > 0:
        disc = disc_mask(2 * r)
        for x, left in ((0, 0), (r, width - r)):
            for y, top in ((0, 0), (r, height - r)):
                mask.paste(disc.crop((x, y, x + r, y + r)), (left, top))
    if 0 < 2 * line < min(width, height):
        mask.paste(0, (line, line), rounded_mask(width - 2 * line, height - 2 * line, r - line))
    return mask


def rounded(width: int, height: int, radius: int, colour: str, line: int = 0) -> Image.Image:
    return tinted(rounded_mask(width, height, radius, line), colour)


def with_shadow(image: Image.Image, margin: int, opacity: float = 0.4) -> Image.Image:
    """The image on a soft shadow, `margin` larger on every side."""
    mask = Image.new("L", (image.width + 2 * margin, image.height + 2 * margin))
    mask.paste(image.getchannel("A"), (margin, margin + margin // 4))
    shadow = tinted(mask.filter(ImageFilter.GaussianBlur(margin / 2.6)), faded("#000000", opacity))
    shadow.alpha_composite(image, (margin, margin))
    return shadow


def emblem(path: str, size: int, colour: str) -> Image.Image:
    return tinted(path_mask(path, size), colour)


def solid(colour: str) -> Image.Image:
    return Image.new("RGBA", (4, 4), colour)
