"""Moving a scene's parts about, and finding those that must move together."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

import attrs

from parlour import Label, Place, Scene, Shape
from parlour_art.geometry import Point, Rect

Part = TypeVar("Part", Place, Label)
Warp = Callable[[float, float], Point]


class Upright(NamedTuple):
    """`notes` are the labels that belonged to no place. They are for a line above the table."""

    scene: Scene
    notes: Sequence[str] = ()


def moved(part: Part, warp: Warp) -> Part:
    x, y = warp(part.x, part.y)
    return attrs.evolve(part, x=round(x, 4), y=round(y, 4))


def redrawn(shape: Shape, warp: Warp) -> Shape:
    return attrs.evolve(shape, points=[warp(*point) for point in shape.points])


def shift(across: float, down: float) -> Warp:
    return lambda x, y: (x + across, y + down)


def warped(scene: Scene, warp: Warp) -> Scene:
    return attrs.evolve(
        scene,
        places=[moved(place, warp) for place in scene.places],
        shapes=[redrawn(shape, warp) for shape in scene.shapes],
        labels=[moved(label, warp) for label in scene.labels],
    )


def box_of(shape: Shape) -> Rect:
    return Rect.enclosing(Rect(x, y, 0, 0) for x, y in shape.points)


def corners(rect: Rect) -> list[Label]:
    """Blank labels that keep the table at least that large."""
    return [Label("", rect.x, rect.y, size=0), Label("", rect.right, rect.bottom, size=0)]


def touching(rects: Iterable[Rect], gap: float) -> list[list[int]]:
    """Their indices, in groups that lie within the gap of one another."""
    groups: list[tuple[list[int], list[Rect]]] = []
    for index, rect in enumerate(rects):
        near, own = rect.inset(-gap), ([index], [rect])
        for group in [g for g in groups if any(_meet(near, other) for other in g[1])]:
            groups.remove(group)
            own = (group[0] + own[0], group[1] + own[1])
        groups.append(own)
    return [indices for indices, _ in groups]


def _meet(one: Rect, other: Rect) -> bool:
    across = one.x < other.right and other.x < one.right
    return across and one.y < other.bottom and other.y < one.bottom
