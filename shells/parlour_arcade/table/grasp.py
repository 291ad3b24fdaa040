"""What the player holds and points at. Clicks, drags and keys all become picks here."""

import math
from collections.abc import Callable
from typing import NamedTuple

import attrs

from parlour import Piece, Place, Refusal, Scene
from parlour.shell import CARD_HEIGHT, Advice, Picker, Wish
from parlour_art.geometry import Point, Rect, towards
from parlour_art.scenery.layout import Layout, is_hand, is_there, reach, spots

_DOUBLE_CLICK = 0.4
_DRAG_STARTS = 5
_SECOND_CLICK = 1.2  # seconds in which a click on a sent card is taken to name its target


class _Click(NamedTuple):
    """One that made a move by itself. A habit of clicking twice must not make another."""

    point: Point
    when: float
    sent: str = ""  # the piece's id


@attrs.define
class _Grip:
    start: Point  # in table units, so that it outlasts a resize
    now: Point
    lets_go: bool  # a click on what is already lifted puts it down
    dragging: bool = False


def _abreast(layout: Layout, pick: str, handle: Point, here: Point, arrow: str) -> Point:
    """Across fanned piles the cursor goes to the next, however much longer or shorter it is."""
    found, sideways = layout.find(pick), arrow in ("left", "right")
    if found is None or found[0].fan not in (("up", "down") if sideways else ("left", "right")):
        return handle
    (x, y), room = handle, layout.rect(reach(found[0]))
    if not room.contains((x, here[1]) if sideways else (here[0], y)):
        return handle
    # A little of the distance is kept, to choose among one pile's cards.
    return (x, here[1] + (y - here[1]) / 100) if sideways else (here[0] + (x - here[0]) / 100, y)


def _only_buttons(layout: Layout, picks: list[str]) -> bool:
    return bool(picks) and not any(map(layout.find, picks))


