"""The bare board of a game of pieces: its cells, lines, marks and coordinates."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import attrs

from parlour._base.phrases import say
from parlour._contract.scene import Label, Outline, Place, Scene, Shape
from parlour.kit._boards.language.boards import Graph
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.wording.cell_names import cell_name, numbers_on
from parlour.kit._language.picture_words import picture_named
from parlour.kit.grids import Square

Point = tuple[float, float]
WOOD, LINE = "#dfb56c", "#4a3216"
_BAIZE, _MARKED, _RIVER = "#2f8a57", "#c9925a", "#b7c9b0"
_FRAME, _FOOT, _HOLE, _WHITE = "#2159c4", "#17408f", "#0e2148", "#ffffff"
_SOCKET = "#b98b47"
_PEN = 0.03


def bare_board(plan: Plan) -> Scene:
    """As the first seat sees it. A grid that is given in Python draws itself."""
    grid = plan.grid
    if not isinstance(grid, Graph):
        places = [grid.place(square) for square in grid.squares]
        shapes = [*pictured(grid.frame(), plan), *_rims(plan)]
        return Scene(places=places, shapes=shapes, labels=grid.labels())
    surface = _Surface(plan, grid)
    if plan.words["placing.falls"] and not grid.lean and not surface.on_points:
        return surface.upright_frame()
    return Scene(places=surface.places(), shapes=surface.shapes(), labels=surface.labels())


def pictured(shapes: Iterable[Shape], plan: Plan, index: int = 0) -> list[Shape]:
    """With the board's picture, if it has one, on that shape."""
    found = list(shapes)
    if found and (picture := picture_named(plan.words["look.picture"])):
        found[index] = attrs.evolve(found[index], picture=picture)
    return found


def turned_round(scene: Scene, plan: Plan) -> Scene:
    """From the far side. On a square board the coordinates keep to their edges."""
    grid = plan.grid
    xs, ys = zip(*(grid.centre(s.column, s.row) for s in grid.squares), strict=True)
    right, bottom = min(xs) + max(xs), min(ys) + max(ys)

    def label(old: Label) -> Label:
        is_inside = min(xs) <= old.x <= max(xs), min(ys) <= old.y <= max(ys)
        x = right - old.x if is_inside[0] or plan.areas.lean else old.x
        return attrs.evolve(
            old, x=x, y=bottom - old.y if is_inside[1] or plan.areas.lean else old.y
        )

    def shape(old: Shape) -> Shape:
        return attrs.evolve(old, points=[(right - x, bottom - y) for x, y in old.points])

    return Scene(
        places=[attrs.evolve(p, x=right - p.x, y=bottom - p.y) for p in scene.places],
        shapes=[shape(each) for each in scene.shapes],
        labels=[label(each) for each in scene.labels],
        turned=True,
    )


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> list[Point]:
    xs, ys = (left + radius, right - radius), (top + radius, bottom - radius)
    centres = [(xs[1], ys[1]), (xs[0], ys[1]), (xs[0], ys[0]), (xs[1], ys[0])]
    return [
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for corner, (x, y) in enumerate(centres)
        for angle in ((corner + part / 8) * math.pi / 2 for part in range(9))
    ]


def box(points: Iterable[Point], margin: float) -> list[Point]:
    xs, ys = zip(*points, strict=True)
    left, top, right, low = min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
    return [(left, low), (right, low), (right, top), (left, top)]


def spot(centre: Point, radius: float, corners: int = 20) -> list[Point]:
    turns = (cmath.rect(radius, math.tau * n / corners) for n in range(corners))
    return [(centre[0] + turn.real, centre[1] + turn.imag) for turn in turns]


