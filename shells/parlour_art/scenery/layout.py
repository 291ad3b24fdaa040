"""Where a scene's places and pieces fall in a part of the window."""

import cmath
import math
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from parlour import Chips, Domino, Label, Piece, Place, Scene, Stone
from parlour.shell import CARD_HEIGHT, FACE_DOWN
from parlour_art.geometry import ARROWS, Point, Rect

COUNTER = 0.8  # its width
HALF_DOMINO = CARD_HEIGHT / 2
HEAP = 0.9  # of chips, each way
_HEIGHTS = {"hexagon": 2 / math.sqrt(3), "card": CARD_HEIGHT}
_LOOSEST = {"left": 0.5, "right": 0.5, "up": 0.36, "down": 0.36, "across": 0.62}
_ALIGNED = {"left": 0.5, "centre": 0, "right": -0.5}
_WAYS = {**ARROWS, "across": ARROWS["right"]}
_FOOT = 0.74
_NAME_ROOM = 0.45  # above a place that belongs to a seat


def spots(place: Place) -> list[Point]:
    """The centre of each of the place's pieces, in table units."""
    if place.fan is None or not place.pieces:
        return [(place.x, place.y)] * len(place.pieces)
    if place.fan == "scatter":
        return _scattered(place)
    shares = _shares(place)
    loosest = _LOOSEST[place.fan] if place.shape == "card" else COUNTER
    if isinstance(face_in(place), Domino):  # side by side, since no corner tells its pips
        loosest = _size(place)[place.fan in ("up", "down")] + 0.08 * place.width
    step = min(loosest, _room(place) / (sum(shares) or 1))
    dx, dy = _WAYS[place.fan]
    x = place.x - (step * sum(shares) / 2 if place.fan == "across" else 0)
    return [(x + dx * step * d, place.y + dy * step * d) for d in accumulate([0, *shares])]


def _scattered(place: Place) -> list[Point]:
    """As the seeds of a sunflower lie, closing up when the place is full."""
    count, face = len(place.pieces), place.pieces[0].face
    size = face.size if isinstance(face, Stone) else COUNTER
    radius = min(size * 0.6 * math.sqrt(count), max(0.2, 0.47 - size / 2)) * (count > 1)
    tall = min(1 + place.room / 0.7, max(1, (size * 0.6 / (radius or 1)) ** 2 * count))
    turns = (cmath.rect(radius * math.sqrt((n + 0.5) / count), 2.4 * n + 0.8) for n in range(count))
    return [(place.x + turn.real, place.y + turn.imag * tall) for turn in turns]


def face_in(place: Place) -> object:
    """How its top piece looks."""
    return place.pieces[-1].face if place.pieces else None


def is_stack(place: Place) -> bool:
    """Whether it holds a row or a column of counters."""
    return place.shape != "card" and place.fan not in (None, "scatter")


def is_hand(place: Place) -> bool:
    """Whether it holds cards of which any one may be taken."""
    return place.shape == "card" and not place.stacked


def foot_label(stack: Place) -> Label:
    """A stack's legend, behind its first counter."""
    dx, dy = _WAYS[stack.fan] if stack.fan in ARROWS else ARROWS["up"]
    return Label(stack.legend, stack.x - dx * _FOOT, stack.y - dy * _FOOT, size=0.26)


def is_heaped(place: Place) -> bool:
    """Whether its counters hide one another, so that they cannot be counted by eye."""
    crowded = place.shape != "card" and len(place.pieces) > 1 and place.fan != "scatter"
    return crowded and math.dist(*spots(place)[-2:]) < COUNTER - 0.01


def is_stock(place: Place) -> bool:
    """Whether it is a squared pile of face-down cards."""
    squared = place.shape == "card" and place.fan is None and place.seat is None
    return squared and len(place.pieces) > 1 and place.pieces[-2].code == FACE_DOWN


def legend_spot(place: Place) -> Point:
    dx, dy = _WAYS[place.fan or "down"]
    return place.x - dx * 0.61, place.y - dy * (CARD_HEIGHT / 2 + 0.11)


def label_rect(label: Label) -> Rect:
    width = label.size * len(label.text) * 0.55
    return Rect.around((label.x + _ALIGNED[label.align] * width, label.y), width, label.size)


def _size(place: Place) -> Point:
    match face_in(place) if place.shape == "card" else None:
        case Domino(upright=upright):
            half = HALF_DOMINO * place.width
            return (half, 2 * half) if upright else (2 * half, half)
        case Chips():
            return HEAP * place.width, HEAP * place.width
    if place.shape == "point":
        return place.width, place.width
    return place.width if place.shape == "square" else 1, _HEIGHTS.get(place.shape, 1)


def _shares(place: Place) -> list[float]:
    hidden = len(place.pieces) - (place.shows or len(place.pieces))
    # A card's back says nothing, so it gets less of the room than a face.
    return [
        0
        if n < hidden
        else 0.35
        if piece.code == FACE_DOWN and not isinstance(piece.face, Domino)
        else 1
        for n, piece in enumerate(place.pieces[:-1])
    ]


def _room(place: Place) -> float:
    """It grows by whole units, so that the table is not resized for every card."""
    lacking = place.tightest * sum(_shares(place)) - place.room if place.tightest else 0
    return place.room + max(0, math.ceil(lacking))


