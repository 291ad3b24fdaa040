"""A board made as large as a narrow screen allows: turned, squeezed, or trimmed of its margins."""

from typing import Literal

import attrs

from parlour import Figure, Label, Picture, Place, Scene, Shape, Tile
from parlour_art.geometry import Point, Rect
from parlour_art.scenery.layout import Layout, reach
from parlour_art.upright.parts import Warp, box_of, corners, moved, redrawn, touching, warped

_TALL = 1.5  # the height of a phone's table, in widths
_WORTH_TURNING = 1.15  # how much larger it must become
_MARGIN, _BARE_MARGIN, _WIDEST_MARGIN = 0.32, 0.06, 1.3
_LETTER = 0.56  # its width, in heights
_TURNED_FANS: dict[str, Literal["left", "right", "up", "down"]] = {
    "up": "right",
    "right": "down",
    "down": "left",
    "left": "up",
}


def enlarged(scene: Scene) -> Scene:
    if any(shape.picture for shape in scene.shapes):
        return scene
    if any(place.shape == "square" and place.width > 1 for place in scene.places):
        return _squeezed(scene)
    turned = _turned(scene)
    return turned if turned and _width(scene) > _WORTH_TURNING * _width(turned) else _trimmed(scene)


def _bounds(scene: Scene) -> Rect:
    return Layout(scene, Rect(0, 0, 0, 0), 1, unit=1).bounds


def _width(scene: Scene) -> float:
    """Of the screen that would hold it."""
    bounds = _bounds(scene)
    return max(bounds.width, bounds.height / _TALL)


def _turned(scene: Scene) -> Scene | None:
    """Only a board of pits or stacks may turn. On any other, the rules may speak of up and down."""
    fans = [place.fan for place in scene.places]
    faces = (piece.face for place in scene.places for piece in place.pieces)
    if "across" in fans or any(isinstance(face, Figure | Tile | Picture) for face in faces):
        return None
    if 2 * fans.count(None) >= len(fans):
        return None
    turned = warped(scene, lambda x, y: (-y, x))
    # A long legend no longer fits behind its stack's foot.
    beneath = [
        Label(place.legend, reach(side).centre[0], place.y + 0.7, size=0.26)
        for place in turned.places
        if place.legend and not (side := _on_its_side(place)).legend
    ]
    places = list(map(_on_its_side, turned.places))
    return attrs.evolve(turned, places=places, labels=[*turned.labels, *beneath])


def _on_its_side(place: Place) -> Place:
    if place.fan == "scatter":  # its room is always upright
        return attrs.evolve(place, room=0)
    legend = "" if place.fan and len(place.legend) > 3 else place.legend
    return attrs.evolve(place, fan=_TURNED_FANS.get(place.fan or ""), legend=legend)


def _squeezed(scene: Scene) -> Scene:
    """A sheet's wide boxes become squares. Whatever lies apart from it is centred on it."""
    lying = [*map(reach, scene.places), *map(box_of, scene.shapes)]
    places, shapes, warps = list(scene.places), list(scene.shapes), []
    for group in touching(lying, 0.05):
        own = [places[index] for index in group if index < len(places)]
        box = Rect.enclosing(lying[index] for index in group)
        is_sheet = bool(own) and all(place.shape == "square" for place in own)
        by = min(1, 1 / min(place.width for place in own)) if is_sheet else 1

        def warp(x: float, y: float, by: float = by, box: Rect = box) -> Point:
            return (x - box.centre[0]) * by, y

        warps.append((box, warp))
        for index in group:
            if index < len(places):
                place = moved(places[index], warp)
                places[index] = attrs.evolve(place, width=place.width * by)
            else:
                shapes[index - len(places)] = redrawn(shapes[index - len(places)], warp)
    rows = [box._replace(x=0, width=1) for box, _ in warps]
    homes = [[w for box, w in warps if box.contains((each.x, each.y))] for each in scene.labels]
    if len(touching(rows, 0)) < len(rows) or not all(homes):
        return scene  # they lay side by side, and would now lie on one another
    labels = [moved(label, home[0]) for label, home in zip(scene.labels, homes, strict=True)]
    labels = [_fitted(label, places) for label in labels]
    least = min((label.size for label in labels if label.align == "left"), default=0)
    labels = [attrs.evolve(each, size=least) if each.align == "left" else each for each in labels]
    return attrs.evolve(scene, places=places, shapes=shapes, labels=labels)


def _fitted(label: Label, places: list[Place]) -> Label:
    """A row's heading stops short of its first box."""
    beyond = [reach(p).x - label.x for p in places if abs(p.y - label.y) < 0.5 and p.x > label.x]
    if label.align != "left" or not (beyond and label.text):
        return label
    return attrs.evolve(label, size=min(label.size, min(beyond) / len(label.text) / _LETTER))


def _trimmed(scene: Scene) -> Scene:
    """The frame at each side is narrowed to what its coordinates need."""
    inner, outer = Rect.enclosing(map(reach, scene.places)), _bounds(scene)
    beyond = [s for s in scene.shapes if (b := box_of(s)).x < inner.x or b.right > inner.right]
    outside = [label for label in scene.labels if not inner.x <= label.x <= inner.right]
    is_plain = all(len({x for x, _ in shape.points}) == 2 for shape in beyond)
    is_short = all(len(label.text) <= 3 and label.align == "centre" for label in outside)
    if not (is_plain and is_short) or outer.width - inner.width > 2 * _WIDEST_MARGIN:
        return scene
    left, right = (
        _MARGIN
        if any(way * (label.x - inner.centre[0]) > 0 and label.seat is None for label in outside)
        else _BARE_MARGIN
        for way in (-1, 1)
    )

    def within(margin: float) -> Warp:
        return lambda x, y: (min(max(x, inner.x - margin), inner.right + margin), y)

    def framed(x: float, y: float) -> Point:
        return min(max(x, inner.x - left), inner.right + right), y

    def clamped(shape: Shape) -> Shape:
        """A frame bears the coordinates, and what lies inside it must not run beneath them."""
        bears = any(box_of(shape).contains((label.x, label.y)) for label in outside)
        return redrawn(shape, framed if bears or not outside else within(0))

    labels = [moved(e, within(0.24 if _is_badge(e) else _MARGIN / 2)) for e in scene.labels]
    badges = [Rect.around((each.x, each.y), 0.5, 0.5) for each in labels if _is_badge(each)]
    labels += corners(Rect.enclosing(badges)) if badges else []
    return attrs.evolve(scene, shapes=list(map(clamped, scene.shapes)), labels=labels)


def _is_badge(label: Label) -> bool:
    """A blank label keeps the room for one."""
    return label.seat is not None or not label.text
