"""What a position itself leaves on the table: the last moves, a winning line and barred squares."""

from collections.abc import Collection, Iterable

from parlour import Die, Picture, Piece, Place, Stone
from parlour.shell import Frame
from parlour_art import icons, paint
from parlour_art.geometry import Point
from parlour_art.scenery.painter import Painter

DANGER = "#e0392b"


class Traces:
    def __init__(self, painter: Painter) -> None:
        self.painter, self.layout, self.theme = painter, painter.layout, painter.theme

    def recent_moves(self, frame: Frame) -> None:
        """Each is marked in its maker's colour, until the viewer has moved."""
        events = [event for event in frame.events if event.seat != frame.seat] or frame.events
        several = len({event.seat for event in events}) > 1
        for event in events:
            changes, own = event.changes, self.painter.tokens[event.seat].colour
            for place, _ in on_board((*changes.left, *changes.arrived)):
                if not place.fan:
                    self.painter.tint(self._now(place), self.theme.highlight, 0.68)
            for place, piece in on_board(changes.arrived):
                is_tile = isinstance(piece.face, Picture) and piece.face.shape == "square"
                if is_tile and not piece.pick:
                    # The tile hides its place's tint, so the mark must stand out beyond it.
                    rim = self.layout.outline(self._now(place)).inset(-self.layout.unit * 0.07)
                    self.painter.canvas.panel(rim, self.theme.highlight, self.layout.unit * 0.1)
                is_round = piece.face is None or isinstance(piece.face, Stone)
                if is_round and place.fan != "scatter" and piece in self._now(place).pieces:
                    ink = (
                        self.theme.highlight if place.fan else own if several else self.theme.black
                    )
                    self.painter.ring(self._centre(place), ink, 0.96)
            for place, piece in on_board(changes.removed):
                if not self._now(place).pieces:
                    self.painter.piece(piece, self._centre(place), 0.3, (0.7, 0.7))
                    self.painter.ring(self._centre(place), paint.faded(DANGER, 0.7), 0.72)

    def winning_line(self) -> None:
        """All else on the board is dimmed."""
        lit = self.layout.scene.lit
        for place in self.layout.scene.places if lit else ():
            if place.id in lit:
                self.painter.ring(self._centre(place), "#ffffff", 0.9)
                self.painter.ring(self._centre(place), self.theme.highlight, 1.0)
            elif place.pieces:
                self.painter.tint(place, "#000000", 0.35)

    def barred(self, options: Collection[str]) -> None:
        """Cross the empty squares that the held counter may not go on, or ring the few it may."""
        if not self.layout.scene.held:
            return
        empty = [place for place in self.layout.scene.places if not place.pieces]
        allowed = [place for place in empty if place.id in options]
        barred = [place for place in empty if place.id not in options]
        ink, size = paint.faded(self.theme.board, 0.3), self.layout.unit * 0.2
        if len(allowed) < len(barred):
            for centre in map(self._centre, allowed):
                self.painter.ring(centre, paint.faded(self.theme.board, 0.6), 0.4)
        else:
            for centre in map(self._centre, barred):
                self.painter.canvas.icon(icons.CROSS, centre, size, ink)

    def pinned(self) -> None:
        """Shade a card that is covered by piles which do not lie on it."""
        outline = self.layout.outline
        for place in self.layout.scene.places:
            over = self.layout.covering(place) if place.pieces else []
            if over and not any(outline(other, 0).overlap(outline(place)).area for other in over):
                self.painter.tint(place, "#000000", 0.3)

    def _now(self, place: Place) -> Place:
        return self.layout.places.get(place.id, place)

    def _centre(self, place: Place) -> Point:
        return self.layout.outline(self._now(place)).centre


def on_board(pieces: Iterable[tuple[Place, Piece]]) -> list[tuple[Place, Piece]]:
    standing = ((at, piece) for at, piece in pieces if at.shape != "card" and not at.vanishes)
    return [(at, piece) for at, piece in standing if not isinstance(piece.face, Die)]