class _Surface:
    def __init__(self, plan: Plan, grid: Graph) -> None:
        self._plan, self._grid, self._words, words = plan, grid, plan.words, plan.words
        self.on_points = bool(grid.links) or words["board"].endswith("points")
        self._is_star = words["board"].startswith("star")
        self._style: str = words["look.board"]
        if self._style == "auto":
            is_chequered = (plan.moves_pieces and "flanking" not in plan.by) or "leads" in plan.by
            self._style = "chequered" if is_chequered and not grid.lean else "plain"
            self._style = "wood" if self.on_points or self._is_star else self._style
        self._homes = {s: seat for seat in plan.seats for s in plan.areas.of("look.homes", seat)}
        self._marks = self._marked()
        # Squares and hexagons would hide a picture, so only their outlines are drawn.
        is_tiled = not (self.on_points or self._is_star)
        self._is_clear = is_tiled and picture_named(words["look.picture"]) is not None

    def places(self) -> list[Place]:
        numbers, plan = numbers_on(self._plan), self._plan
        shape: Outline = "circle" if self._is_star else "hexagon" if self._grid.lean else "square"
        return [
            Place(
                square.name,
                *self._centre(square),
                name=cell_name(plan, square),
                shape="point" if self.on_points or self._is_clear else shape,
                colour=self._colour(square),
                legend=str(numbers.get(square, "")),
            )
            for square in self._grid.squares
        ]

    def shapes(self) -> list[Shape]:
        grid, centres = self._grid, list(map(self._centre, self._grid.squares))
        if self._is_star:
            middle = sum(complex(*centre) for centre in centres) / len(centres)
            radius = max(abs(complex(*centre) - middle) for centre in centres)
            frame = [spot((middle.real, middle.imag), radius + more, 72) for more in (1.45, 1.3)]
        elif grid.lean:
            frame = [_outline(self._plan, 1.4)]
        else:
            frame = (
                [box(centres, 1.15), box(centres, 0.62)] if self.on_points else [box(centres, 1.05)]
            )
        ground = {"baize": _BAIZE, "wood": WOOD}.get(self._style, "light")
        shapes = [
            Shape(frame[0], name=say("the board")),
            *(Shape(f, colour=ground) for f in frame[1:]),
        ]
        if self._is_clear:
            shapes.append(Shape(_outline(self._plan, 0.62) if grid.lean else box(centres, 0.5)))
        shapes = [*pictured(shapes, self._plan, -1), *_rims(self._plan)]
        if self._is_clear:
            shapes += self._cell_outlines()
        if self.on_points or self._is_star:
            shapes += [Shape(spot(self._centre(s), 0.49), seat=n) for s, n in self._homes.items()]
        return [*shapes, *self._lines()] if self.on_points else shapes

    def labels(self) -> list[Label]:
        grid, ink = self._grid, LINE if self._is_star else None
        if self._words["notation"] == "shogi":
            files = [Label(str(grid.width - c), c, -0.78) for c in range(grid.width)]
            ranks = (Label(grid.letters[r], grid.width - 0.22, r) for r in range(grid.height))
            return [*files, *ranks]
        gap = 0.85 if self._is_star else 1.2 if grid.lean else 0.88 if self.on_points else 0.78
        lefts = {s.row: s.column * bool(grid.lean) for s in reversed(grid.squares)}
        feet = {s.column: s.row * bool(grid.lean) for s in reversed(grid.squares)}
        labels = [Label(str(r + 1), *grid.centre(c - gap, r), colour=ink) for r, c in lefts.items()]
        for column, row in feet.items():
            if lefts.get(row - 1) == column + 1:  # a row's number is there
                row, way = max(s.row for s in grid.squares if s.column == column), gap
                if lefts.get(row + 1) == column + 1:
                    continue
            else:
                way = -gap
            labels.append(Label(grid.letters[column], *grid.centre(column, row + way), colour=ink))
        return labels

    def upright_frame(self) -> Scene:
        """Discs are dropped into it."""
        grid = self._grid
        left, top, right, low = -0.7, -0.7, grid.width - 0.3, grid.height + 0.05
        return Scene(
            places=[
                Place(s.name, *self._centre(s), shape="circle", colour=_HOLE) for s in grid.squares
            ],
            shapes=pictured(
                [
                    Shape(
                        rounded(left - 0.3, low - 0.3, right + 0.3, low + 0.2, 0.2), colour=_FOOT
                    ),
                    Shape(
                        rounded(left, top, right, low, 0.3), colour=_FRAME, name=say("the frame")
                    ),
                ],
                self._plan,
                -1,
            ),
            labels=[
                Label(grid.letters[c], c, low - 0.31, colour=_WHITE) for c in range(grid.width)
            ],
        )

    def _cell_outlines(self) -> Iterator[Shape]:
        corners = 6 if self._grid.lean else 4
        radius = 0.5 / math.cos(math.pi / corners)
        turns = [cmath.rect(radius, math.tau * (n + 0.5) / corners) for n in range(corners + 1)]
        for x, y in map(self._centre, self._grid.squares):
            yield Shape([(x + t.real, y + t.imag) for t in turns], colour=LINE, pen=_PEN / 2)

    def _centre(self, square: Square) -> Point:
        return self._grid.centre(square.column, square.row)

    def _colour(self, square: Square) -> str:
        if square in self._homes and self._plan.tokens:
            return pale(self._plan.tokens[self._homes[square]].colour)
        if self._is_star:
            return _SOCKET
        if square in self._marks:
            return _MARKED
        if self._style != "chequered":
            return {"baize": _BAIZE, "wood": WOOD}.get(self._style, "light")
        if self._grid.lean:
            return ("light", "dark", "#b8935f")[(square.column - self._grid.lean * square.row) % 3]
        return "dark" if self._plan.areas.is_dark(square) else "light"

    def _marked(self) -> Sequence[Square]:
        """By default: the star points of a Go board, or else the cells that have a rule."""
        plan, grid = self._plan, self._grid
        if self._words["look.marks"] != "auto":
            return sorted({s for seat in plan.seats for s in plan.areas.of("look.marks", seat)})
        if not self.on_points:
            goals = (
                e.areas[0]
                for s in plan.seats
                for e in plan.endings("ends.win", s)
                if e.form.endswith(("es AREA", "reach AREA", "hold AREA"))
            )
            return sorted(
                plan.areas.of("captures.hostile").union(*(g for g in goals if len(g) < 5))
            )
        if grid.links:
            return grid.squares
        if plan.moves_pieces or min(grid.width, grid.height) < 7:
            return ()

        def lines(size: int) -> list[int]:
            edge = 3 if size > 11 else 2
            return [edge, size - 1 - edge, *([size // 2] if size % 2 and size > 15 else [])]

        stars = [grid.at(c, r) for c in lines(grid.width) for r in lines(grid.height)]
        centre = plan.areas.cells("centre", "look.marks")
        return [*filter(None, stars), *(centre if len(centre) == 1 else ())]

    def _lines(self) -> Iterator[Shape]:
        plan, grid, river = self._plan, self._grid, self._words["look.river"]
        bank = grid.height // 2
        if river:
            banks = [grid.centre(0, bank - 1), grid.centre(grid.width - 1, bank)]
            yield Shape(box(banks, 0), colour=_RIVER)
        runs: list[Sequence[Square]] = [*grid.links] or [*grid.rows]
        for column in () if grid.links else grid.columns:
            is_cut = river and 0 < column[0].column < grid.width - 1
            runs += [column[:bank], column[bank:]] if is_cut else [column]
        for seat in plan.seats:
            if area := plan.areas.of("look.crosses", seat):
                corners = box(map(self._centre, area), 0)
                yield from (Shape(corners[n::2], colour=LINE, pen=_PEN) for n in (0, 1))
        for run in filter(None, runs):
            ends = self._centre(run[0]), self._centre(run[-1])
            yield Shape(ends, colour=LINE, pen=_PEN * (1.5 if grid.links else 1))
        yield from (Shape(spot(self._centre(s), 0.1), colour=LINE) for s in self._marks)


def pale(colour: str) -> str:
    paper = (239, 224, 192)
    return (
        "#"
        + bytes(
            (2 * a + 3 * b) // 5 for a, b in zip(bytes.fromhex(colour[1:]), paper, strict=True)
        ).hex()
    )


def _outline(plan: Plan, margin: float) -> list[Point]:
    """A line round the board's corners, that far outside them. Sharp corners are cut off."""
    return [point for pair in _offset_corners(plan, margin, True) for point in pair]


def _offset_corners(plan: Plan, margin: float, is_blunt: bool) -> Iterator[list[Point]]:
    corners = [complex(*plan.grid.centre(s.column, s.row)) for s in plan.areas.corners]
    middle = sum(corners) / len(corners)

    def outwards(one: complex, other: complex) -> complex:
        normal = (other - one) * 1j / abs(other - one)
        return normal if ((one - middle) / normal).real >= 0 else -normal

    for index, corner in enumerate(corners):
        before = outwards(corners[index - 1], corner)
        after = outwards(corner, corners[(index + 1) % len(corners)])
        closeness = 1 + (before / after).real
        found = [corner + margin * (before + after) / max(closeness, 0.2)]
        if is_blunt and closeness < 0.9:
            between = (before + after) / (abs(before + after) or 1)
            reach = margin / (1 + 3 * (before / between).real)
            found = [corner + reach * (each + 3 * between) for each in (before, after)]
        yield [(point.real, point.imag) for point in found]


def _rims(plan: Plan) -> Iterator[Shape]:
    """A band in each seat's colour along the sides that it is to join."""
    joiners = [
        s
        for s in plan.seats
        if any(e.form == "connect your sides" for e in plan.endings("ends.win", s))
    ]
    if not joiners:
        return
    margins = (0.75, 0.1) if plan.areas.lean else (0.62, 0.5)
    outer, inner = ([each[0] for each in _offset_corners(plan, m, False)] for m in margins)
    for side, (start, end) in enumerate(pairwise([*range(len(outer)), 0])):
        for seat in joiners:
            if seat == plan.team[seat] == side % (len(outer) // 2):
                yield Shape([outer[start], outer[end], inner[end], inner[start]], seat=seat)
