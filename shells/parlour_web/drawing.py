"""A frame's scene as the page draws it: the window's own painting, with names and picks."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from parlour import Domino, Label, Piece, Place, Scene, Theme, Token
from parlour.shell import Frame, Sheet, panel_of
from parlour.shell.words import Language, filled, joined, say
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout, face_in, is_there, reach, spots
from parlour_art.scenery.painter import Painter, counter_picture
from parlour_art.scenery.traces import Traces
from parlour_web.recording_canvas import UNIT, Bitmap, Mark, RecordingCanvas, brief
from parlour_web.wire import array_of, encoded, object_of

Data = dict[str, Any]
_REMEMBERED = 3000  # places and labels


class Drawing(NamedTuple):
    json: bytes
    art: dict[str, Bitmap]


class Board(NamedTuple):
    """What lies on the table, whoever is looking."""

    parts: dict[str, bytes]
    art: dict[str, Bitmap]


class SceneRecorder:
    """It serves one seating in one language, and draws again only what changes."""

    def __init__(
        self, theme: Theme, language: Language, tokens: Sequence[Token], names: Sequence[str]
    ) -> None:
        self._theme, self._language, self._tokens, self._names = theme, language, tokens, names
        self._drawn: dict[Hashable, Drawing] = {}
        self._boards: list[tuple[object, Board]] = []  # the latest, which seats often share

    def scene(self, frame: Frame, options: Sequence[str]) -> Drawing:
        scene, (canvas, painter) = frame.scene, self._easel(frame.scene)
        board, traces = self._board(scene), Traces(painter)
        traces.recent_moves(frame)
        if frame.legal:
            traces.barred(set(options))
        beneath = canvas.taken()
        traces.pinned()
        traces.winning_line()
        above, said = canvas.taken(), canvas.legible
        buttons = [(b.id, b.name, b.piece, False) for b in scene.buttons]
        buttons += [(tool.id, tool.name, tool, True) for tool in scene.tools]
        rest = {
            "beneath": beneath,
            "above": above,
            "prompt": said(scene.prompt),
            "scores": [{"value": s.value, "words": said(str(s))} for s in scene.scores],
            "buttons": [
                {
                    "id": pick,
                    "name": said(name),
                    "marks": _alone(painter, canvas, piece),
                    "tool": tool,
                }
                for pick, name, piece, tool in buttons
            ],
        }
        rest["captured"] = [
            {"seat": piece.seat, "marks": _alone(painter, canvas, piece)}
            for piece in frame.captured
        ]
        rest["panel"] = [
            {"picks": [button.id for button in row.buttons], "dial": row.is_dial}
            for row in panel_of(scene)
        ]
        json = object_of(rest, counters=self._counters.json, **board.parts)
        return Drawing(json, board.art | canvas.art | self._counters.art)

    def sheet(self, sheet: Sheet, art: dict[str, Bitmap]) -> Data:
        """The pictures that it needs are added to `art`."""
        canvas, painter = self._easel(Scene())
        said = canvas.legible
        rows = [
            {"who": said(row.who), "words": said(row.words), "points": row.points}
            | {
                "pieces": [
                    {"name": said(p.name), "marks": _alone(painter, canvas, p)} for p in row.pieces
                ]
            }
            for row in sheet.rows
        ]
        art |= canvas.art
        return {"title": said(sheet.title), "rows": rows, "totals": said(sheet.totals)}

    @cached_property
    def _counters(self) -> Drawing:
        canvas = RecordingCanvas(self._theme, self._language)
        return Drawing(encoded([_counter(canvas, token) for token in self._tokens]), canvas.art)

    def _board(self, scene: Scene) -> Board:
        lying = scene.places, scene.shapes, scene.labels, scene.turned
        if known := next((drawn for key, drawn in self._boards if key == lying), None):
            return known
        if len(self._drawn) > _REMEMBERED:
            self._drawn.clear()
        canvas, painter = self._easel(scene)
        for shape in scene.shapes:
            painter.shape(shape)
        data = {"unit": UNIT, "bounds": brief(painter.layout.bounds), "shapes": canvas.taken()}
        labels = [self._label(label, painter.layout) for label in scene.labels]
        places = [self._place(place, painter.layout) for place in scene.places]
        for each in (*labels, *places):
            canvas.art |= each.art
        parts = {key: encoded(value) for key, value in data.items()}
        parts["labels"] = array_of(label.json for label in labels)
        parts["places"] = array_of(place.json for place in places)
        self._boards = [(lying, Board(parts, canvas.art)), *self._boards[:3]]
        return self._boards[0][1]

    def _label(self, label: Label, layout: Layout) -> Drawing:
        key = label, bool(layout.scene.shapes)  # its ink suits what it is written on
        if known := self._drawn.get(key):
            return known
        canvas = RecordingCanvas(self._theme, self._language)
        Painter(canvas, layout, self._tokens).label(label)
        owner = "" if label.seat is None else self._names[label.seat]
        meaning = canvas.legible(filled(label.meaning, name=owner)) if label.meaning else ""
        at = brief(layout.point((label.x, label.y)))
        data = {"marks": canvas.taken(), "meaning": meaning, "at": at}
        self._drawn[key] = drawn = Drawing(encoded(data), canvas.art)
        return drawn

    def _place(self, place: Place, layout: Layout) -> Drawing:
        key = place, layout.scene.turned  # which way its wedges point
        if known := self._drawn.get(key):
            return known
        canvas = RecordingCanvas(self._theme, self._language)
        painter, name = Painter(canvas, layout, self._tokens), place.name
        painter.place(place, self._names)
        marks = canvas.taken()
        if place.pieces:
            painter.count(place)
        count, centres = canvas.taken(), [layout.point(spot) for spot in spots(place)]
        if place.seat is not None:
            name = say("{name}'s {thing}", name=self._names[place.seat], thing=name)
        pieces = []
        for piece, centre, over in zip(
            place.pieces, centres, [*centres[2:], None, None], strict=False
        ):
            if centre != over:  # or shadows would add up
                painter.piece(piece, (0, 0), mirrored=place.fan == "left", width=place.width)
            pieces.append(self._piece(piece, canvas) | {"at": brief(centre)})
        data = {
            "id": place.id,
            "name": canvas.legible(joined(", ", [name, place.caption])),
            "shape": place.shape,
            "seat": place.seat,
            "stacked": place.stacked,
            "fan": place.fan,
            "apart": isinstance(face_in(place), Domino),  # since no corner tells its pips
            "there": is_there(place),
            "reach": brief(layout.rect(reach(place))),
            "top": brief(layout.outline(place)),
            "marks": marks,
            "count": count,
            "pieces": pieces,
        }
        self._drawn[key] = drawn = Drawing(encoded(data), canvas.art)
        return drawn

    def _piece(self, piece: Piece, canvas: RecordingCanvas) -> Data:
        name = piece.name
        if piece.seat is not None:
            name = say("{name}'s {thing}", name=self._names[piece.seat], thing=name)
        data = {"id": piece.id, "code": piece.code, "name": canvas.legible(name)}
        return data | {"pick": piece.pick, "seat": piece.seat, "marks": canvas.taken()}

    def _easel(self, scene: Scene) -> tuple[RecordingCanvas, Painter]:
        canvas = RecordingCanvas(self._theme, self._language)
        layout = Layout(scene, Rect(0, 0, 0, 0), canvas.scale, UNIT)
        return canvas, Painter(canvas, layout, self._tokens)


def _alone(painter: Painter, canvas: RecordingCanvas, piece: Piece | None) -> list[Mark]:
    if piece:
        painter.piece(piece, (0, 0))
    return canvas.taken()


def _counter(canvas: RecordingCanvas, token: Token) -> Data:
    canvas.put(counter_picture(canvas, token, UNIT * 0.8), (0, 0))
    return {"name": canvas.legible(token.name), "colour": token.colour, "marks": canvas.taken()}
