"""A canvas that notes what is drawn on it, for a page to draw again at any size."""

import hashlib
import io
from collections.abc import Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from PIL import Image

from parlour import Theme
from parlour.shell.words import Language
from parlour_art.canvas import Align, Canvas, Picture
from parlour_art.geometry import Point, Rect

UNIT = 40  # points to a card's width. It is small, so that the least sizes of text suit a phone.
_SCALE = 4
Mark = list[object]


class Bitmap:
    """A picture, named by its pixels."""

    def __init__(self, image: Image.Image) -> None:
        self._image = image
        self.name = hashlib.sha256(repr(image.size).encode() + image.tobytes()).hexdigest()[:16]

    @cached_property
    def webp(self) -> bytes:
        self._image.save(data := io.BytesIO(), "WEBP", quality=82, alpha_quality=60, method=2)
        return data.getvalue()


_arts: WeakKeyDictionary[Picture, Bitmap] = WeakKeyDictionary()


class RecordingCanvas(Canvas):
    def __init__(self, theme: Theme, language: Language) -> None:
        super().__init__(1, 1, _SCALE, theme)
        self.language = language
        self.art: dict[str, Bitmap] = {}
        self._marks: list[Mark] = []

    def taken(self) -> list[Mark]:
        """What has been drawn since it was last asked."""
        marks, self._marks = self._marks, []
        return marks

    def shows(self, rect: Rect) -> bool:
        return True

    def put(
        self, shown: Picture, centre: Point, opacity: float = 1, stretch: Point = (1, 1)
    ) -> None:
        art = _arts.get(shown) or _arts.setdefault(shown, Bitmap(shown.image))
        self.art[art.name] = art
        width, height = (
            side * by / _SCALE for side, by in zip(shown.image.size, stretch, strict=True)
        )
        self._marks.append(["art", art.name, brief(Rect.around(centre, width, height)), opacity])

    def panel(self, rect: Rect, colour: str, radius: float = 10, line: float = 0) -> None:
        self._marks.append(["panel", colour, brief(rect), *brief((radius, line))])

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._marks.append(["polygon", colour, list(map(brief, points))])

    def letter(
        self, text: str, rect: Rect, pixels: int, colour: str, face: str, align: Align
    ) -> None:
        x = {"left": rect.x, "centre": rect.centre[0], "right": rect.right}[align]
        self._marks.append(
            ["text", colour, brief((x, rect.centre[1])), pixels / _SCALE, align, text]
        )


def brief(lengths: Sequence[float]) -> list[float]:
    return [round(length, 1) for length in lengths]
