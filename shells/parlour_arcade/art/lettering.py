"""Text in the bundled typefaces."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from parlour_arcade.art.paint import tinted

_FONTS = Path(__file__).parent.parent / "fonts"
_FACES = {
    "body": "Inter-Regular.otf",
    "bold": "Inter-SemiBold.otf",
    "title": "Vollkorn-SemiBold.ttf",
}


@lru_cache(maxsize=64)
def font(face: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic engine is the same on every machine; the other depends on system libraries.
    return ImageFont.truetype(
        _FONTS / _FACES[face], max(1, size), layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=4096)
def width_of(text: str, face: str, size: int) -> float:
    return font(face, size).getlength(text)


def line(text: str, face: str, size: int, colour: str) -> Image.Image:
    """One line of text, its capitals centred on the picture's height."""
    half = round(size * 0.75)
    mask = Image.new("L", (int(width_of(text, face, size)) + 2, 2 * half + 1))
    baseline = half + round(size * 0.36)
    ImageDraw.Draw(mask).text((0, baseline), text, 255, font(face, size), anchor="ls")
    return tinted(mask, colour)


@lru_cache(maxsize=128)
def glyphs(text: str, height: int, widest: int) -> Image.Image:
    """A mask of bold capitals `height` tall, narrowed if need be to fit."""
    large = font("bold", max(4, round(height * 3 / 0.727)))
    left, _, right, _ = large.getbbox(text, anchor="ls")
    margin = height  # room for the tail of a Q
    mask = Image.new("L", (max(1, int(right - left)), 3 * height + 2 * margin))
    ImageDraw.Draw(mask).text((-left, 3 * height + margin), text, 255, large, anchor="ls")
    size = max(1, min(widest, round(mask.width / 3))), max(1, round(mask.height / 3))
    return mask.resize(size, Image.Resampling.LANCZOS)


@lru_cache(maxsize=1024)
def shortened(text: str, face: str, size: int, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than that."""
    text = text[:400]
    if width_of(text, face, size) <= width:
        return text
    keep = min(len(text), int(len(text) * width / width_of(text, face, size)) + 4)
    while keep and font(face, size).getlength(text[:keep].rstrip() + "…") > width:
        keep -= 1
    return text[:keep].rstrip() + "…"


@lru_cache(maxsize=512)
def wrapped(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    lines, used = [""], 0.0
    space = width_of(" ", face, size)
    # A word wider than the line, such as a path, is broken so that none of it is lost.
    longest = max(1, int(width / size / 0.62))
    for word in (w[i : i + longest] for w in text.split() for i in range(0, len(w), longest)):
        needed = width_of(word, face, size)
        if lines[-1] and used + needed > width:
            lines.append("")
            used = 0
        lines[-1] += f" {word}" if lines[-1] else word
        used += needed + space
    return tuple(lines)
