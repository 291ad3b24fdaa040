"""Counters, figures, tiles and stones, and the cells that they stand on."""

import math
import re

from PIL import Image, ImageChops, ImageFilter, ImageOps

from parlour import Figure, Tile
from parlour_art import lettering, materials
from parlour_art.paint import (
    blank,
    disc_mask,
    ink_on,
    line_mask,
    lit,
    mix,
    path_mask,
    polygon,
    rounded_mask,
    stamp,
    tinted,
    with_shadow,
)

_WOOD, _INK = "#f3dfae", "#1f1a17"
_WEDGE = "M50 2 L82 16 L91 97 H9 L18 16 Z"


def counter(colour: str, emblem: str, size: int) -> Image.Image:
    """A turned disc: a rounded rim, and a face that is sunk within it."""
    image, middle = blank(size, size), (size / 2, size / 2)

    def across(share: float) -> int:
        return size - 2 * round(size * (1 - share) / 2)  # keeps every ring on one centre

    stamp(image, disc_mask(size), mix(colour, "#000000", 0.45), middle)
    for share, depth, is_sunk in ((0.96, 0.42, False), (0.82, 0.36, True), (0.77, 0.13, False)):
        disc = lit(disc_mask(across(share)), colour, depth).rotate(180 * is_sunk)
        image.alpha_composite(disc, ((size - disc.width) // 2,) * 2)
    if emblem:
        mask = path_mask(emblem, across(0.62))
        stamp(image, mask, mix(colour, "#000000", 0.4), (size / 2, size * 0.52))
        stamp(image, mask, ink_on(colour), middle)
    return _standing(image, colour)


def _standing(face: Image.Image, colour: str) -> Image.Image:
    """A flat piece, with its edge showing beneath it and a shadow beneath that."""
    depth = max(1, round(face.height * 0.045))
    image = blank(face.width + 2 * depth, face.height + 2 * depth)
    edge = tinted(face.getchannel("A"), mix(colour, "#000000", 0.5))
    image.alpha_composite(edge, (depth, 2 * depth))
    image.alpha_composite(face, (depth, depth))
    return with_shadow(image, max(1, face.width // 9), 0.55)


def figure(shown: Figure, colour: str, size: int) -> Image.Image:
    image, middle = blank(size, size), (size / 2, size / 2)
    body = lit(Image.new("L", image.size, 255), colour, 0.3).rotate(90)  # lit from the left
    # Later outlines lie on earlier ones, so that a piece can be built of parts.
    for part in filter(str.strip, re.split(r"(?=M)", shown.outline)):
        image.paste(body, (0, 0), path_mask(part, size))
        stamp(image, line_mask(part, size, 2.6), mix(colour, "#000000", 0.88), middle)
    if shown.details:
        stamp(image, line_mask(shown.details, size, 2.2), mix(colour, ink_on(colour), 0.85), middle)
    return with_shadow(image, max(1, size // 10), 0.5)


def tile(shown: Tile, colour: str, size: int, upside_down: bool) -> Image.Image:
    image, (x, y), is_wedge = blank(size, size), (size / 2, size / 2), shown.shape == "wedge"
    ink = shown.ink or (_INK if is_wedge else colour)
    ink = mix(ink, "#000000", 0.55) if ink_on(ink) == ink_on(_WOOD) else ink
    rim, wood = mix(_WOOD, "#5a3512", 0.7), materials.cell(size, size, _WOOD, 1)
    if is_wedge:
        image.paste(wood, (0, 0), path_mask(_WEDGE, size))
        stamp(image, line_mask(_WEDGE, size, 2.4), rim, (x, y))
    else:
        face, ring = (size - 2 * max(1, round(size * share)) for share in (0.025, 0.075))
        stamp(image, disc_mask(size), rim, (x, y))
        image.paste(wood, (0, 0), ImageOps.expand(disc_mask(face), (size - face) // 2))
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
    return _standing(image.rotate(180 * upside_down), _WOOD)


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


def hexagon(width: int, colour: str, cut: int | None = None) -> Image.Image:
    """It is flat, unless it is a `cut` of its colour's material."""
    radius = width / math.sqrt(3)
    height = math.ceil(2 * radius)
    turns = (math.pi / 3 * corner for corner in range(6))
    points = [(width / 2 + radius * math.sin(t), height / 2 + radius * math.cos(t)) for t in turns]
    flat = polygon(width, height, points, colour)
    if cut is None:
        return flat
    cell = materials.cell(width, height, colour, cut)
    cell.putalpha(flat.getchannel("A"))
    return cell
