"""A patience's piles as columns that fan downwards, beneath rows of its other piles."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise

import attrs

from parlour import Place, Scene
from parlour.shell import CARD_HEIGHT
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import reach
from parlour_art.upright.parts import Upright, corners, moved, shift, warped

_ACROSS, _DOWN = 1.06, CARD_HEIGHT + 0.14
_FEWEST, _MOST = 6, 10  # columns in a row
_TALL = 1.65  # the height of a phone's table, in widths
_SHOWING = 1.0  # of a card in a formation
_LEAST_ROOM = 2.2  # the page lengthens the last row's, to the foot of the screen


def has_columns(scene: Scene) -> bool:
    """Whether it is only piles of cards, some fanned, whose neighbours mean nothing."""
    are_piles = all(p.shape == "card" and p.stacked and p.seat is None for p in scene.places)
    are_tied = any(p.covered_by or (p.in_formation and _is_long(p)) for p in scene.places)
    return are_piles and not (are_tied or scene.shapes) and len(_columns(scene)) > 2


def in_columns(scene: Scene) -> Upright:
    columns = _columns(scene)
    rest = [place for place in scene.places if place not in columns]
    rows, across = _best_grid(columns, rest)
    each, places = math.ceil(len(columns) / rows), _above(rest, across)
    top = max((reach(place).bottom for place in places), default=0) + 0.25 + CARD_HEIGHT / 2
    pitch = max((_TALL * across * _ACROSS - top) / rows, _DOWN + 0.8)
    room = _LEAST_ROOM if rows == 1 else pitch - _DOWN
    for index, pile in enumerate(columns):
        x, y = (index % each + (across - each) / 2) * _ACROSS, top + index // each * pitch
        places.append(attrs.evolve(pile, x=x, y=y, fan="down", room=room, tightest=0))
    placed = {place.id: attrs.evolve(place, legend="") for place in places}
    frame = Rect(-0.55, -0.95, (across - 1) * _ACROSS + 1.1, 1)
    laid = attrs.evolve(scene, places=[placed[p.id] for p in scene.places], labels=corners(frame))
    return Upright(laid, [label.text for label in scene.labels if label.text])


def loosened(scene: Scene) -> Scene:
    """In a formation, more shows of each card that another lies on."""
    places = {place.id: place for place in scene.places}
    drops = [abs(places[i].y - p.y) for p in scene.places for i in p.covered_by if i in places]
    by = max(1, min(1.8, _SHOWING / (max(drops, default=0) or _SHOWING)))
    return scene if scene.shapes else warped(scene, lambda x, y: (x, y * by))


def _is_long(place: Place) -> bool:
    return place.fan in ("up", "down", "left", "right") and place.shows is None


def _columns(scene: Scene) -> list[Place]:
    """Beside piles that fan downwards, one that fans sideways is a waste or a reserve."""
    long = [place for place in scene.places if _is_long(place)]
    upright = [place for place in long if place.fan in ("up", "down")]
    return sorted(upright, key=lambda p: (p.y, p.x)) if 2 * len(upright) > len(long) else long


def _best_grid(columns: Sequence[Place], rest: Sequence[Place]) -> tuple[int, int]:
    """The rows of columns, and the table's width in columns, that give the largest cards."""
    least = max(_FEWEST, math.ceil(_span(rest) / _ACROSS) if _is_a_figure(rest) else 0)
    if len(columns) <= _MOST:  # which may grow long, and so need all the height
        return 1, max(least, len(columns))
    cards = sum(len(place.pieces) for place in (*columns, *rest))  # which play does not change
    tall = _DOWN + min(1 + 0.42 * cards / len(columns), max(place.room for place in columns))

    def width(grid: tuple[int, int]) -> float:
        above = max((reach(place).bottom for place in _above(rest, grid[1])), default=0) + 1
        return max(grid[1] * _ACROSS, (above + grid[0] * tall) / _TALL)

    counts = range(least, max(least, len(columns)) + 1)
    return min(((math.ceil(len(columns) / across), across) for across in counts), key=width)


def _span(places: Sequence[Place]) -> float:
    return Rect.enclosing(map(reach, places)).width


def _is_a_figure(places: Sequence[Place]) -> bool:
    """Whether those of one kind lie in a shape of their own, such as a clock's face."""
    kinds = ([p for p in places if _kind(p) == kind] for kind in set(map(_kind, places)))
    return any(min(len({p.x for p in each}), len({p.y for p in each})) > 3 for each in kinds)


def _above(places: Sequence[Place], across: int) -> list[Place]:
    """The piles that are not columns, from y = 0."""
    if _is_a_figure(places):
        whole = Rect.enclosing(map(reach, places))
        way = shift((across - 1) * _ACROSS / 2 - whole.centre[0], -whole.y - CARD_HEIGHT / 2)
        return [moved(place, way) for place in places]
    laid = []
    for number, row in enumerate(_rows(places, across)):
        spare = across - sum(map(_slots, row))
        # The spare room parts two kinds of pile, so that a cell is not taken for a foundation.
        breaks = [n for n, (a, b) in enumerate(pairwise(row), 1) if _kind(a) != _kind(b)]
        breaks = breaks if len(row) > 2 else []  # a stock stays by its waste
        slot = 0 if breaks else spare / 2
        for index, place in enumerate(row):
            slot += spare if breaks and index == breaks[-1] else 0
            slots = _slots(place) + (spare if len(row) == 1 and _is_long(place) else 0)
            x = 0 if len(row) == 1 and _is_long(place) else slot * _ACROSS
            room = min(place.room, (slots - 1) * _ACROSS)
            fanned = attrs.evolve(place, fan="right" if place.fan else None, room=room, tightest=0)
            laid.append(attrs.evolve(fanned, x=x, y=number * _DOWN))
            slot += slots
    return laid


def _kind(place: Place) -> str:
    return place.id.rstrip("0123456789")


def _slots(place: Place) -> int:
    return 1 if not place.fan else min(_FEWEST - 1, 1 + math.ceil(place.room / _ACROSS))


def _rows(places: Sequence[Place], across: int) -> list[list[Place]]:
    """Piles of one kind share a row where they can."""
    ordered, rows = sorted(places, key=lambda place: (place.y, place.x)), list[list[Place]]()
    kinds = list(dict.fromkeys(map(_kind, ordered)))
    for _, alike in groupby(sorted(ordered, key=lambda p: kinds.index(_kind(p))), _kind):
        group = list(alike)
        needed = sum(map(_slots, group))
        if rows and sum(map(_slots, rows[-1])) + needed <= across:
            rows[-1] += group
            continue
        most = max(1, across // max(map(_slots, group)))
        each = math.ceil(len(group) / math.ceil(len(group) / most))
        rows += [group[start : start + each] for start in range(0, len(group), each)]
    return rows
