"""Drawing what pieces stand on: a board's slabs, inlays, lines and cells."""

from collections.abc import Sequence
from itertools import pairwise

import attrs

from parlour import Picture, Place, Shape
from parlour_art import cards, counters, materials, own_pictures, paint
from parlour_art.canvas import Canvas, picture
from parlour_art.geometry import Point, Rect
from parlour_art.scenery.layout import Layout


class Surfaces:
    """A solid colour is drawn as its material, and a seat's or a faded one flat."""

    def __init__(self, canvas: Canvas, layout: Layout) -> None:
        self.canvas, self.layout, self.unit = canvas, layout, layout.unit
        self._radius = min(self.unit * 0.14, 12)

    def shape(self, shape: Shape, colour: str) -> None:
        points = [self.layout.point(point) for point in shape.points]
        if shape.picture:
            self._picture(shape.picture, points)
        elif not shape.pen and shape.seat is None and _is_solid(colour):
            if shape == self.layout.scene.shapes[0] and _is_rectangle(points):
                self._shadow(_box(points))
            self._board_part(points, colour)
        elif not shape.pen:
            self.polygon(points, colour)
        for start, end in pairwise(points) if shape.pen else ():
            self._stroke(complex(*start), complex(*end), shape.pen * self.unit, colour)

    def _shadow(self, rect: Rect) -> None:
        """It is soft, so a coarse picture serves."""
        dot, (x, y) = max(rect.width, rect.height, 1) / 100, rect.centre
        shown = picture(materials.slab_shadow, round(rect.width / dot), round(rect.height / dot), 3)
        self.canvas.put(shown, (x, y + dot * 0.7), stretch=(dot * self.canvas.scale,) * 2)

    def _board_part(self, points: Sequence[Point], colour: str) -> None:
        rect = _box(points)
        scale = min(self.canvas.scale, materials.FINEST / max(1, rect.width, rect.height))
        size = round(rect.width * scale), round(rect.height * scale)
        if _is_rectangle(points):
            shown = picture(materials.slab, *size, round(self._radius * scale), colour)
        else:
            inside = [(round((x - rect.x) * scale), round((y - rect.y) * scale)) for x, y in points]
            shown = picture(materials.inlay, *size, tuple(inside), colour)
        self.canvas.put(shown, rect.centre, stretch=(self.canvas.scale / scale,) * 2)

    def _picture(self, own: Picture, points: Sequence[Point]) -> None:
        rect, px = _box(points), self.canvas.px
        inside = tuple((px(x - rect.x), px(y - rect.y)) for x, y in points)
        own = attrs.evolve(own, turns=own.turns + 2) if self.layout.scene.turned else own
        shown = picture(own_pictures.polygon, own, px(rect.width), px(rect.height), inside)
        self.canvas.put(shown, rect.centre)

    def _stroke(self, start: complex, end: complex, width: float, colour: str) -> None:
        width = max(1, self.canvas.px(width)) / self.canvas.scale
        along = (end - start) / (abs(end - start) or 1) * width / 2
        corners = [start - along * (1 + 1j), end + along * (1 - 1j)]
        corners += [end + along * (1 + 1j), start - along * (1 - 1j)]
        points = [(corner.real, corner.imag) for corner in corners]
        if min(abs(along.real), abs(along.imag)) < 1e-6:
            self.canvas.panel(_box(points), colour, 0)
        else:
            self.canvas.polygon(points, colour)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        if _is_rectangle(points):
            self.canvas.panel(_box(points), colour, self._radius)
        else:
            self.canvas.polygon(points, colour)

    def cover(self, place: Place, rect: Rect, colour: str) -> None:
        side = self.canvas.px(self.unit)
        if place.shape == "card":
            self.canvas.panel(rect, colour, self.unit * cards.CORNER)
        elif place.shape == "hexagon":
            side -= max(2, side // 20)  # the board shows through as a fine line
            cut = _cut_of(place) if _is_solid(colour) else None
            self.canvas.put(picture(counters.hexagon, side, colour, cut), rect.centre)
        elif place.shape == "square":
            seam, width = max(1, side // 40), self.canvas.px(rect.width)
            if _is_solid(colour):
                shown = picture(materials.cell, width - seam, side - seam, colour, _cut_of(place))
            else:
                shown = picture(paint.rounded, width - seam, side - seam, 0, colour)
            self.canvas.put(shown, rect.centre)
        else:
            side = round(side * min(1, place.width))
            side -= 2 * round(side * 0.07)
            if _is_solid(colour):
                self.canvas.put(picture(materials.hollow, side, colour), rect.centre)
            else:
                self.canvas.put(picture(paint.rounded, side, side, side, colour), rect.centre)


def _is_rectangle(points: Sequence[Point]) -> bool:
    return len(points) == 4 == len({(x, y) for x, _ in points for _, y in points})


def _is_solid(colour: str) -> bool:
    return len(colour) == len("#rrggbb")


def _cut_of(place: Place) -> int:
    return round(place.x * 3 + place.y * 5) % materials.CUTS


def _box(points: Sequence[Point]) -> Rect:
    return Rect.enclosing(Rect(x, y, 0, 0) for x, y in points)
