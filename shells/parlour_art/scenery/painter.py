"""Drawing a scene's board, pieces and marks."""

from collections.abc import Iterable, Sequence

import attrs

import parlour
from parlour import Chips, Die, Domino, Face, Figure, Label, Piece, Place, Shape, Stone, Tile, Token
from parlour.shell import SURFACES
from parlour_art import cards, chips, counters, dice, dominoes, own_pictures, paint
from parlour_art.canvas import Align, Canvas, Picture, picture
from parlour_art.geometry import Point, Rect
from parlour_art.scenery.layout import (
    COUNTER,
    HALF_DOMINO,
    HEAP,
    Layout,
    face_in,
    foot_label,
    is_heaped,
    is_stack,
    is_stock,
    is_there,
    legend_spot,
    reach,
)
from parlour_art.scenery.motion import Actor
from parlour_art.scenery.surfaces import Surfaces


def counter_picture(canvas: Canvas, token: Token, size: float, emblem: str = "") -> Picture:
    return picture(counters.counter, token.colour, emblem or token.emblem, max(2, canvas.px(size)))


class Painter:
    def __init__(self, canvas: Canvas, layout: Layout, tokens: Sequence[Token]) -> None:
        self.canvas, self.layout, self.tokens = canvas, layout, tokens
        self.theme, self.unit = canvas.theme, layout.unit
        self.surfaces = Surfaces(canvas, layout)

    def board(self, names: Sequence[str] = ()) -> None:
        scene = self.layout.scene
        for shape in scene.shapes:
            self.shape(shape)
        for place in scene.places:
            self.place(place, names)
        for label in scene.labels:
            self.label(label)

    def actors(self, actors: Iterable[Actor]) -> None:
        # Of cards that lie exactly on one another only two are drawn, or shadows would add up.
        actors = list(actors)
        for actor, above in zip(actors, [*actors[2:], None, None], strict=False):
            if above and above.still and actor.still and above.goal == actor.goal:
                continue
            place = self.layout.places.get(actor.place)
            if actor.travelled >= 0:
                point, mirrored = self.layout.point(actor.spot), bool(place and place.fan == "left")
                width = place.width if place else 1
                self.piece(actor.face, point, actor.present, actor.stretch, mirrored, width)
            if place and place.pieces and actor.piece is place.pieces[-1] and actor.still:
                self.count(place)

    def piece(
        self,
        piece: Piece,
        at: Point,
        opacity: float = 1,
        stretch: Point = (1, 1),
        mirrored: bool = False,
        width: float = 1,
    ) -> None:
        """A die, a domino, a picture or a heap of chips grows with the `width` of its place."""
        token = piece.token or (None if piece.seat is None else self._token(piece.seat))
        colour, px = token.colour if token else dice.IVORY, self.canvas.px
        match piece.face:
            case None if token:
                shown = counter_picture(self.canvas, token, self.unit * COUNTER, piece.emblem)
            case None:
                shown = picture(cards.card, piece.code, px(self.unit), self.theme, mirrored)
            case Die() as die:
                shown = picture(dice.die, die, colour, max(4, px(self.unit * COUNTER * width)))
                opacity *= 0.5 if die.spent else 1
            case Figure() as figure:
                shown = picture(counters.figure, figure, colour, max(2, px(self.unit * 0.96)))
            case Tile() as tile:
                size, upside_down = (
                    max(4, px(self.unit * 0.92)),
                    self.layout.scene.turned != tile.reversed,
                )
                upside_down &= tile.shape == "wedge"
                shown = picture(counters.tile, tile, colour, size, upside_down)
            case Stone(size=share):
                shown = picture(counters.stone, colour, max(2, px(self.unit * share)))
            case Domino() as tile_face:
                half = max(4, px(self.unit * HALF_DOMINO * width))
                shown = picture(dominoes.domino, tile_face, half, self.theme)
            case Chips(amount=amount):
                shown = picture(chips.heap, amount, max(12, px(self.unit * HEAP * width)))
            case parlour.Picture() as own:
                if self.layout.scene.turned and own.shape in ("square", "hexagon"):
                    own = attrs.evolve(own, turns=own.turns + (2 if own.shape == "square" else 3))
                if own.shape == "block" and not piece.pick:  # in a heap, the free ones stand out
                    colour = paint.mix(colour, "#5a4a28", 0.22)
                shown = picture(own_pictures.piece, own, colour, max(4, px(self.unit * width)))
            case Face() as face:
                text, caption = map(self.canvas.legible, (face.text, face.caption))
                face = attrs.evolve(face, text=text, caption=caption)
                shown = picture(cards.own_card, face, px(self.unit), self.theme)
        self.canvas.put(shown, at, opacity, stretch)

    def tint(self, place: Place, colour: str, opacity: float) -> None:
        """Wash a place, or its top card, with colour."""
        self.surfaces.cover(place, self.layout.outline(place), paint.faded(colour, opacity))

    def frame(self, place: Place, rect: Rect, colour: str) -> None:
        """Draw a line round a card, a run or a square."""
        line = max(2, self.unit * 0.04)
        if place.shape == "card":
            self.canvas.panel(
                rect.inset(-line * 0.7), colour, self.unit * cards.CORNER + line, line
            )
        elif place.shape == "square":
            self.canvas.panel(rect, colour, line, line * 1.3)
        elif place.pieces and isinstance(place.pieces[-1].face, Die):
            self.canvas.panel(rect.inset(rect.width * 0.04), colour, rect.width * 0.22, line * 1.5)
        else:
            self.ring(rect.centre, colour, 0.96)

    def ring(self, at: Point, colour: str, size: float = 0.94) -> None:
        side, line = self.canvas.px(self.unit * size), max(2, self.canvas.px(self.unit * 0.06))
        self.canvas.put(picture(paint.rounded, side, side, side, colour, line), at)

    def _token(self, seat: int) -> Token:
        return self.tokens[seat % len(self.tokens)]

    def _colour(self, colour: str) -> str:
        return str(getattr(self.theme, colour)) if colour in SURFACES else colour

    def label(self, label: Label) -> None:
        size, (x, y) = label.size * self.unit, self.layout.point((label.x, label.y))
        if size < 5:
            return
        if label.seat is not None:
            self._badge(label.text, (x, y), self.unit * 0.44, self._token(label.seat).colour)
            return
        size = max(min(size, 22), min(size * 1.3, 11))
        ink = paint.ink_on(self.theme.board) if self.layout.scene.shapes else self.theme.on_table
        colour = self._colour(label.colour) if label.colour else paint.faded(ink, 0.85)
        left = {"left": x, "centre": x - 1000, "right": x - 2000}[label.align]
        rect = Rect(left, y - size / 2, 2000, size)
        self.canvas.text(label.text, rect, size, colour, "bold", label.align)

    def count(self, place: Place) -> None:
        """How many there are in a heap of counters, or in a stock."""
        if not (is_stock(place) or is_heaped(place)):
            return
        (x, y), size = self.layout.outline(place).centre, self.unit * 0.46
        if place.shape != "card" and place.pieces[-1].face:  # which the count must not hide
            x, y, size = x + self.unit * 0.36, y + self.unit * 0.3, self.unit * 0.42
        if is_stock(place) and not isinstance(face_in(place), Domino):
            y, size = y + self.unit * 0.46, min(self.unit * 0.4, 34)
        if size >= 14:
            self._badge(str(len(place.pieces)), (x, y), size, paint.faded("#000000", 0.7))

    def _badge(self, text: str, centre: Point, size: float, colour: str) -> None:
        badge = Rect.around(centre, size, size)
        self.canvas.panel(badge, colour, size / 2)
        ink = paint.ink_on(colour)
        self.canvas.text(text, badge.inset(-9, 0), size * 0.55, ink, "bold", "centre")

    def _legend(self, place: Place, rect: Rect, ink: str) -> None:
        """A square's is in its corner, and a pile's by the end that it grows from."""
        if place.shape != "card":
            size = max(8, self.unit * 0.155)
            corner = rect.inset(self.unit * 0.045, self.unit * 0.03)._replace(height=size)
            self.canvas.text(place.legend, corner, size, paint.faded(ink, 0.7), "bold")
            return
        x, y = self.layout.point(legend_spot(place))
        size = max(9, min(self.unit * 0.15, 14))
        spot = Rect.around((x, y), 40, size)
        self.canvas.text(place.legend, spot, size, paint.faded(ink, 0.6), "bold", "centre")

    def shape(self, shape: Shape) -> None:
        colour = shape.colour if shape.seat is None else self._token(shape.seat).colour
        self.surfaces.shape(shape, self._colour(colour))

    def place(self, place: Place, names: Sequence[str]) -> None:
        # A card hides its own outline, which would only show when it is lifted.
        if not is_there(place) or (place.vanishes and place.shape == "card"):
            return
        rect, ink = self.layout.outline(place, 0), self.theme.on_table
        if place.shape not in ("card", "point"):
            self.surfaces.cover(place, rect, self._colour(place.colour))
            ink = paint.ink_on(self._colour(place.colour))
        elif place.shape == "card" and place.stacked and not place.vanishes:
            self.surfaces.cover(place, rect.inset(1), paint.faded("#000000", 0.14))
            self.canvas.panel(rect.inset(1), paint.faded(ink, 0.25), self.unit * cards.CORNER, 1.2)
        short = len(place.caption) < (3.5 * place.width if place.shape == "square" else 3)
        size = self.unit * (0.42 if short else 0.19)
        if size >= 5:
            shade = paint.faded(ink, 0.95 if place.shape == "square" else 0.45)
            self.canvas.block(place.caption, rect.inset(1), size, shade, "bold", "centre")
        if place.legend and is_stack(place):
            self.label(foot_label(place))
        elif place.legend and self.unit >= 30:
            self._legend(place, rect, ink)
        if place.seat is not None and place.shape == "square":
            self._heading(place, names[place.seat] if names else "", self._token(place.seat), ink)
        elif place.seat is not None and names:
            room = self.layout.rect(reach(place))
            above = room._replace(y=room.y - self.unit * 0.44, height=self.unit * 0.32)
            align: Align = "left" if place.fan in ("left", "right") else "centre"
            above = above.inset(-self.unit * 0.4, 0) if align == "centre" else above
            self.canvas.text(
                names[place.seat], above, max(12, self.unit * 0.17), ink, "bold", align
            )

    def _heading(self, square: Place, name: str, token: Token, ink: str) -> None:
        """A column of a seat's squares is named once, by its counter if the name is too long."""
        over = (square.seat, square.x, square.y - 1)
        if any((place.seat, place.x, place.y) == over for place in self.layout.scene.places):
            return
        rect, size = self.layout.outline(square), max(11, self.unit * 0.26)
        rect = rect._replace(y=rect.y - self.unit * 0.56, height=self.unit * 0.5)
        if name and self.canvas.measure(name, size, "bold") <= rect.width:
            self.canvas.text(name, rect, size, ink, "bold", "centre")
        else:
            self.canvas.put(counter_picture(self.canvas, token, rect.height), rect.centre)
