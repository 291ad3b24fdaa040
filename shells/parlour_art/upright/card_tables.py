"""A card table drawn in from the sides. Whatever lies together moves as one."""

import math
from collections.abc import Sequence

import attrs

from parlour import Chips, Domino, Label, Place, Scene
from parlour.shell import CARD_HEIGHT, FACE_DOWN
from parlour_art.geometry import Point, Rect
from parlour_art.scenery.layout import HEAP, face_in, is_hand, label_rect, reach
from parlour_art.upright.parts import Upright, box_of, corners, moved, redrawn, shift, touching

_WIDTH = 6.4  # the least
_BACKS_ROOM, _MIDDLE_ROOM = 0.9, 2.4
_NAME, _NOTE, _NAMED_WIDTH = 0.5, 0.42, 2.0  # above, beneath and across a seat's place
_TALL, _TALL_OVER_A_HAND = 1.5, 1.0  # the table's height, in widths
_STRETCHES = (1, 1.2, 1.45, 2)
_TOUCHING, _GAP, _NEAR = 0.095, 0.12, 0.35
_SMALL_PRINT = 0.18
_SHORT = 12  # letters, of a label that may stand beside its place


def drawn_in(scene: Scene, seat: int | None) -> Upright:
    """The seat's own hand goes beneath all else, where the page spreads it for a thumb."""
    own = next(
        (p for p in scene.places if is_hand(p) and seat is not None and p.seat == seat), None
    )
    places = [_closed_up(place) for place in scene.places if place is not own]
    everything = Rect.enclosing([*map(reach, places), *map(label_rect, scene.labels)])
    is_narrow = own is None and everything.width < _WIDTH
    if is_narrow or not (places or scene.shapes):
        return Upright(scene)
    has_chips = any(isinstance(face_in(place), Chips) for place in places)
    lying = [*(_extent(place, has_chips) for place in places), *map(box_of, scene.shapes)]
    bodies = [*(_body(place, has_chips) for place in places), *map(box_of, scene.shapes)]
    groups = touching(lying, _TOUCHING)
    boxes = [Rect.enclosing(bodies[index] for index in group) for group in groups]
    tall = _TALL_OVER_A_HAND if own else _TALL
    middle = own.x if own else Rect.enclosing(boxes).centre[0]
    centred = [box._replace(x=box.x - middle) for box in boxes]
    packed = _arranged(centred, tall, reach(own).y if own else math.inf)
    ways = {
        index: shift(new.x - old.x, new.y - old.y)
        for group, old, new in zip(groups, boxes, packed, strict=True)
        for index in group
    }
    whole = _table_for(packed)
    placed = {place.id: moved(place, ways[index]) for index, place in enumerate(places)}
    if own:
        way = shift(whole.centre[0] - own.x, whole.bottom + 0.05 + CARD_HEIGHT / 2 - own.y)
        placed[own.id] = attrs.evolve(
            moved(own, way), fan="across", room=whole.width - 1.2, tightest=0
        )
        ways[len(bodies)] = way
        bodies.append(_body(own, has_chips))
    labels, notes = corners(whole), []
    for label in (label for label in scene.labels if label.text):
        away, nearest = min((_distance(b, (label.x, label.y)), n) for n, b in enumerate(bodies))
        if away < _NEAR and (label.align == "centre" or len(label.text) <= _SHORT):
            labels.append(_within(whole, moved(_smaller(label), ways[nearest])))
        else:
            notes.append(label.text)
    shapes = [redrawn(shape, ways[index]) for index, shape in enumerate(scene.shapes, len(places))]
    laid = [placed[place.id] for place in scene.places]
    return Upright(attrs.evolve(scene, places=laid, shapes=shapes, labels=labels), notes)


def _closed_up(place: Place) -> Place:
    """Backs say nothing, so those at the sides lie close."""
    is_hidden = all(piece.code == FACE_DOWN for piece in place.pieces)
    if is_hand(place) and place.fan == "across" and is_hidden:
        room = _BACKS_ROOM if place.x and not _holds_dominoes(place) else _MIDDLE_ROOM
        return attrs.evolve(place, room=min(place.room, room))
    return place


