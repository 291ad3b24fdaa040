"""Counters, and the marks that go round them."""

import math

from PIL import Image

from parlour_arcade.art.paint import (
    blank,
    disc_mask,
    ink_on,
    mix,
    path_mask,
    polygon,
    rounded_mask,
    stamp,
    with_shadow,
)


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


def hexagon(width: int, colour: str) -> Image.Image:
    radius = width / math.sqrt(3)
    height = math.ceil(2 * radius)
    turns = (math.pi / 3 * corner for corner in range(6))
    points = [(width / 2 + radius * math.sin(t), height / 2 + radius * math.cos(t)) for t in turns]
    return polygon(width, height, points, colour)