class Grasp:
    def __init__(self, picker: Picker, scene: Scene, play: Callable[[str], None]) -> None:
        self.picker, self.scene, self._play = picker, scene, play
        self.refusal: Refusal | None = None
        self.cursor = ""  # the pick that the keyboard is on
        self.cursor_spot: Point | None = None  # where that was, in table units
        self.spent_click = _Click((0, 0), -math.inf)
        self._grip: _Grip | None = None
        self._last_press = ("", -math.inf)

    @property
    def tool(self) -> Piece | None:
        return next((tool for tool in self.scene.tools if tool.id in self.picker.picks[:1]), None)

    @property
    def dragging(self) -> bool:
        return self._grip is not None and self._grip.dragging

    def lifted(self, layout: Layout) -> tuple[Place, range] | None:
        """The place from which pieces are lifted, and their indices."""
        picks = () if self.picker.chosen else self.picker.picks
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
        if self._grip and self._grip.dragging:
            dx += self._grip.now[0] - self._grip.start[0]
            dy += self._grip.now[1] - self._grip.start[1]
        homes = spots(place)
        return {place.pieces[i].id: (homes[i][0] + dx, homes[i][1] + dy) for i in indices}

    def playable(self) -> dict[str, Point]:
        """A loose hand's playable cards stand a little proud of the rest, and chosen ones more."""
        return {
            piece.id: (x, y - (0.42 if piece.pick in self.picker.chosen else 0.12))
            for place in self.scene.places
            if is_hand(place)
            for piece, (x, y) in zip(place.pieces, spots(place), strict=True)
            if piece.pick in self.picker.options(())
        }

    def hinted(self, advice: Advice | None) -> tuple[str, ...]:
        """The picks of the move that a hint points to."""
        hint = advice.move if advice and advice.wish is Wish.HINT else None
        return self.picker.gesture(hint) if hint else ()

    def pick_at(self, layout: Layout, point: Point) -> str:
        place, piece = layout.hit(point)
        for raised, (x, y) in self.playable().items() if piece is None else ():
            if Rect.around((x, y), 1, CARD_HEIGHT).contains(layout.spot(point)):
                place, piece = next(
                    (at, p) for at in self.scene.places for p in at.pieces if p.id == raised
                )
        if place is None:
            return ""
        if piece is None and is_hand(place) and place.id not in self.picker.options():
            return ""  # the felt on which a longer hand would lie
        own = piece.pick if piece else ""
        wants_place = self.picker.picks and place.id in self.picker.options()
        return place.id if not own or (wants_place and own not in self.picker.options()) else own

    def press(self, layout: Layout, point: Point, now: float) -> None:
        where, when, sent = self.spent_click
        if now - when < _DOUBLE_CLICK and math.dist(point, where) <= _DRAG_STARTS:
            return
        pick, self._grip = self.pick_at(layout, point), None
        (last, then), self._last_press = self._last_press, (pick, now)
        holding = self.lifted(layout) is not None and pick == self.picker.picks[-1]
        place = layout.hit(point)[0]
        if now - when < _SECOND_CLICK and place and any(p.id == sent for p in place.pieces):
            self.spent_click, self._last_press = _Click(point, -math.inf), ("", -math.inf)
            if pick != place.id and self.picker.lift(pick) is None:  # it may still be dragged
                self._grip = _Grip(layout.spot(point), layout.spot(point), lets_go=True)
        elif not pick:
            self.refusal = None
            if not (self.tool or self.picker.chosen):
                self.put_down()
        elif holding and pick == last and now - then < _DOUBLE_CLICK:
            self.send_on(pick)
        else:
            if not holding:
                if (move := self.picker.move_after(pick)) and move != self.picker.drawing:
                    self.spent_click = _Click(point, now)
                self.offer(layout, pick)
            if self.lifted(layout):
                self._grip = _Grip(layout.spot(point), layout.spot(point), lets_go=holding)

    def move(self, layout: Layout, point: Point) -> None:
        if grip := self._grip:
            grip.now = layout.spot(point)
            grip.dragging |= math.dist(grip.start, grip.now) * layout.unit > _DRAG_STARTS

    def release(self, layout: Layout, point: Point, one_click: bool) -> None:
        self.move(layout, point)
        target = self.drop_target(layout, point) if self.dragging else ""
        grip, self._grip = self._grip, None
        if grip is None:
            return
        if target:
            self._pick(target)
        elif grip.dragging or grip.lets_go:
            self.put_down()
        elif move := self.picker.only_move() or (one_click and self._best_move(layout)):
            lifted = self.lifted(layout)
            sent = lifted[0].pieces[lifted[1][0]].id if lifted else ""
            self.spent_click = _Click(point, self._last_press[1], sent)
            self._play(move)
        if grip.dragging:
            self._last_press = ("", -math.inf)

    def drop_target(self, layout: Layout, point: Point) -> str:
        """The place that the dragged pieces would be dropped on, or nothing for their own."""
        lifted = self.lifted(layout)
        if lifted is None:
            return ""
        source, options = lifted[0], self.picker.options()
        under = layout.hit(point)[0]
        if under and under.id in (source.id, self.picker.picks[-1]) and under.id not in options:
            return ""
        if under and (under.id in options or under.shape != "card"):
            return under.id
        # A card is dropped where its body is, not only where the pointer is.
        spot = next(iter(self.held(layout).values()))
        body = Rect.around(spot, 1, CARD_HEIGHT)
        others = (p for p in layout.scene.places if p != source and is_there(p))
        covered = {p.id: reach(p).overlap(body).area for p in others}
        touched = sorted(
            (i for i in covered if covered[i] > body.area / 5), key=covered.__getitem__
        )
        legal = [i for i in touched if i in options]
        return (legal or ([under.id] if under else touched) or [""])[-1]

    def offer(self, layout: Layout, pick: str) -> None:
        """Take a click or a key's pick: go on with the move, begin another, or refuse."""
        picker, found = self.picker, layout.find(pick)
        self.refusal = None
        if self.tool and found is None:
            picker.picks = ()
        liftable = bool(found and found[0].pieces and found[0].pieces[found[1]].pick)
        if pick in picker.options() or picker.chosen or self.tool or not (picker.picks or liftable):
            self._pick(pick)
        elif not picker.picks:
            self.refusal = picker.lift(pick)
        elif pick == picker.picks[-1]:
            self.put_down()
        else:
            lifted = self.lifted(layout)
            same_pile = lifted is not None and found is not None and lifted[0] == found[0]
            self._pick(found[0].id if found else pick)
            refusal = self.refusal
            if same_pile or pick in picker.options():
                self.offer(layout, pick)
                # Perhaps they meant it as a target, so the reason stays unless it plainly was not.
                if picker.picks and not same_pile and found and found[0].shape == "card":
                    self.refusal = refusal

    def enter(self, layout: Layout) -> None:
        """Take the pick that the keyboard is on. If it is on none, show the cursor."""
        if not self.cursor:
            self.step(layout, "tab")
            return
        self.offer(layout, self.cursor)
        if move := self.picker.only_move():
            self._play(move)
        elif self.picker.picks:
            self._settle(layout)

    def send_on(self, pick: str) -> None:
        self.put_down()
        if move := self.picker.best(pick):
            self._play(move)
        elif self.picker.options((pick,)):
            self.picker.picks = (pick,)  # only the player can choose
        else:
            self.refusal = self.picker.objection(pick) or self.picker.objection(pick, pick)

    def next_tool(self) -> None:
        """Swap what is in hand for the next tool, and after the last for no tool."""
        tools = [tool.id for tool in self.scene.tools]
        index = tools.index(self.tool.id) + 1 if self.tool else 0
        self.put_down()
        self.picker.picks = tuple(tools[index : index + 1])

    def put_down(self) -> None:
        self.picker.picks, self._grip = (), None

    def let_go(self) -> None:
        if self._grip:
            self.put_down()

    def step(self, layout: Layout, key: str) -> None:
        """Move the cursor: to a neighbour with an arrow, or round the possible picks with Tab."""
        options, here = self._round(layout), self._handle(layout, self.cursor)
        if key.endswith("tab") or here is None or _only_buttons(layout, options):
            step = -1 if key == "shift+tab" or (here and key in ("left", "up")) else 1
            at = options.index(self.cursor) if self.cursor in options else min(0, -step)
            self._rest(layout, options[(at + step) % len(options)] if options else self.cursor)
            return
        free = (p for p in layout.scene.places if is_there(p) and not layout.covering(p))
        stops = [*options, *(p.id for p in free if p.stacked or not p.pieces)]
        handles = {pick: handle for pick in stops if (handle := self._handle(layout, pick))}
        handles = {pick: _abreast(layout, pick, at, here, key) for pick, at in handles.items()}
        self._rest(layout, towards(key, here, handles) or self.cursor)

    def follow(self, old: "Grasp", layout: Layout) -> None:
        """Go on from the grasp of the position before."""
        self.cursor, self.cursor_spot = old.cursor, old.cursor_spot
        self.spent_click = old.spent_click
        self._settle(layout)

    def _settle(self, layout: Layout) -> None:
        """Move the cursor off a card that has gone, or off a table with nothing to pick."""
        options = self._round(layout)
        if not options or self.cursor in options:
            return
        if _only_buttons(layout, options):
            self._rest(layout, options[0])
        elif self.cursor_spot and not layout.find(self.cursor):
            was = layout.point(self.cursor_spot)
            away = {pick: math.dist(was, self._handle(layout, pick) or was) for pick in options}
            self._rest(layout, min(away, key=away.__getitem__))

    def _rest(self, layout: Layout, pick: str) -> None:
        handle = self._handle(layout, pick)
        self.cursor, self.cursor_spot = pick, handle and layout.spot(handle)

    def _round(self, layout: Layout) -> list[str]:
        """The possible picks in the scene's order, and so a hand's from left to right."""
        found = {pick: layout.find(pick) for pick in self.picker.options()}
        order = {place.id: number for number, place in enumerate(layout.scene.places)}
        on_table = {pick: (order[at[0].id], at[1]) for pick, at in found.items() if at}
        buttons = [pick for pick in found if pick not in on_table and self._is_button(pick)]
        return [*sorted(on_table, key=on_table.__getitem__), *buttons]

    def _handle(self, layout: Layout, pick: str) -> Point | None:
        """Where a pick is, for the arrows. A button with no spot is in the bar, at the right."""
        for number, button in enumerate(() if layout.find(pick) else self.scene.buttons):
            if button.id == pick:
                in_bar = layout.bounds.right + 2 * number, layout.area.bottom + 30
                return layout.point(button.at) if button.at else in_bar
        return layout.handle(pick)

    def _best_move(self, layout: Layout) -> str | None:
        picks, lifted = self.picker.picks, self.lifted(layout)
        if not (lifted and len(picks) == 1 and lifted[0].shape == "card" and self.refusal is None):
            return None
        # Where a click on an open stock may begin a pair, it must not draw.
        return None if (move := self.picker.best(picks[0])) == self.picker.drawing else move

    def _is_button(self, pick: str) -> bool:
        return any(button.id == pick for button in self.scene.buttons)

    def _pick(self, pick: str) -> None:
        result = self.picker.pick(pick)
        self.refusal = result if isinstance(result, Refusal) else None
        if isinstance(result, str):
            self._play(result)
        elif result and not (self.tool or self.picker.chosen):
            self.put_down()
