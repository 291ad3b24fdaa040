"""Where the pointer is on the table, and where what it holds is drawn."""

import math
from collections.abc import Callable

from parlour import Place
from parlour.shell import CARD_HEIGHT, Picker, Selection
from parlour_art.geometry import Point, Rect
from parlour_art.scenery.layout import Layout, is_hand, is_there, reach, spots

_DRAG_STARTS = 5  # pixels


class Pointer:
    """It finds the picks that events are on. The `selection` decides what they mean."""

    selection: Selection

    def __init__(
        self, play: Callable[[str | None], None], rearrange: Callable[[str, str], None]
    ) -> None:
        self._play, self._rearrange = play, rearrange
        self._pressed: Point = (math.inf, math.inf)
        self._drag: tuple[Point, Point] | None = None  # in table units, so as to outlast a resize
        self._has_moved = False

    @property
    def picker(self) -> Picker:
        return self.selection.picker

    @property
    def dragging(self) -> bool:
        return self._has_moved and self.selection.is_gripping

    def press(self, layout: Layout, point: Point, when: float, pick: str = "") -> None:
        """With a `pick` it is on a button."""
        same_spot, self._pressed = math.dist(point, self._pressed) <= _DRAG_STARTS, point
        self._drag, self._has_moved = (layout.spot(point), layout.spot(point)), False
        self._play(self.selection.press(pick or self._pick_at(layout, point), when, same_spot))

    def move(self, layout: Layout, point: Point) -> None:
        if self._drag:
            self._drag = self._drag[0], layout.spot(point)
            self._has_moved |= math.dist(*self._drag) * layout.unit > _DRAG_STARTS

    def release(self, layout: Layout, point: Point) -> None:
        self.move(layout, point)
        target = self._drop_target(layout, point) if self.dragging else None
        self._drag, self._has_moved = None, False
        hand = layout.find(carried := self.selection.carried)
        if hand and target == hand[0].id:
            x, held = layout.spot(point)[0], zip(hand[0].pieces, spots(hand[0]), strict=True)
            # Of a card in a fan it is the left edge that shows.
            onto = [piece for piece, spot in held if spot[0] - 0.5 <= x] or hand[0].pieces[:1]
            self.selection.put_back()
            self._rearrange(carried, onto[-1].pick)
            return
        self._play(self.selection.release() if target is None else self.selection.drop(target))

    def lifted(self, layout: Layout) -> tuple[Place, range] | None:
        """The place from which pieces are lifted, and their indices."""
        picks = () if self.picker.chosen else self.picker.picks
        picks = (self.selection.carried,) if self.dragging and self.selection.carried else picks
        found = layout.find(picks[0]) if picks else None
        if found is None or not found[0].pieces:
            return None
        place, first = found[0], found[1] % len(found[0].pieces)
        return place, range(first, len(place.pieces) if place.stacked else first + 1)

    def held(self, layout: Layout) -> dict[str, Point]:
        """Where the lifted pieces are, if not at home: dragged, or part way along a route."""
        lifted = self.lifted(layout)
        if lifted is None:
            return {}
        place, indices = lifted
        dx = dy = 0.0
        if len(self.picker.picks) > 1 and (reached := layout.places.get(self.picker.picks[-1])):
            dx, dy = reached.x - place.x, reached.y - place.y
        if self._drag and self.dragging:
            dx += self._drag[1][0] - self._drag[0][0]
            dy += self._drag[1][1] - self._drag[0][1]
        homes = spots(place)
        return {place.pieces[i].id: (homes[i][0] + dx, homes[i][1] + dy) for i in indices}

    def playable(self, layout: Layout) -> dict[str, Point]:
        """A loose hand's playable cards stand a little proud of the rest, and chosen ones more."""
        return {
            piece.id: (x, y - (0.42 if piece.pick in self.picker.chosen else 0.12))
            for place in layout.scene.places
            if is_hand(place)
            for piece, (x, y) in zip(place.pieces, spots(place), strict=True)
            if piece.pick in self.picker.options(())
        }

    def _pick_at(self, layout: Layout, point: Point) -> str:
        place, piece = layout.hit(point)
        for raised, spot in self.playable(layout).items() if piece is None else ():
            if Rect.around(spot, 1, CARD_HEIGHT).contains(layout.spot(point)):
                piece = next(p for at in layout.scene.places for p in at.pieces if p.id == raised)
        return (piece and piece.pick) or (place.id if place else "")

    def _drop_target(self, layout: Layout, point: Point) -> str:
        lifted, under, options = self.lifted(layout), layout.hit(point)[0], self.picker.options()
        if lifted is None:
            return ""
        source = lifted[0]
        if under and (under.id in (source.id, *options) or under.shape != "card"):
            return under.id
        # A card is dropped where its body is, not only where the pointer is.
        body = Rect.around(next(iter(self.held(layout).values())), 1, CARD_HEIGHT)
        others = (p for p in layout.scene.places if p != source and is_there(p))
        covered = {p.id: reach(p).overlap(body).area for p in others}
        touched = sorted(
            (i for i in covered if covered[i] > body.area / 5), key=covered.__getitem__
        )
        legal = [i for i in touched if i in options]
        return (legal or ([under.id] if under else touched) or [""])[-1]
