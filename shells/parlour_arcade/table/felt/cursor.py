"""The keyboard's cursor on the table."""

import math

from parlour.shell import Picker
from parlour_art.geometry import Point, towards
from parlour_art.scenery.layout import Layout, is_there, reach


class Cursor:
    def __init__(self) -> None:
        self.pick = ""
        self._spot: Point | None = None  # where that was, in table units

    def step(self, layout: Layout, picker: Picker, key: str) -> None:
        """Go to a neighbour with an arrow, or round the possible picks with Tab."""
        options, here = _in_order(layout, picker), _handle(layout, self.pick)
        if key.endswith("tab") or here is None or _only_buttons(layout, options):
            step = -1 if key == "shift+tab" or (here and key in ("left", "up")) else 1
            at = options.index(self.pick) if self.pick in options else min(0, -step)
            self._rest(layout, options[(at + step) % len(options)] if options else self.pick)
            return
        free = (p for p in layout.scene.places if is_there(p) and not layout.covering(p))
        stops = [*options, *(p.id for p in free if p.stacked or not p.pieces)]
        handles = {pick: handle for pick in stops if (handle := _handle(layout, pick))}
        handles = {pick: _abreast(layout, pick, at, here, key) for pick, at in handles.items()}
        self._rest(layout, towards(key, here, handles) or self.pick)

    def settle(self, layout: Layout, picker: Picker) -> None:
        """Move off a card that has gone, or off a table with nothing to pick."""
        options = _in_order(layout, picker)
        if not options or self.pick in options:
            return
        if _only_buttons(layout, options):
            self._rest(layout, options[0])
        elif self._spot and not layout.find(self.pick):
            was = layout.point(self._spot)
            self._rest(
                layout, min(options, key=lambda p: math.dist(was, _handle(layout, p) or was))
            )

    def _rest(self, layout: Layout, pick: str) -> None:
        handle = _handle(layout, pick)
        self.pick, self._spot = pick, handle and layout.spot(handle)


def _in_order(layout: Layout, picker: Picker) -> list[str]:
    """The possible picks in the scene's order, and so a hand's from left to right."""
    found = {pick: layout.find(pick) for pick in picker.options()}
    order = {place.id: number for number, place in enumerate(layout.scene.places)}
    on_table = {pick: (order[at[0].id], at[1]) for pick, at in found.items() if at}
    buttons = {button.id for button in layout.scene.buttons}.difference(on_table)
    return [*sorted(on_table, key=on_table.__getitem__), *filter(buttons.__contains__, found)]


def _handle(layout: Layout, pick: str) -> Point | None:
    """Where a pick is, for the arrows. A button with no spot is in the bar, at the right."""
    for number, button in enumerate(() if layout.find(pick) else layout.scene.buttons):
        if button.id == pick:
            in_bar = layout.bounds.right + 2 * number, layout.area.bottom + 30
            return layout.point(button.at) if button.at else in_bar
    return layout.handle(pick)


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
