"""The standard pack, and cards with faces of their own."""

from functools import lru_cache

from PIL import Image, ImageOps

from parlour import CardFaces, Face, Theme
from parlour.kit.cards import RANKS
from parlour.shell import CARD_HEIGHT, FACE_DOWN
from parlour.shell.words import plain
from parlour_art import courts, lettering, own_pictures
from parlour_art.geometry import Point
from parlour_art.paint import (
    disc_mask,
    faded,
    ink_on,
    lit,
    mix,
    path_mask,
    rounded,
    rounded_mask,
    stamp,
    with_shadow,
)

CORNER = 0.08  # the corners' radius, in card widths
_FRAME = "#39456e"

_STEM = "M50 52 C49 76 44 90 33 99 H67 C56 90 51 76 50 52 Z"
_PIPS = {
    "H": "M50 97 C38 76 4 56 4 29 C4 1 42 -4 50 25 C58 -4 96 1 96 29 C96 56 62 76 50 97 Z",
    "D": "M50 0 Q68 28 90 50 Q68 72 50 100 Q32 72 10 50 Q32 28 50 0 Z",
    "S": "M50 0 C40 20 6 38 6 60 C6 84 40 87 50 64 C60 87 94 84 94 60 C94 38 60 20 50 0 Z " + _STEM,
    "C": " ".join(
        f"M{x - 22} {y} a22 22 0 1 0 44 0 a22 22 0 1 0 -44 0 Z"
        for x, y in ((50, 23), (23, 59), (77, 59))
    )
    + " M50 30 L64 60 H36 Z "
    + _STEM,
}

_SYMBOLS = dict(zip("♣♦♥♠", "CDHS", strict=True))

# For each rank, the heights from -1 to 1 of the pips in the outer columns and in the middle one.
_THIRD = 1 / 3
_PIP_ROWS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -_THIRD, _THIRD, 1), (0,)),
    "T": ((-1, -_THIRD, _THIRD, 1), (-2 * _THIRD, 2 * _THIRD)),
}


def card(code: str, width: int, theme: Theme, mirrored: bool = False) -> Image.Image:
    """A card on its shadow. A `mirrored` one has its index on the right, for a fan to the left."""
    faces = theme.faces
    image = _stock(width, faces.paper or theme.card).copy()
    if code == FACE_DOWN:
        _back(image, width, theme)
    elif len(code) == 2 and code[0] in RANKS and code[1] in _PIPS:
        usual = faces.red or theme.red if code[1] in "HD" else faces.black or theme.black
        colour = {"D": faces.diamonds, "C": faces.clubs}.get(code[1]) or usual
        _centre(image, width, code, colour, faces)
        _corner(image, width, code, colour, faces.index, 1 if mirrored else -1)
    else:
        return own_card(Face(plain(code), colour=theme.black), width, theme)
    return image


def own_card(face: Face, width: int, theme: Theme) -> Image.Image:
    image = _stock(width, theme.card).copy()
    if face.ground:
        ground = rounded_mask(_px(0.92, width), _px(1.32, width), _px(0.05, width))
        stamp(image, ground, face.ground, _at(image, width, 0, 0))
    if face.picture:
        mask = rounded_mask(_px(0.94, width), _px(1.34, width), _px(0.055, width))
        _lay(image, own_pictures.filling(face.picture, mask), _at(image, width, 0, 0))
        _plates(image, width, face)
    else:
        _lettering(image, width, face)
    side = min(0.24, 0.88 / max(1, len(face.icons)))
    for n, icon in enumerate(face.icons):
        spot = (n - (len(face.icons) - 1) / 2) * side, 0.33 if face.picture else -0.32
        _lay(image, own_pictures.fitted(icon, *[_px(side, width)] * 2), _at(image, width, *spot))
    return image


def _lay(image: Image.Image, part: Image.Image, centre: tuple[float, float]) -> None:
    x, y = round(centre[0] - part.width / 2), round(centre[1] - part.height / 2)
    image.alpha_composite(part, (max(0, x), max(0, y)))


