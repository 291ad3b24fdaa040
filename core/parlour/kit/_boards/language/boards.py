"""Every kind of board as a graph: cells with columns and rows, and rays between them."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase

from parlour.kit._boards.language.phrases import BOARDS, parse
from parlour.kit._language.description import Description, Flaw
from parlour.kit.grids import DIAGONAL, ORTHOGONAL, Direction, Grid, Line, Square

MOST_CELLS, WIDEST = 625, 25
Spot = tuple[int, int]  # a column and a row
_HEXAGONAL = {0: ORTHOGONAL + DIAGONAL, 1: (*ORTHOGONAL, (-1, 1), (1, -1))}
_HEXAGONAL[-1] = (*ORTHOGONAL, (1, 1), (-1, -1))


class Graph(Grid):
    """Some of a rectangle's cells. With `links`, only those lines join them.

    Hexagons `lean`: each row is half a cell to the right of the one below, or with -1 to the left.
    """

    def __init__(
        self,
        spots: Collection[Spot],
        size: Spot,
        *,
        lean: int = 0,
        links: Sequence[Sequence[Spot]] = (),
        letters: str = ascii_lowercase,
        lines: str = "every line",
        shortest_diagonal: int = 1,
        downwards: bool = False,
    ) -> None:
        (self.width, self.height), self.lean, self.letters = size, lean, letters
        self._kinds_of_line, self._shortest, self._downwards = lines, shortest_diagonal, downwards
        ordered = sorted(spots, key=lambda spot: spot[::-1])
        self._at = {spot: Square(index, *spot) for index, spot in enumerate(ordered)}
        self.squares = tuple(self._at.values())
        for square in self.squares:
            square.name = f"{letters[square.column]}{square.row + 1}"
        self._named = {square.name: square for square in self.squares}
        pairs = [pair for link in links for pair in pairwise(link) if set(pair) <= self._at.keys()]
        self.links = [(self._at[a], self._at[b]) for a, b in pairs]
        both_ways = [*self.links, *(pair[::-1] for pair in self.links)]
        self._next = {(a, heading(a, b)): b for a, b in both_ways}
        linked = dict.fromkeys(direction for _, direction in self._next)
        self.directions = tuple(linked) or _HEXAGONAL[lean]

    def at(self, column: int, row: int) -> Square | None:
        return self._at.get((column, row))

    def centre(self, column: float, row: float) -> tuple[float, float]:
        height = row if self._downwards else self.height - 1 - row
        return column + self.lean * row / 2, height * (math.sqrt(3) / 2 if self.lean else 1)

    def ray(self, square: Square, direction: Direction) -> tuple[Square, ...]:
        return tuple(walk(self, square, direction))

    def beyond(self, square: Square, direction: Direction) -> Square | None:
        if self.links:
            return self._next.get((square, direction))
        return self.at(square.column + direction[0], square.row + direction[1])

    def neighbours(self, square: Square) -> tuple[Square, ...]:
        return self._neighbours[square]

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        said = self._kinds_of_line
        slanting = [d for d in self.directions if d[0] and d[1] > 0]
        found = [*self.rows] if said == "every line" or "rows" in said else []
        found += self.columns if said == "every line" or "columns" in said else ()
        # On hexagons a column leans, and its mirror image is as good a column.
        if said in ("every line", "diagonals") or (self.lean and "columns" in said):
            along = (line for d in slanting for line in self._lines_along(d))
            found += [line for line in along if self.lean or len(line) >= self._shortest]
        return tuple(found)

    @cached_property
    def _neighbours(self) -> list[tuple[Square, ...]]:
        near = ([self.beyond(square, d) for d in self.directions] for square in self.squares)
        return [tuple(filter(None, each)) for each in near]

    def _lines_along(self, direction: Direction) -> tuple[Line, ...]:
        back = (-direction[0], -direction[1])
        starts = [square for square in self.squares if not self.beyond(square, back)]
        lines = [Line((start, *self.ray(start, direction))) for start in starts]
        return tuple(line for line in lines if len(line) > 1 or not self.links)


def heading(start: Square, end: Square) -> Direction:
    across, up = end.column - start.column, end.row - start.row
    steps = math.gcd(across, up) or 1
    return across // steps, up // steps


def beyond(grid: Grid, square: Square, direction: Direction) -> Square | None:
    if isinstance(grid, Graph):
        return grid.beyond(square, direction)
    return grid.at(square.column + direction[0], square.row + direction[1])


def walk(grid: Grid, square: Square, direction: Direction) -> Iterable[Square]:
    """Any grid's ray, in any direction at all."""
    while following := beyond(grid, square, direction):
        yield (square := following)


