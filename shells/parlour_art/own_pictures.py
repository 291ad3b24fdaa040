"""An author's own pictures, cut to the shapes of tiles, counters and boards."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageOps

from parlour import Picture
from parlour.shell import CARD_HEIGHT
from parlour_art import counters, fonts, paint
from parlour_art.geometry import Point

_LARGEST = 4096  # pixels each way at which an SVG is drawn
_SMOOTH = Image.Resampling.LANCZOS


def fitted(shown: Picture, width: int, height: int) -> Image.Image:
    """All of the picture, in the middle of a box."""
    image = _turned(shown, max(width, height))
    return ImageOps.pad(image, (width, height), _SMOOTH, (0, 0, 0, 0))


def filling(shown: Picture, mask: Image.Image) -> Image.Image:
    """As much of the picture as covers the mask, in proportion."""
    image = _turned(shown, max(mask.size))
    if (short := max(mask.width / image.width, mask.height / image.height)) > 1.02:
        image = _turned(shown, math.ceil(max(image.size) * short))
    image = ImageOps.fit(image, mask.size, _SMOOTH)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), mask))
    return image


def piece(shown: Picture, colour: str, unit: int) -> Image.Image:
    """Tiles have no shadow, so that they can meet edge to edge."""
    if shown.shape == "square":
        return filling(shown, Image.new("L", (unit, unit), 255))
    if shown.shape == "hexagon":
        return filling(shown, counters.hexagon(unit, colour).getchannel("A"))
    if shown.shape == "block":
        return _block(shown, colour, unit)
    if shown.shape == "figure":
        size = max(2, round(unit * 0.92))
        return paint.with_shadow(fitted(shown, size, size), max(1, size // 16), 0.3)
    size = max(4, round(unit * 0.88))
    image = counters.counter(colour, "", size)
    inner = filling(shown, paint.disc_mask(size - 2 * max(1, round(size * 0.11))))
    image.alpha_composite(inner, ((image.width - inner.width) // 2,) * 2)
    return image


def _block(shown: Picture, ivory: str, width: int) -> Image.Image:
    """Its thickness shows to the left and below, so higher layers are drawn up and to the right."""
    height, depth, radius = round(width * CARD_HEIGHT), max(2, round(width * 0.11)), width // 9
    image = paint.blank(width + 2 * depth, height + 2 * depth)
    for step in range(depth, 0, -1):
        colour = "#2c7a5a" if step > depth * 0.6 else "#cdbf9b"
        image.alpha_composite(
            paint.rounded(width, height, radius, colour), (depth - step, depth + step)
        )
    face = paint.lit(paint.rounded_mask(width, height, radius), ivory, 0.07)
    face.alpha_composite(paint.rounded(width, height, radius, "#8d8163", max(1, width // 60)))
    face.alpha_composite(fitted(shown, width, height))
    image.alpha_composite(face, (depth, depth))
    return paint.with_shadow(image, 2 * depth, 0.45)


def polygon(shown: Picture, width: int, height: int, points: Sequence[Point]) -> Image.Image:
    return filling(shown, paint.polygon(width, height, points, "#000000").getchannel("A"))


def _turned(shown: Picture, side: int) -> Image.Image:
    image = _decoded(shown.data, min(side, _LARGEST))
    if shown.shape == "hexagon":
        upright = ImageOps.fit(image, (max(1, round(side * math.sqrt(3) / 2)), side), _SMOOTH)
        return upright.rotate(-60 * shown.turns, Image.Resampling.BICUBIC)
    return image.rotate(-90 * shown.turns, expand=True)


@lru_cache(maxsize=8)
def _decoded(data: bytes, side: int) -> Image.Image:
    try:
        png = _drawn(data.decode(), side) if data.startswith(b"<") else data
        image = Image.open(io.BytesIO(png), formats=["PNG"])
        if image.mode == "I;16":  # converting would clip it to white
            return image.point(lambda grey: grey / 256).convert("RGBA")
        return image.convert("RGBA")
    except (OSError, ValueError, SyntaxError):
        # Damage that got past the file's check must not stop a game in mid-frame.
        return Image.new("RGBA", (side, side), "#808080")


def _drawn(svg: str, side: int) -> bytes:
    """Text is set in the bundled typefaces, so that it looks the same on every machine."""
    from resvg_py import svg_to_bytes

    return svg_to_bytes(
        svg,
        width=side,
        height=side,
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(fonts.font(face, 16).path) for face in ("body", "bold", "title")],
        font_family="Inter",
        sans_serif_family="Inter",
        serif_family="Vollkorn",
    )