def _holds_dominoes(place: Place) -> bool:
    return isinstance(face_in(place), Domino)


def _extent(place: Place, has_chips: bool) -> Rect:
    """It does not change as a pile empties, or the table would shift about."""
    if has_chips and place.vanishes and (not place.pieces or isinstance(face_in(place), Chips)):
        return Rect.around((place.x, place.y), HEAP, HEAP)
    return reach(place if _holds_dominoes(place) else attrs.evolve(place, pieces=()))


def _body(place: Place, has_chips: bool) -> Rect:
    """With room for its name and its note."""
    rect = _extent(place, has_chips)
    if place.seat is None or place.vanishes:
        return rect
    rect = Rect.around(rect.centre, max(rect.width, _NAMED_WIDTH), rect.height)
    return rect._replace(y=rect.y - _NAME, height=rect.height + _NAME + _NOTE)


def _arranged(boxes: list[Rect], tall: float, hand: float) -> list[Rect]:
    """In the way that needs the narrowest screen, which is `tall` times as high.

    `hand` is where the top of the seat's own hand was.
    """

    def width(rects: list[Rect]) -> float:
        table = _table_for(rects)
        return round(max(table.width, table.height / tall), 1)

    beside = [index for index, box in enumerate(boxes) if box.centre[1] > hand]
    ways = [*(_packed(boxes, stretch) for stretch in _STRETCHES), boxes]
    return min((_raised(way, beside) for way in ways), key=width)


def _raised(boxes: list[Rect], indices: list[int]) -> list[Rect]:
    """What lay beside the hand closes the gap that the hand has left."""
    rest, gaps = [box for n, box in enumerate(boxes) if n not in indices], []
    for box in (boxes[index] for index in indices):
        above = [r.bottom for r in rest if r.x < box.right and box.x < r.right]
        gaps.append(box.y - max([CARD_HEIGHT / 2, *above]) - 2 * _GAP)
    by = max(0, min(gaps, default=0))
    return [box._replace(y=box.y - by * (n in indices)) for n, box in enumerate(boxes)]


def _packed(boxes: Sequence[Rect], stretch: float) -> list[Rect]:
    """From x = 0 outwards, each comes as far in as those before it allow."""
    whole, placed = Rect.enclosing(boxes), dict[int, Rect]()
    squeeze = min(1, 0.45 * _WIDTH / max(-whole.x, whole.right, 1))
    for index in sorted(range(len(boxes)), key=lambda n: abs(boxes[n].centre[0])):
        box = boxes[index]
        x, y = box.centre
        rect = Rect.around((x * squeeze, y * stretch), box.width, box.height)
        for other in sorted(placed.values(), key=lambda r: r.x if x >= 0 else -r.right):
            if rect.inset(-_GAP / 2, 0.01).overlap(other).area:
                beside = other.right + _GAP if x >= 0 else other.x - _GAP - rect.width
                rect = rect._replace(x=beside)
        placed[index] = rect
    return [placed[index] for index in range(len(boxes))]


def _table_for(boxes: Sequence[Rect]) -> Rect:
    """Its middle is as near to x = 0 as its least width allows."""
    whole = Rect.enclosing(boxes).inset(-0.05)
    width = max(_WIDTH, whole.width)
    return whole._replace(x=min(whole.x, max(-width / 2, whole.right - width)), width=width)


def _distance(rect: Rect, point: Point) -> float:
    x, y = point
    return math.hypot(max(rect.x - x, 0, x - rect.right), max(rect.y - y, 0, y - rect.bottom))


def _within(table: Rect, label: Label) -> Label:
    """Or the table would be resized as its notes grow and shrink."""
    rect = label_rect(label)
    return attrs.evolve(
        label, x=label.x + max(0, table.x - rect.x) - max(0, rect.right - table.right)
    )


def _smaller(label: Label) -> Label:
    """The cards have grown, and a note that grew with them would run into its neighbour."""
    return attrs.evolve(label, size=_SMALL_PRINT) if _SMALL_PRINT < label.size < 0.25 else label