def lean_of(grid: Grid) -> int:
    return round(2 * (grid.centre(0, 1)[0] - grid.centre(0, 0)[0]))


def whole_board(words: Description, only: Collection[Spot] | None = None) -> Graph:
    """The board that the words make, or `only` those of its cells."""
    form, numbers, *_ = parse(words["board"], BOARDS)
    name, side = form.partition(",")[0], numbers[0]
    size = (side, numbers[1]) if "by" in form else _size(name, side)
    if not (min(size) >= 1 and max(size) <= WIDEST and size != (1, 1)):
        raise Flaw(
            "a board has at least two cells, and is at most {most} across", "board", most=WIDEST
        )
    letters = ascii_lowercase.replace("i", "") if words["look.skips_i"] else ascii_lowercase
    spots = [(column, row) for row in range(size[1]) for column in range(size[0])]
    links = _own_links(words, letters, size) or _links(form, size)
    spots = [spot for spot in spots if _is_inside(form, side, *spot)]
    spots = list({spot for link in links for spot in link}) or spots
    by, lines = set(words["captures.by"]), words["lines"]
    if lines == "auto":
        is_straight = not links and by & {"enclosing", "flanking", "leads", "mills"}
        lines = "rows and columns" if is_straight else "every line"
    lean = -1 if form == "hexagons, # a side" else int(name in ("hexagons", "triangle", "star"))
    return Graph(
        spots if only is None else only,
        size,
        lean=lean,
        links=links,
        letters=letters,
        lines=lines,
        shortest_diagonal=words["shortest_diagonal"],
        downwards=words["look.first_row"] == "top",
    )


def _size(name: str, side: int) -> Spot:
    across = {"hexagons": 2 * side - 1, "star": 4 * side + 1, "morris": 2 * side + 1}.get(
        name, side
    )
    return across, 2 if name == "pits" else across


def _is_inside(form: str, side: int, column: int, row: int) -> bool:
    if form == "hexagons, # a side":
        return abs(column - row) < side
    if form.startswith("star"):
        axes = (column - 2 * side, row - 2 * side, 4 * side - column - row)
        return min(axes) >= -side or max(axes) <= side
    return column + row < side or not form.startswith("triangle")


def _links(form: str, size: Spot) -> list[list[Spot]]:
    (width, height), middle = size, size[0] // 2
    if form.startswith("track"):
        right, top = width - 1, height - 1
        return [through([(0, 0), (0, top), (right, top), (right, 0), (0, 0)])]
    if form.startswith("alquerque"):
        strong = [(c, r) for c in range(width) for r in range(height) if (c + r) % 2 == 0]
        links = [[(c, r), (c + a, r + 1)] for c, r in strong for a in (-1, 1)]
        links = [link for link in links if 0 <= link[1][0] < width and link[1][1] < height]
        links += [[(c, r) for c in range(width)] for r in range(height)]
        return links + [[(c, r) for r in range(height)] for c in range(width)]
    if not form.startswith("morris"):
        return []
    around = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0)]
    rings = [[(middle + a * n, middle + b * n) for a, b in around] for n in range(1, middle + 1)]
    spokes = range(0, 8, 1 if form.endswith("diagonals") else 2)
    return rings + [[ring[spoke] for ring in rings] for spoke in spokes]


def _own_links(words: Description, letters: str, size: Spot) -> list[list[Spot]]:
    links = [spots_in(link, letters) for link in words["cells.links"]]
    for link, said in zip(links, words["cells.links"], strict=True):
        if len(set(link)) < 2 or not all(0 <= c < size[0] and 0 <= r < size[1] for c, r in link):
            raise Flaw("{line} must join points of the board", "cells.links", "board", line=said)
    return links


def spots_in(text: str, letters: str) -> list[Spot]:
    names = text.lower().replace(",", " ").split()
    return [
        (letters.find(name[0]), int(name[1:]) - 1 if name[1:].isdigit() else -1) for name in names
    ]


def through(corners: Sequence[Spot]) -> list[Spot]:
    """Every spot on the straight lines from one corner to the next."""
    spots = list(corners[:1])
    for (column, row), (to_column, to_row) in pairwise(corners):
        steps = math.gcd(to_column - column, to_row - row)
        for step in range(1, steps + 1):
            spots.append(
                (
                    column + (to_column - column) * step // steps,
                    row + (to_row - row) * step // steps,
                )
            )
    return spots