def is_there(place: Place) -> bool:
    return bool(place.pieces) or not place.vanishes


def reach(place: Place) -> Rect:
    """All that the place can cover, in table units."""
    if not place.fan or place.fan == "scatter":
        width, height = _size(place)
        return Rect.around((place.x, place.y), width, height + (place.room if place.fan else 0))
    (dx, dy), room = _WAYS[place.fan], _room(place)
    x = place.x - (room / 2 if place.fan == "across" else 0)
    ends = ((x, place.y), (x + dx * room, place.y + dy * room))
    return Rect.enclosing(Rect.around(end, *_size(place)) for end in ends)


def _piece_at(place: Place, spot: Point) -> Piece | None:
    for piece, centre in reversed(list(zip(place.pieces, spots(place), strict=True))):
        if Rect.around(centre, *_size(place)).contains(spot):
            return piece
    return None


def _extents(scene: Scene) -> Iterator[Rect]:
    for place in scene.places:
        yield reach(place)
        if place.legend and is_stack(place):
            yield label_rect(foot_label(place))
        if place.legend and place.shape == "card":
            yield Rect.around(legend_spot(place), 0.1, 0.1)
        if place.seat is not None:
            yield reach(place)._replace(y=reach(place).y - _NAME_ROOM)
    for shape in scene.shapes:
        yield from (Rect(x, y, 0, 0) for x, y in shape.points)
    yield from map(label_rect, scene.labels)


class Layout:
    def __init__(
        self,
        scene: Scene,
        area: Rect,
        scale: float,
        unit: float | None = None,
        origin: Point = (0, 0),
    ) -> None:
        """The scene is fitted to the area, unless a `unit` is given, and perhaps an `origin`."""
        self.scene, self.area, self.scale = scene, area, scale
        self.places = {place.id: place for place in scene.places}
        self.unit, self._origin = unit or 0, list(origin)
        if unit is None:
            self._fit()

    @cached_property
    def bounds(self) -> Rect:
        return self.rect(self._extent)

    def point(self, spot: Point) -> Point:
        return self._origin[0] + spot[0] * self.unit, self._origin[1] + spot[1] * self.unit

    def spot(self, point: Point) -> Point:
        return (point[0] - self._origin[0]) / self.unit, (point[1] - self._origin[1]) / self.unit

    def rect(self, rect: Rect) -> Rect:
        return Rect(*self.point(rect[:2]), rect.width * self.unit, rect.height * self.unit)

    def outline(self, place: Place, index: int = -1) -> Rect:
        """The rectangle of one of the place's pieces, or of the place if it is empty."""
        is_spread = place.pieces and place.fan != "scatter"
        spot = spots(place)[index] if is_spread else (place.x, place.y)
        return self.rect(Rect.around(spot, *_size(place)))

    def hit(self, point: Point) -> tuple[Place | None, Piece | None]:
        spot = self.spot(point)
        under = [place for place in self.scene.places if self._reaches[place.id].contains(spot)]
        under = list(filter(is_there, under))
        for place in reversed(under):
            if place.shape == "card" and (piece := _piece_at(place, spot)):
                return place, piece
        if not under:
            return None, None
        place = min(under, key=lambda place: math.dist(spot, self._reaches[place.id].centre))
        return place, _piece_at(place, spot)

    def covering(self, place: Place) -> list[Place]:
        """The places that keep this one from being free."""
        return [over for i in place.covered_by if (over := self.places.get(i)) and over.pieces]

    def find(self, pick: str) -> tuple[Place, int] | None:
        """The place that a pick names, and the index of its piece (-1 for the top)."""
        return self._picks.get(pick)

    def handle(self, pick: str) -> Point | None:
        """A point at which a click reports this pick."""
        if (found := self.find(pick)) is None:
            return None
        place, index = found
        rect = self.outline(place, index)
        if place.fan is None or place.fan == "scatter" or index in (-1, len(place.pieces) - 1):
            x, y = rect.centre
            return x, rect.y + rect.height / 6 if self.covering(place) else y
        (x, y), (next_x, next_y) = rect.centre, self.outline(place, index + 1).centre
        dx, dy = _WAYS[place.fan]
        return (x + next_x - dx * rect.width) / 2, (y + next_y - dy * rect.height) / 2

    def _fit(self) -> None:
        area, bounds, scale = self.area, self._extent, self.scale
        fitting = min(area.width / (bounds.width or 1), area.height / (bounds.height or 1), 190)
        # A whole number of pixels, so that squares meet without seams.
        self.unit = max(2, int(fitting * scale)) / scale
        self._origin = [
            round((middle - centre * self.unit) * scale) / scale
            for middle, centre in zip(area.centre, bounds.centre, strict=True)
        ]

    @cached_property
    def _extent(self) -> Rect:
        return Rect.enclosing(_extents(self.scene))

    @cached_property
    def _reaches(self) -> dict[str, Rect]:
        return {place.id: reach(place) for place in self.scene.places}

    @cached_property
    def _picks(self) -> dict[str, tuple[Place, int]]:
        picks = {place.id: (place, -1) for place in self.scene.places}
        for place in self.scene.places:
            picks |= {piece.pick: (place, n) for n, piece in enumerate(place.pieces) if piece.pick}
        return picks
