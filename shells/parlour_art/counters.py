"""Counters, figures, tiles and stones, and the cells that they stand on."""

import math
import re

from PIL import Image, ImageChops, ImageFilter, ImageOps

from parlour import Figure, Tile
from parlour_art import lettering
from parlour_art.paint import (
    blank,
    disc_mask,
    ink_on,
    line_mask,
    mix,
    path_mask,
    polygon,
    rounded_mask,
    stamp,
    with_shadow,
)

_WOOD, _INK = "#f3dfae", "#1f1a17"
_WEDGE = "M50 2 L82 16 L91 97 H9 L18 16 Z"


def counter(colour: str, emblem: str, size: int) -> Image.Image:
    image, middle = blank(size, size), (size / 2, size / 2)

    def across(share: float) -> int:
        return size - 2 * round(size * (1 - share) / 2)  # keeps every ring on one centre

    stamp(image, disc_mask(size), mix(colour, "#000000", 0.35), middle)
    stamp(image, disc_mask(across(0.94)), colour, middle)
    ring = rounded_mask(across(0.84), across(0.84), size, max(1, size // 45))
    stamp(image, ring, mix(colour, ink_on(colour), 0.3), middle)
    if emblem:
        stamp(image, path_mask(emblem, across(0.66)), ink_on(colour), middle)
    return with_shadow(image, max(1, size // 10), 0.45)


def figure(shown: Figure, colour: str, size: int) -> Image.Image:
    image, middle = blank(size, size), (size / 2, size / 2)
    # Later outlines lie on earlier ones, so that a piece can be built of parts.
    for part in filter(str.strip, re.split(r"(?=M)", shown.outline)):
        stamp(image, path_mask(part, size), colour, middle)
        stamp(image, line_mask(part, size, 2.6), mix(colour, "#000000", 0.88), middle)
    if shown.details:
        stamp(image, line_mask(shown.details, size, 2.2), mix(colour, ink_on(colour), 0.85), middle)
    return with_shadow(image, max(1, size // 16), 0.3)


def tile(shown: Tile, colour: str, size: int, upside_down: bool) -> Image.Image:
    image, (x, y), is_wedge = blank(size, size), (size / 2, size / 2), shown.shape == "wedge"
    ink = shown.ink or (_INK if is_wedge else colour)
    ink = mix(ink, "#000000", 0.55) if ink_on(ink) == ink_on(_WOOD) else ink
    rim = mix(_WOOD, "#5a3512", 0.7)
    if is_wedge:
        stamp(image, path_mask(_WEDGE, size), _WOOD, (x, y))
        stamp(image, line_mask(_WEDGE, size, 2.4), rim, (x, y))
    else:
        face, ring = (size - 2 * max(1, round(size * share)) for share in (0.025, 0.075))
        stamp(image, disc_mask(size), rim, (x, y))
        stamp(image, disc_mask(face), _WOOD, (x, y))
        stamp(image, rounded_mask(ring, ring, size, max(1, size // 36)), ink, (x, y))
    if shown.marks:
        stamp(image, line_mask(shown.marks, size, 4.5), ink, (x, y))
    y += size * 0.06 * is_wedge
    if shown.text:
        height = size * (0.3 if shown.marks else 0.44 if shown.text.isascii() else 0.56)
        stamp(image, lettering.character(shown.text, max(4, round(height))), ink, (x, y))
    elif shown.figure:
        side = max(2, round(size * 0.68))
        stamp(image, path_mask(shown.figure.outline, side, holes=False), ink, (x, y))
        if shown.figure.details:
            stamp(image, line_mask(shown.figure.details, side, 3), _WOOD, (x, y))
    return with_shadow(image.rotate(180 * upside_down), max(1, size // 12), 0.45)


def stone(colour: str, size: int) -> Image.Image:
    # The lamp is above and to the left.
    shade = Image.radial_gradient("L").crop((60, 70, 256, 256)).resize((size, size))
    light, dark = mix(colour, "#ffffff", 0.42), mix(colour, "#000000", 0.3)
    image = ImageOps.colorize(shade, light, dark, colour, midpoint=95).convert("RGBA")
    disc = disc_mask(size)
    inside = (
        ImageOps.expand(disc, 1).filter(ImageFilter.MinFilter(3)).crop((1, 1, size + 1, size + 1))
    )
    image.paste(mix(colour, "#000000", 0.4), (0, 0), ImageChops.subtract(disc, inside))
    image.putalpha(disc)
    return with_shadow(image, max(1, size // 10), 0.5)


def hexagon(width: int, colour: str) -> Image.Image:
    radius = width / math.sqrt(3)
    height = math.ceil(2 * radius)
    turns = (math.pi / 3 * corner for corner in range(6))
    points = [(width / 2 + radius * math.sin(t), height / 2 + radius * math.cos(t)) for t in turns]
    return polygon(width, height, points, colour)
