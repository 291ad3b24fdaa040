"""The kernel's tables of a board: neighbours, lines and spans."""

import cmath
from itertools import accumulate, product
from typing import Any

from parlour._search.boards.encoding.records import Oversized, fill
from parlour._search.boards.kernel.data import (
    AGAIN,
    CELLS,
    EDGE,
    HAVEN,
    HOSTILE,
    MOST_LINES,
    NOWHERE,
    OPENING,
    WALL,
    Kernel,
)
from parlour.kit._boards.language.boards import walk
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.effects import swaps_crosswise
from parlour.kit._boards.state import BLOCKED
from parlour.kit.grids import DIAGONAL, ORTHOGONAL, Square

_OTHER = 3  # in a ring, what is neither empty nor a team's


def write_cells(k: Kernel, plan: Plan) -> None:
    grid, words = plan.grid, plan.words
    k.cells, k.board[NOWHERE] = len(grid.squares), WALL
    k.lean = plan.areas.lean
    k.above = k.below = k.ring = k.squares = k.line_cells = k.mirror = NOWHERE

    def at(square: Square, across: int, up: int) -> int:
        found = grid.at(square.column + across, square.row + up)
        return NOWHERE if found is None else found

    for square in grid.squares:
        k.column[square], k.row[square] = square.column, square.row
        k.degree[square] = len(near := plan.neighbours[square])
        fill(k.neighbours[square], near)
        for table, way in ((k.above, (0, 1)), (k.below, (0, -1))):
            table[square] = next(iter(walk(grid, square, way)), NOWHERE)
        k.squares[square] = [
            [at(square, a, 0), at(square, 0, b), at(square, a, b)] for a, b in DIAGONAL
        ]
        k.mirror[square] = at(square, square.row - square.column, square.column - square.row)
    if not swaps_crosswise(plan):
        fill(k.mirror, grid.squares)
    areas = {HOSTILE: "captures.hostile", OPENING: "placing.opening", HAVEN: "race.safe"}
    for trait, key in (areas | {AGAIN: "race.again_at"}).items():
        k.traits[list(plan.areas.of(key))] |= trait
    k.traits[list(plan.areas.edges)] |= EDGE
    # A move names a column by its letter, so of one that is in pieces only the last is used.
    columns = [*{line[0].column: line for line in grid.columns if words["placing.falls"]}.values()]
    k.columns = len(columns)
    fill(k.tops, [column[-1] for column in columns])
    _write_lines(k, plan)
    _write_spans(k, plan)
    _write_rings(k, plan)


def _write_lines(k: Kernel, plan: Plan) -> None:
    cells = [NOWHERE]
    for line in plan.lines:
        for spot, square in enumerate(line, len(cells)):
            if (count := k.spots[square, MOST_LINES]) == MOST_LINES:
                raise Oversized
            k.spots[square, [count, MOST_LINES]] = spot, count + 1
        cells += [*line, NOWHERE]
    fill(k.line_cells, cells)


def row_length(plan: Plan) -> int:
    """Of the row that wins, or that makes a mill; or 0."""
    wins = (ending for seat in plan.seats for ending in plan.endings("ends.win", seat))
    mill = plan.words["captures.mill"] if "mills" in plan.by else 0
    return next((each.numbers[0] for each in wins if each.form.endswith("in a row")), mill)


def _write_spans(k: Kernel, plan: Plan) -> None:
    """Whole lines where leads count, and then every stretch of a line that could be a row."""
    spans: list[Any] = list(plan.lines) if "leads" in plan.by else []
    k.lines, length = len(spans), row_length(plan)
    stretches = (line[n : n + length] for line in plan.lines for n in range(len(line) - length + 1))
    blocked = {square for square in plan.grid.squares if plan.start[square] == BLOCKED}
    spans += filter(blocked.isdisjoint, stretches) if length else ()
    through: list[list[int]] = [[] for _ in plan.start]
    for number, span in enumerate(spans):
        for square in span:
            through[square].append(number)
    k.spans = len(spans)
    fill(k.span_length, [len({*span} - blocked) for span in spans])
    fill(k.span_sum, [sum(span) for span in spans])
    fill(k.first_span, [0, *accumulate(map(len, through))])
    fill(k.spans_through, [number for each in through for number in each])
    for number, line in enumerate(spans[: min(k.lines, len(k.span_bits))]):
        bits = sum(1 << square for square in line).to_bytes(CELLS // 8, "little")
        k.span_bits[number] = memoryview(bits).cast("q")


def ring_ways(plan: Plan) -> list[tuple[int, int]]:
    """The directions round a cell, anticlockwise."""
    ways = plan.grid.directions if plan.areas.lean else (*ORTHOGONAL, *DIAGONAL)
    return sorted(ways, key=lambda way: cmath.phase(plan.areas.point(way)) % cmath.tau)


def _write_rings(k: Kernel, plan: Plan) -> None:
    """Beyond a side that only one team must reach, a ring sees a piece of that team's."""
    grid, ways = plan.grid, ring_ways(plan)
    is_drawn = bool(getattr(grid, "links", None) or plan.skipped)
    k.is_hexagonal = (
        plan.areas.lean and not is_drawn and plan.words["lines"] in ("auto", "every line")
    )
    k.has_rings = not is_drawn and len(ways) == (6 if k.is_hexagonal else 8) and k.teams == 2
    goals = [
        [area for each in plan.endings("ends.win", seat) for area in each.areas]
        for seat in range(2)
    ]
    for square, (index, (across, up)) in product(grid.squares, enumerate(ways[:8])):
        column, row = square.column + across, square.row + up
        if (other := grid.at(column, row)) is not None:
            k.ring[square, index] = other
            continue
        beside = {grid.at(column + a, row + b) for a, b in ways} - {None}
        teams = [team for team in range(2) if any(beside <= area for area in goals[team])]
        k.rim[square] |= (1 + teams[0] if len(teams) == 1 else _OTHER) << 2 * index
