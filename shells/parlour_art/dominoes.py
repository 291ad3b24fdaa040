"""Dominoes."""

from PIL import Image

from parlour import Domino, Theme
from parlour_art.paint import disc_mask, mix, rounded, stamp, with_shadow

_BRASS = "#b98f3e"
_FINE = 3  # pips are placed on a larger picture, so that a small tile's are evenly spaced

# Pips come in pairs that face each other across the centre of an upright half.
_PAIRS = ((1, -1), (1, 1), (1, 0), (0, 1))


def domino(shown: Domino, half: int, theme: Theme) -> Image.Image:
    """Each half is `half` pixels square, less a seam that parts it from its neighbours."""
    side = (half - max(1, half // 24)) * _FINE
    image = _slab(side, 2 * side + _FINE, theme.card_back if shown.first is None else theme.card)
    if shown.first is None:
        _inlay(image, mix(theme.card_back, theme.card, 0.4))
    else:
        _face(image, shown.first, shown.second or 0, theme.black)
    image = image.reduce(_FINE)
    if not shown.upright:
        image = image.transpose(Image.Transpose.ROTATE_90)
    return with_shadow(image, max(1, half // 10), 0.45)


def _slab(width: int, height: int, colour: str) -> Image.Image:
    radius, bevel = width // 7, max(_FINE, width // 26)
    image = rounded(width, height, radius, mix(colour, "#3a2c14", 0.3))
    top = rounded(width - 2 * bevel, height - 2 * bevel, radius - bevel, colour)
    image.alpha_composite(top, (bevel, bevel))
    return image


def _face(image: Image.Image, first: int, second: int, ink: str) -> None:
    side, (x, y) = image.width, (image.width / 2, image.height / 2)
    groove = Image.new("L", (round(side * 0.78), max(_FINE, side // 24)), 170)
    stamp(image, groove, ink, (x, y))
    stamp(image, disc_mask(round(side * 0.11)), _BRASS, (x, y))
    pip, pitch = disc_mask(round(side * 0.195)), side * 0.25
    for count, middle in ((first, y - side / 2), (second, y + side / 2)):
        pips = [(way * a, way * b) for a, b in _PAIRS[: count // 2] for way in (1, -1)]
        for across, down in pips + [(0, 0)] * (count % 2):
            stamp(image, pip, ink, (x + across * pitch, middle + down * pitch))


def _inlay(image: Image.Image, colour: str) -> None:
    (width, height), margin = image.size, image.width // 6
    line = rounded(width - 2 * margin, height - 2 * margin, margin // 2, colour, width // 28 + 1)
    image.alpha_composite(line, (margin, margin))
    for down, size in ((-1, 0.11), (0, 0.24), (1, 0.11)):
        centre = width / 2, height / 2 + down * width * 0.36
        stamp(image, disc_mask(round(width * size)), colour, centre)