def _plates(image: Image.Image, width: int, face: Face) -> None:
    """Words and icons lie on plates, so that they can be read on any picture."""
    paper, radius = faded(face.ground or ink_on(face.colour), 0.92), _px(0.05, width)
    if face.text:
        index = lettering.glyphs(face.text[:12], _px(0.17, width), _px(0.74, width))
        across = max(0.29, index.width / width + 0.1)
        corner = _at(image, width, across / 2 - 0.44, -0.495)
        _lay(image, rounded(_px(across, width), _px(0.29, width), radius, paper), corner)
        stamp(image, index, face.colour, corner)
    size = _px(0.125, width)
    lines = lettering.wrapped(face.caption, "bold", size, _px(0.88, width)) if face.caption else ()
    lines = (" ".join(lines),) if lines and face.icons else lines[:2]
    if height := 0.49 if face.icons else 0.15 * len(lines) + 0.07 * bool(lines):
        plate = rounded(_px(0.94, width), _px(height, width), radius, paper)
        _lay(image, plate, _at(image, width, 0, 0.67 - height / 2))
    for row, words in enumerate(reversed(lines)):
        fitting = lettering.fitting_size(words, "bold", size, _px(0.88, width), size * 2 // 3 + 1)
        words = lettering.shortened(words, "bold", fitting, _px(0.9, width))
        mask = lettering.line(words, "bold", fitting, face.colour).getchannel("A")
        stamp(image, mask, face.colour, _at(image, width, 0, 0.56 - 0.15 * row))


def _lettering(image: Image.Image, width: int, face: Face) -> None:
    text = face.text[:12]
    index = lettering.glyphs(text, _px(0.15, width), _px(0.3 if len(text) < 3 else 0.76, width))
    if suit := _SYMBOLS.get(text):
        index = _pip(suit, _px(0.18, width))
    left = -0.41 + index.width / width / 2
    stamp(image, index, face.colour, _at(image, width, left, -0.53))
    if face.emblem:
        middle = path_mask(face.emblem, _px(0.6, width))
    elif suit:
        middle = _pip(suit, _px(0.64, width))
    else:
        middle = lettering.glyphs(
            text, _px(0.36 if len(text) < 4 else 0.2, width), _px(0.76, width)
        )
    stamp(image, middle, face.colour, _at(image, width, 0, 0))
    size = _px(0.12, width)
    for row, words in enumerate(lettering.wrapped(face.caption, "bold", size, _px(0.8, width))[:2]):
        words = lettering.shortened(words, "bold", size, _px(0.86, width))
        mask = lettering.line(words, "bold", size, face.colour).getchannel("A")
        stamp(image, mask, face.colour, _at(image, width, 0, 0.41 + 0.14 * row))


def _px(length: float, width: int) -> int:
    return max(1, round(length * width))


def _at(image: Image.Image, width: int, x: float, y: float) -> tuple[float, float]:
    return image.width / 2 + x * width, image.height / 2 + y * width


@lru_cache(maxsize=8)
def _stock(width: int, colour: str) -> Image.Image:
    size = (width, _px(CARD_HEIGHT, width), _px(CORNER, width))
    image = lit(rounded_mask(*size), colour, 0.045)
    image.alpha_composite(rounded(*size, mix(colour, "#000000", 0.3), _px(0.008, width)))
    return with_shadow(image, _px(0.05, width), 0.33)


def _pip(suit: str, size: int, inverted: bool = False) -> Image.Image:
    mask = path_mask(_PIPS[suit], size, holes=False)
    return ImageOps.flip(mask) if inverted else mask


def _corner(image: Image.Image, width: int, code: str, colour: str, size: float, side: int) -> None:
    """The rank in one corner, with its suit both beside it and beneath, to show in either fan."""
    rank, suit, top = code[0].replace("T", "10"), code[1], -0.645 + size / 2
    index = lettering.glyphs(rank, _px(size, width), _px(size * 1.4, width))
    stamp(image, index, colour, _at(image, width, side * (0.44 - index.width / width / 2), top))
    across = 0.44 - size * 0.55
    stamp(image, _pip(suit, _px(size * 1.1, width)), colour, _at(image, width, -side * across, top))
    beneath = _at(image, width, side * (0.455 - size * 0.35), top + size * 0.9 + 0.055)
    stamp(image, _pip(suit, _px(size * 0.7, width)), colour, beneath)


def _centre(image: Image.Image, width: int, code: str, colour: str, faces: CardFaces) -> None:
    rank, suit = code[0], code[1]
    drop = 0.12  # clear of the strip that a downward fan leaves showing
    if not faces.pips and rank in "JQK":
        _court(image, width, code, colour, (0.86, 0.7), 0.28, halves=1)
    elif not faces.pips:
        stamp(image, _pip(suit, _px(0.62, width)), colour, _at(image, width, 0, 0.28))
    elif rank == "A":
        stamp(image, _pip(suit, _px(0.46, width)), colour, _at(image, width, 0, drop / 2))
    elif rank in _PIP_ROWS:
        outer, middle = _PIP_ROWS[rank]
        spots = [(x, y) for y in outer for x in (-0.18, 0.18)] + [(0, y) for y in middle]
        size = _px(0.22, width)
        for x, y in spots:
            stamp(image, _pip(suit, size, y > 0), colour, _at(image, width, x, y * 0.38 + drop))
    else:
        _court(image, width, code, colour, (0.64, 0.52), drop * 0.95, halves=2)


def _court(
    image: Image.Image, width: int, code: str, colour: str, size: Point, y: float, halves: int
) -> None:
    """A figure in its frame, with its middle at `y`. The `size` is that of one half."""
    across, down = (_px(length, width) for length in size)
    half, (pip_x, pip_y) = courts.upper_half(code, across, down).copy(), courts.pip_spot(code)
    stamp(half, _pip(code[1], _px(0.21, across)), colour, (pip_x * across, pip_y * down))
    panel, radius = Image.new("RGBA", (across, down * halves)), _px(0.025, width)
    for turn in range(halves):
        panel.paste(half.rotate(180 * turn), (0, down * turn))
    panel.alpha_composite(rounded(*panel.size, radius, _FRAME, _px(0.008, width)))
    panel.putalpha(rounded_mask(*panel.size, radius))
    _lay(image, panel, _at(image, width, 0, y))


def _back(image: Image.Image, width: int, theme: Theme) -> None:
    colour = theme.back.colour or theme.card_back
    middle, pale = _at(image, width, 0, 0), mix(colour, theme.card, 0.26)
    panel = rounded_mask(_px(0.9, width), _px(1.3, width), _px(0.05, width))
    _lay(image, lit(panel, colour, 0.2), middle)
    gilt, fine = mix(colour, "#f3d58c", 0.8), _px(0.012, width)
    rule = rounded_mask(_px(0.8, width), _px(1.2, width), _px(0.03, width), fine)
    stamp(image, rule, gilt, middle)
    motif = path_mask(theme.back.motif, _px(0.165, width))
    for row in range(-4, 5):
        for column in range(-2, 3):
            if (row + column) % 2 == 0:
                stamp(image, motif, pale, _at(image, width, column * 0.135, row * 0.118))
    boss = 2 * _px(0.22, width)
    stamp(image, disc_mask(boss), mix(colour, "#000000", 0.2), middle)
    stamp(image, rounded_mask(boss, boss, boss, fine), gilt, middle)
    stamp(image, path_mask(theme.back.motif, 2 * _px(0.14, width)), gilt, middle)
