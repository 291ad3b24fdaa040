"""Text as pictures."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from parlour_art.fonts import font, runs
from parlour_art.paint import tinted


@lru_cache(maxsize=4096)
def width_of(text: str, face: str, size: int) -> float:
    return sum(each.getlength(words) for words, each in runs(text, face, size))


def line(text: str, face: str, size: int, colour: str) -> Image.Image:
    """One line of text, its capitals centred on the picture's height."""
    half = round(size * 0.75)
    mask = Image.new("L", (int(width_of(text, face, size)) + 2, 2 * half + 1))
    x, baseline = 0.0, half + round(size * 0.36)
    for words, each in runs(text, face, size):
        ImageDraw.Draw(mask).text((x, baseline), words, 255, each, anchor="ls")
        x += each.getlength(words)
    return tinted(mask, colour)


@lru_cache(maxsize=128)
def glyphs(text: str, height: int, widest: int) -> Image.Image:
    """A mask of bold capitals `height` tall, narrowed if need be to fit."""
    size = max(4, round(height * 3 / 0.727))
    large = next((each for _, each in runs(text, "bold", size)), font("bold", size))
    left, _, right, _ = large.getbbox(text, anchor="ls")
    margin = height  # room for the tail of a Q
    mask = Image.new("L", (max(1, int(right - left)), 3 * height + 2 * margin))
    ImageDraw.Draw(mask).text((-left, 3 * height + margin), text, 255, large, anchor="ls")
    fitting = max(1, min(widest, round(mask.width / 3))), max(1, round(mask.height / 3))
    return mask.resize(fitting, Image.Resampling.LANCZOS)


@lru_cache(maxsize=128)
def character(text: str, side: int) -> Image.Image:
    """A mask of a letter or two, of any script, that fits a square."""
    mask, x = Image.new("L", (12 * side, 8 * side)), float(side)
    for words, each in runs(text, "piece", 4 * side):
        ImageDraw.Draw(mask).text((x, 5.5 * side), words, 255, each, anchor="ls")
        x += each.getlength(words)
    return ImageOps.contain(mask.crop(mask.getbbox()), (side, side), Image.Resampling.LANCZOS)


def fitting_size(text: str, face: str, size: int, width: int, least: int) -> int:
    """The largest size down to `least` at which the text is no wider than that."""
    while size > least and (needed := width_of(text[:400], face, size)) > width:
        size = max(least, min(size - 1, int(size * width / needed) + 1))
    return size


@lru_cache(maxsize=1024)
def shortened(text: str, face: str, size: int, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than that."""
    text = text[:400]
    if width_of(text, face, size) <= width:
        return text
    keep = min(len(text), int(len(text) * width / width_of(text, face, size)) + 4)
    while keep and width_of(text[:keep].rstrip() + "…", face, size) > width:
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
