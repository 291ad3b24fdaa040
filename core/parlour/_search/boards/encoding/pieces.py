"""The kernel's tables of pieces: what each is, and its ways from every cell."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from parlour._search.boards.encoding.records import Oversized, fill
from parlour._search.boards.kernel.data import (
    APPROACH,
    EMPTY,
    ENDLESS,
    FILLED,
    FUSSY,
    GUARDED,
    IN_STOPS,
    JUMPING,
    KEEPS,
    LOUD,
    NOBODY,
    ODD,
    PASSED,
    PLACED,
    PROMOTES,
    QUIET,
    SAFE,
    SHARP,
    STRANDED,
    VACANT,
    WALL,
    WITHDRAWAL,
    Kernel,
)
from parlour._search.boards.kernel.rules.conditions import LIKE_A_KING, LIKE_A_KNIGHT, ON_ONE_COLOUR
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.language.ways import JUMPING as JUMPING_MANNERS, Manner
from parlour.kit._boards.rules.castling import keeps_colour
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import BLOCKED, SWORD
from parlour.kit.grids import Square

_PROMOTIONS = ("forced", "optional", "on the way", "forced, even on leaving")
_BY_LINE = APPROACH | WITHDRAWAL
PASSING_CELLS = 32  # the first of `ray_cells`, which are kept for a position that is set up


def number_of(plan: Plan, code: int | None) -> int:
    return EMPTY if code is None else 1 + code % len(plan.types)


def write_pieces(k: Kernel, rules: PieceRules) -> None:
    plan, count = rules.plan, len(rules.types)
    made = {target.code for each in plan.types for target in each.promotions}
    kings = (plan.types[code] for code in rules.castling.kings)
    # Its table of castlings has room for one king a side.
    if count >= WALL or any(
        t.supply or t.code in made or plan.start.count(t.code) > 1 for t in kings
    ):
        raise Oversized
    k.pieces, k.owned, k.sword_piece = count, plan.owned, number_of(plan, SWORD)
    k.owner, k.owner[EMPTY], k.uses[: count + 1, EMPTY] = NOBODY, VACANT, QUIET | SHARP
    every = slice(1, count + 1)
    k.rivals[: plan.players, every], k.friends[: plan.players, every] = plan.rivals, plan.friends
    k.uses[every, every] = np.array(rules.steps.prey) * LOUD
    k.screens[every, every], k.same[every, every] = rules.steps.screens, np.eye(count)
    fill(k.royals, [number_of(plan, code) for codes in rules.check.royals for code in codes])
    for seat, stock in enumerate(rules.placing.stock):
        fill(k.stock[seat], [number_of(plan, each.code) for each in stock])
    values = sorted({each.value for each in plan.types})
    k.value_rank[: count + 1] = [len(values) + 1, *(values.index(t.value) + 1 for t in plan.types)]
    for number, piece in enumerate(plan.types, 1):
        _write_piece(k, plan, number, piece)
    _Ways(k, plan).write()


def _write_piece(k: Kernel, plan: Plan, n: int, piece: PieceType) -> None:
    seat, ways = piece.seat, {p.way.parsed.form.removesuffix(" DIRECTIONS") for p in piece.patterns}
    team = NOBODY if seat is None else plan.team[seat]
    k.owner[n], k.colour[n] = NOBODY if seat is None else seat, min(team + 1, 3)
    k.units[n] = 0 if piece.code == BLOCKED else 1 << 6 * team | 1 << FILLED
    k.was[n], k.supply[n] = number_of(plan, piece.was), min(piece.supply, ENDLESS)
    k.value[n], k.at_start[n] = piece.value, plan.start.count(piece.code)
    k.royal[n], k.apart[n], k.jumps[n] = piece.royal, piece["apart"], piece.jumps
    k.drops_mate[n], k.survives[n] = piece["drops_mate"], piece["survives_blasts"]
    k.passes_by[n], k.counts_army[n] = bool(piece.passed_in), piece.counts_army
    k.per_file[n] = 0 if piece["per_file"] == "unlimited" else piece["per_file"]
    k.promotion[n] = _PROMOTIONS.index(piece["promotion"])
    k.to_lost[n] = piece["promotes_to"] == "a lost piece"
    fill(k.promotions[n], [number_of(plan, each.code) for each in piece.promotions])
    if piece["shoots"] != "nothing":
        k.shoots[n] = number_of(plan, plan.code(piece["shoots"], seat))
    k.mating[n] = (ways == {"like a king"}) * LIKE_A_KING * piece.royal
    k.mating[n] |= (ways == {"like a knight"}) * LIKE_A_KNIGHT
    k.mating[n] |= keeps_colour(plan, piece.code) * ON_ONE_COLOUR
    if seat is not None:
        k.kind[n] = kind = plan.kinds.index(piece.kind)
        k.at_first[seat, kind] += int(k.at_start[n]) + k.supply[n]
    marks: dict[int, Iterable[Square]] = {
        KEEPS: piece.keeps_to,
        PLACED: piece.placed_on,
        PROMOTES: piece.promotes_in,
        SAFE: piece.safe_in,
        GUARDED: piece.guarded_in,
        PASSED: piece.passed_in,
        STRANDED: filter(piece.is_stranded, plan.grid.squares if piece.promotions else ()),
    }
    for mark, squares in marks.items():
        k.marks[n, list(squares)] |= mark


def goals_of(plan: Plan, piece: PieceType) -> frozenset[Square]:
    """Where it wins by arriving."""
    wins = plan.endings("ends.win", piece.seat or 0)
    reaching = (e for e in wins if e.form.endswith("AREA") and "connect" not in e.form)
    return frozenset().union(*(e.areas[0] for e in reaching if e.kind in ("", piece.kind)))


class _Ways:
    def __init__(self, k: Kernel, plan: Plan) -> None:
        self._k, self._plan = k, plan
        self._stops: list[int] = []
        self._rays: list[tuple[int, ...]] = []
        self._cells: list[int] = [0] * PASSING_CELLS
        self._aims: list[tuple[int, int, int]] = []

    def write(self) -> None:
        k, plan = self._k, self._plan
        for number, piece in enumerate(plan.types[: plan.owned], 1):
            is_forced = piece["promotion"] != "optional"
            sharp = goals_of(plan, piece) | (piece.promotes_in if is_forced else frozenset())
            begun, firsts = len(self._stops), []
            for square in plan.grid.squares:
                firsts.append((len(self._stops), len(self._rays)))
                self._add(number, piece, square, sharp)
            firsts.append((len(self._stops), len(self._rays)))
            for table, column in zip(
                (k.first_stop, k.first_ray), zip(*firsts, strict=True), strict=True
            ):
                table[number, : len(column)] = column
            k.leaps[number] = max(self._stops[begun:], default=0) < 1 << 16
        fill(k.stops, self._stops)
        fill(k.rays, self._rays)
        fill(k.ray_cells, self._cells)
        pieces, starts, targets = np.array(self._aims, np.int64).reshape(-1, 3).T
        np.bitwise_or.at(k.aims, (targets, starts >> 6, pieces), 1 << (starts & 63))

    def _add(self, number: int, piece: PieceType, square: Square, sharp: Any) -> None:
        k, keeps, is_odd = self._k, piece.keeps_to, False
        ends: list[tuple[int, int]] = []
        for ray in piece.rays(square):
            cells, uses = ray.cells, QUIET * ray.moves | LOUD * ray.takes
            handling = ODD if ray.manner != Manner.PLAIN or ray.down_to else IN_STOPS
            handling = JUMPING if ray.manner in JUMPING_MANNERS and ray.takes else handling
            sizes = len(cells), len(ray.behind), ray.first
            self._rays.append((len(self._cells), ray.down_to, *sizes, ray.manner, uses, handling))
            self._cells += (*cells, *ray.behind)
            is_odd |= handling != IN_STOPS
            k.has_odd_rays[number] |= handling == ODD
            k.overlaps[number] |= ray.manner == Manner.JUMPS
            for index, cell in enumerate(cells):
                here = uses if index >= ray.first and cell in keeps else 0
                if here & LOUD or (ray.takes and handling == JUMPING):
                    self._aims.append((number, square, cell))
                ends += [(cell, use) for use in (QUIET, LOUD) if here & use or handling == JUMPING]
                here |= SHARP if here & QUIET and cell in sharp else 0
                if handling == IN_STOPS:
                    self._stops.append(cell | here << 10 | len(cells) - index - 1 << 16)
        k.overlaps[number] |= len(set(ends)) < len(ends)
        promotes = not piece.promotes_in.isdisjoint([square, *(cell for cell, _ in ends)])
        is_fussy = is_odd or promotes or len(set(ends)) < len(ends)
        k.marks[number, square] |= FUSSY * (is_fussy or k.has_havens or k.by & _BY_LINE != 0)
