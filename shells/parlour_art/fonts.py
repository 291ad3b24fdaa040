"""The bundled typefaces, and the system's for any letter that they lack."""

import os
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

Font = ImageFont.FreeTypeFont

_BUNDLED = Path(__file__).with_name("typefaces")
_FACES = {
    "body": _BUNDLED / "Inter-Regular.otf",
    "bold": _BUNDLED / "Inter-SemiBold.otf",
    "piece": _BUNDLED / "Inter-SemiBold.otf",
    "title": _BUNDLED / "Vollkorn-SemiBold.ttf",
}
_CHARACTERS = _BUNDLED / "NotoSerifCJK-Pieces.otf"  # only those that pieces bear
_NO_LETTER = "\U0010ffff"
_ODD = (
    "bold",
    "italic",
    "oblique",
    "light",
    "thin",
    "black",
    "condensed",
    "mono",
    "serif",
    "resort",
)
_found: list[Path] = []  # those that have served before, so that one script keeps to one font


def font(face: str, size: int) -> Font:
    return _opened(_FACES[face], max(1, size))


@lru_cache(maxsize=2048)
def runs(text: str, face: str, size: int) -> tuple[tuple[str, Font], ...]:
    """The text in pieces, each with a font that has its letters."""
    pieces: list[tuple[str, Path]] = [(text, _FACES[face])] if text.isascii() else []
    for index, letter in enumerate("" if pieces else text):
        # Marks, and spaces within a script, stay with their words to be shaped and ordered whole.
        # A space at the end of words that run from the right would be drawn on their left.
        kind, following = unicodedata.category(letter)[0], text[index:].lstrip()[:1] or "."
        within = pieces and kind == "Z" and _file_with(following, face) == pieces[-1][1]
        clings = within or (pieces and kind in "MC")
        file = pieces[-1][1] if clings and _has(pieces[-1][1], letter) else _file_with(letter, face)
        if pieces and pieces[-1][1] == file:
            pieces[-1] = pieces[-1][0] + letter, file
        else:
            pieces.append((letter, file))
    return tuple((words, _opened(file, max(1, size))) for words, file in pieces)


@lru_cache(maxsize=128)
def _opened(file: Path, size: int) -> Font:
    # The basic engine is the same on every machine. Other scripts need the one that shapes them.
    engine = ImageFont.Layout.BASIC if file.parent == _BUNDLED else None
    return ImageFont.truetype(file, size, layout_engine=engine)


@lru_cache(maxsize=4096)
def _file_with(letter: str, face: str) -> Path:
    pieces = [_CHARACTERS] if face == "piece" else []
    for file in (_FACES[face], *pieces, _FACES["body"], *_found):
        if _has(file, letter):
            return file
    for file in _installed():
        if _has(file, letter):
            _found.append(file)
            return file
    return _FACES[face]


def _has(file: Path, letter: str) -> bool:
    """A font draws a letter that it lacks just as it draws one that does not exist."""
    with suppress(OSError):
        shapes = (_probe(file).getmask(each) for each in (letter, _NO_LETTER))
        return letter == " " or len({(shape.size, bytes(shape)) for shape in shapes}) == 2
    return False


@lru_cache(maxsize=16)
def _probe(file: Path) -> Font:
    return ImageFont.truetype(file, 16, layout_engine=ImageFont.Layout.BASIC)


@cache
def _installed() -> list[Path]:
    """The plainest first."""
    home, variable = Path.home(), os.environ.get
    shared = (variable("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    folders = [
        Path(each, "fonts")
        for each in (variable("XDG_DATA_HOME") or home / ".local/share", *shared)
    ]
    folders += [home / ".fonts", home / "Library/Fonts", Path("/Library/Fonts")]
    folders += [Path("/System/Library/Fonts"), Path(variable("WINDIR", "C:/Windows"), "Fonts")]
    folders += [home / "AppData/Local/Microsoft/Windows/Fonts"]
    files = (file for folder in folders for file in folder.rglob("*"))
    fonts = [file for file in files if file.suffix.lower() in (".ttf", ".otf", ".ttc")]
    return sorted(fonts, key=lambda file: (sum(word in file.stem.lower() for word in _ODD), file))
