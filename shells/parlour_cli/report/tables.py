"""Tables as SVG, from the window's own painting."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from parlour import Scene, Session, Theme
from parlour.shell import tokens_of
from parlour.shell.words import Language, counted, joined, say
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout, reach
from parlour_art.scenery.motion import Motion
from parlour_art.scenery.painter import Painter
from parlour_cli.report.markup import Markup, tag
from parlour_web.recording_canvas import UNIT, Mark, RecordingCanvas

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_HEAT = "#d7301f"


@attrs.frozen
class Drawing:
    box: Rect
    marks: Sequence[Markup]

    @property
    def view_box(self) -> str:
        return " ".join(f"{length:.0f}" for length in self.box)


class Easel:
    """It draws any number of tables, which share one copy of each picture."""

    def __init__(self, language: Language | None = None) -> None:
        self._canvas = RecordingCanvas(Theme(""), language or Language())

    def draw(self, session: Session, scene: Scene, lit: Sequence[str] = ()) -> Drawing:
        painter, motion = self._painter(session, scene), Motion()
        motion.aim(scene)
        motion.finish()
        painter.board([say("Player {number}", number=n + 1) for n in range(session.game.players)])
        painter.actors(motion.in_order())
        for place in (place for place in scene.places if place.id in lit):
            painter.frame(place, painter.layout.outline(place), self._canvas.theme.accent)
        marks = self._canvas.taken()
        # Small labels are drawn larger than the layout allows for.
        box = Rect.enclosing(
            [painter.layout.bounds, *(_extent(m) for m in marks if m[0] == "text")]
        )
        return Drawing(box.inset(-UNIT / 4), list(map(_element, marks)))

    def heat_map(self, session: Session, counts: Mapping[str, int]) -> Drawing:
        """The bare board, with a spot on each place whose area is its count."""
        scene = session.scene(0)
        bare = [attrs.evolve(place, pieces=(), caption="") for place in scene.places]
        labels = [label for label in scene.labels if label.seat is None]
        scene = attrs.evolve(scene, places=bare, labels=labels)
        drawn, most = self.draw(session, scene), max(counts.values())
        layout, spots = self._painter(session, scene).layout, []
        for place in (place for place in bare if counts.get(place.id)):
            (x, y), count = layout.rect(reach(place)).centre, counts[place.id]
            name = joined(": ", [place.name, counted(count, "1 move", "{count} moves")])
            look = {"fill": _HEAT, "fill_opacity": 0.35 + 0.6 * count / most, "stroke": "#fff8"}
            title = tag("title", self._canvas.legible(name))
            radius = UNIT * 0.46 * (count / most) ** 0.5
            spots.append(tag("circle", title, cx=x, cy=y, r=radius, **look))
        return Drawing(drawn.box, [*drawn.marks, *spots])

    def svg(self, drawing: Drawing, label: str, *more: Markup, **attributes: object) -> Markup:
        return tag(
            "svg",
            *more,
            *drawing.marks,
            xmlns="http://www.w3.org/2000/svg" if more else None,  # one that stands alone needs it
            viewBox=drawing.view_box,
            role="img",
            aria_label=self._canvas.legible(label),
            style=f"background: {self._canvas.theme.table}; border-radius: 8px; max-width: 100%",
            font_family="system-ui, sans-serif",
            font_weight=600,
            **attributes,
        )

    def pictures(self) -> Markup:
        """All that have been used. Each is a unit square, for `use` to stretch."""
        images = (
            tag(
                "image",
                id=f"art-{name}",
                href=f"data:image/webp;base64,{b64encode(art.webp).decode()}",
                width=1,
                height=1,
                preserveAspectRatio="none",
            )
            for name, art in self._canvas.art.items()
        )
        return tag("defs", *images)

    def _painter(self, session: Session, scene: Scene) -> Painter:
        layout = Layout(scene, Rect(0, 0, 0, 0), self._canvas.scale, UNIT)
        return Painter(self._canvas, layout, tokens_of(session.game))


def table_of(session: Session) -> str:
    """What the seat to move sees, as one picture that stands alone, with a line beneath it."""
    easel, scene, outcome = Easel(), session.scene(), session.outcome
    drawn = easel.draw(session, scene, scene.lit)
    turn = say("Player {number} to move", number=(session.to_move or 0) + 1)
    status = joined(" · ", [outcome.reason if outcome else turn, *scene.scores])
    box, size = drawn.box, min(14.0, drawn.box.width * 1.7 / len(status))
    words = _element(
        ["text", Theme("").on_table, (box.centre[0], box.bottom + 6), size, "centre", status]
    )
    whole = Drawing(box._replace(height=box.height + 24), [*drawn.marks, words])
    width = round(min(640, 480 * box.width / whole.box.height))
    return str.__str__(easel.svg(whole, session.listing.title, easel.pictures(), width=width))


def _extent(mark: Any) -> Rect:
    _, _, (x, y), size, align, text = mark
    width = 0.6 * size * len(text)
    return Rect(x - width * list(_ANCHORS).index(align) / 2, y - size / 2, width, size)


def _element(mark: Mark) -> Markup:
    given: Any = mark
    match given:
        case ["art", name, (x, y, width, height), opacity]:
            matrix = f"matrix({width} 0 0 {height} {x} {y})"
            return tag(
                "use",
                href=f"#art-{name}",
                transform=matrix,
                opacity=None if opacity == 1 else opacity,
            )
        case ["panel", colour, rect, radius, line]:
            x, y, width, height = Rect(*rect).inset(line / 2)
            paint = (
                {"fill": "none", "stroke": colour, "stroke_width": line}
                if line
                else {"fill": colour}
            )
            return tag("rect", x=x, y=y, width=width, height=height, rx=radius, **paint)
        case ["polygon", colour, points]:
            return tag("polygon", fill=colour, points=" ".join(f"{x},{y}" for x, y in points))
    _, colour, (x, y), size, align, text = given
    place = {"x": x, "y": y, "text_anchor": _ANCHORS[align], "dominant_baseline": "central"}
    return tag("text", text, fill=colour, font_size=size, **place)
