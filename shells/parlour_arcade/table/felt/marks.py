"""What is drawn over and under the pieces: targets, previews, hints and refusals."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import attrs

from parlour import Piece, Place, Refusal, Scene
from parlour.shell import Advice, Changes, Picker, Wish
from parlour.shell.words import counted, say
from parlour_arcade.table.felt.pointer import Pointer
from parlour_art import icons, paint
from parlour_art.geometry import Point, Rect
from parlour_art.scenery.layout import is_hand, is_stack
from parlour_art.scenery.traces import DANGER, Traces, on_board

_ADVICE, _GUESS = "#39b7ff", "#ffa02e"
BETTER = "#1fa855"
GRADE_COLOURS = {"?!": "#3d9bd6", "?": "#e08f00", "??": "#e5484d"}  # by a fault's sign
_TICK = "M8 54 L22 40 L40 58 L78 16 L93 30 L40 88 Z"
_CHOSEN, _CURSOR, _PREMOVE = "#1673ff", "#fdfbf4", "#9a6bff"


@attrs.frozen
class Hover:
    """What picking the place under the pointer would do, or why it would not."""

    changes: Changes | None = None
    refusal: Refusal | None = None

    @property
    def words(self) -> str:
        removed = [piece for _, piece in on_board(self.changes.removed)] if self.changes else []
        if removed and self.changes and self.changes.arrived:
            if len(removed) == 1:
                return say("This takes the {piece}", piece=removed[0].name)
            return counted(len(removed), "This takes 1 piece", "This takes {count} pieces")
        return self.refusal.reason if self.refusal else ""


def hinted(picker: Picker, advice: Advice | None) -> tuple[str, ...]:
    """The picks of the move that a hint points to."""
    return (
        picker.gesture(advice.move) if advice and advice.wish is Wish.HINT and advice.move else ()
    )


def hover_over(picker: Picker, scene: Scene, place: Place | None) -> Hover:
    if place is None or place.shape == "card":
        return Hover()
    if picker.move_after(place.id):
        return Hover(changes=picker.preview(place.id))
    if scene.held and not place.pieces and place.id not in picker.options():
        return Hover(refusal=picker.objection(*picker.picks, place.id))
    return Hover()


class Marks(Traces):
    raised: Mapping[str, Point] = {}  # where a hand's cards are, if they stand proud of it

    def refusal(self, refusal: Refusal | None, *, cards: bool) -> None:
        """Squares are washed beneath their counters, and cards framed above."""
        for name in dict.fromkeys(refusal.marks if refusal else ()):
            place = self.layout.places.get(name)
            if place and cards and place.shape == "card":
                whole = range(len(place.pieces)) if is_hand(place) and place.pieces else [-1]
                rect = Rect.enclosing(self._outline(place, index) for index in whole)
                self.painter.frame(place, rect, self.theme.warning)
            elif place and not cards and place.shape != "card":
                self.painter.tint(place, DANGER, 0.35)

    def preview(self, changes: Changes | None) -> None:
        for place, piece in on_board(changes.arrived if changes else ()):
            self.painter.piece(piece, self._landing(self._now(place), piece), 0.4)
        for place, _ in on_board(changes.removed if changes else ()):
            self.painter.tint(self._now(place), DANGER, 0.6)
            size = self.layout.unit * 0.62
            self.painter.canvas.icon(icons.CROSS, self._centre(place), size, "#ffffff")

    def selection(self, pointer: Pointer) -> None:
        for pick in pointer.picker.chosen:
            if (found := self.layout.find(pick)) and found[0].shape != "card":
                self._frame(pick, _ADVICE)
        lifted = pointer.lifted(self.layout)
        if lifted is None:
            return
        place, indices = lifted
        if not pointer.dragging:
            run = Rect.enclosing(self.layout.outline(place, index) for index in indices)
            if place.shape == "card":
                self.painter.canvas.panel(run, paint.faded(_CHOSEN, 0.3), self.layout.unit * 0.08)
                self.painter.frame(place, run.inset(-2), _CHOSEN)
            self.painter.frame(place, run, _CHOSEN if place.shape == "card" else _ADVICE)
        for pick in pointer.picker.options():
            found = self.layout.find(pick)
            if found and is_stack(found[0]):
                self.painter.ring(self._landing(found[0], place.pieces[indices[0]]), _ADVICE, 0.8)
            elif found:
                self.painter.tint(found[0], self.theme.highlight, 0.3)
                self._frame(pick, self.theme.highlight if found[0].shape == "card" else _ADVICE)

    def advice(self, picks: Sequence[str], guess: bool, several: bool) -> None:
        self.pointing(picks, _GUESS if guess else _ADVICE, several)

    def pointing(self, picks: Sequence[str], colour: str, several: bool = False) -> None:
        """Frames round a move's picks, and arrows between them unless they are a choice."""
        for pick in picks:
            self._frame(pick, colour)
        handles = [handle for pick in picks if (handle := self.layout.handle(pick))]
        for start, end in () if several else pairwise(handles):
            self._arrow(complex(*start), complex(*end), colour)

    def premove(self, picks: Sequence[str]) -> None:
        for pick in picks:
            self._frame(pick, _PREMOVE)
        for start, end in pairwise(filter(None, map(self.layout.handle, picks))):
            self._arrow(complex(*start), complex(*end), _PREMOVE)

    def badge(self, pick: str, colour: str, sign: str = "") -> None:
        """On the corner of a pick. With no sign it is a tick."""
        if found := self.layout.find(pick):
            rect, canvas = self._showing(*found), self.painter.canvas
            size = min(max(self.layout.unit * 0.42, 17), 28)
            disc = Rect.around((rect.right - size * 0.2, rect.y + size * 0.2), size, size)
            canvas.panel(disc.inset(-1.5), "#ffffff", size)
            canvas.panel(disc, colour, size)
            if sign:
                canvas.text(sign, disc, size * 0.6, "#ffffff", "bold", "centre")
            else:
                canvas.icon(_TICK, disc.centre, size * 0.62, "#ffffff")

    def goals(self, star: str, reach: Sequence[str]) -> None:
        """Where a lesson's piece could go, and where it should."""
        for name in reach:
            if name != star and (spot := self.layout.handle(name)):
                dot = Rect.around(spot, self.layout.unit * 0.24, self.layout.unit * 0.24)
                self.painter.canvas.panel(dot, paint.faded(BETTER, 0.8), dot.width)
        if star and (spot := self.layout.handle(star)):
            self.painter.canvas.icon(icons.STAR, spot, self.layout.unit * 0.78, "#5a3d00")
            self.painter.canvas.icon(icons.STAR, spot, self.layout.unit * 0.64, "#ffc61a")

    def example(self, picks: Sequence[str], refusal: Refusal | None) -> None:
        """A move in a lesson, or an attempt that is crossed out."""
        self.refusal(refusal, cards=False)
        colour = DANGER if refusal else _ADVICE
        handles = [handle for pick in picks if (handle := self.layout.handle(pick))]
        for pick in picks:
            self._frame(pick, colour)
        for start, end in pairwise(handles if len(picks) == len(handles) else ()):
            self._arrow(complex(*start), complex(*end), colour)
        if refusal and handles:
            self.painter.canvas.icon(icons.CROSS, handles[-1], self.layout.unit * 0.6, DANGER)

    def trail(self, changes: Changes) -> None:
        """An arrow along the way that a piece has just come."""
        origins = {piece.id: place for place, piece in changes.left}
        ways = {(origins[p.id].id, to.id) for to, p in changes.arrived if p.id in origins}
        for ends in ways if len(ways) < 3 else ():
            start, end = map(self.layout.handle, ends)
            if start and end:
                self._arrow(complex(*start), complex(*end), _ADVICE)

    def cursor(self, pick: str) -> None:
        """It is drawn over the pieces."""
        if (found := self.layout.find(pick)) is None:
            return
        (place, index), canvas = found, self.painter.canvas
        rect = self._showing(place, index) if place.shape == "card" else self._outline(place, index)
        canvas.panel(rect.inset(-6), "#14213d", 12, line=7)  # one of the two shows on any colour
        canvas.panel(rect.inset(-4), _CURSOR, 10, line=3)

    def held(self, piece: Piece | None, point: Point) -> None:
        """It is small, and to one side, so that it hides nothing and is not taken for placed."""
        if piece:
            aside = self.layout.unit * 0.2 + 12
            self.painter.piece(piece, (point[0] + aside, point[1] + aside), 0.85, (0.45, 0.45))

    def _frame(self, pick: str, colour: str, grow: float = 0) -> None:
        if found := self.layout.find(pick):
            self.painter.frame(found[0], self._showing(*found).inset(-grow), colour)

    def _showing(self, place: Place, index: int) -> Rect:
        """A piece and those that go with it. In a hand it stops short of the next card."""
        rect = self._outline(place, index)
        if place.stacked:
            return Rect.enclosing([rect, self.layout.outline(place)])
        if (
            is_hand(place)
            and place.fan in ("across", "right")
            and -1 < index < len(place.pieces) - 1
        ):
            return rect._replace(width=self.layout.outline(place, index + 1).x - rect.x)
        return rect

    def _outline(self, place: Place, index: int) -> Rect:
        rect = self.layout.outline(place, index)
        spot = self.raised.get(place.pieces[index].id) if place.pieces else None
        return Rect.around(self.layout.point(spot), rect.width, rect.height) if spot else rect

    def _arrow(self, start: complex, end: complex, colour: str) -> None:
        length = abs(end - start)
        if length > 1:
            along, width = (end - start) / length, max(2.5, self.layout.unit * 0.045)
            head = length - 5 * width
            half = [width * 1j, head + width * 1j, head + 3 * width * 1j]
            outline = [*half, length, *(point.conjugate() for point in reversed(half))]
            points = [start + along * point for point in outline]
            self.painter.surfaces.polygon(
                [(p.real, p.imag) for p in points], paint.faded(colour, 0.9)
            )

    def _landing(self, place: Place, piece: Piece) -> Point:
        """A counter goes on top of a stack of its own kind, and in the place of any other."""
        if is_stack(place) and place.pieces and place.pieces[-1].seat == piece.seat:
            place = attrs.evolve(place, pieces=[*place.pieces, piece])
        return self.layout.outline(place).centre
