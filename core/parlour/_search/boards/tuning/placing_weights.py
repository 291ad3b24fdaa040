"""The default weights of a placing's features, and the parameters over them."""

from functools import cache

import numpy as np

from parlour._search.boards.kernel.data import CELLS, EDGE, EMPTY, ENCLOSING, Kernel
from parlour._search.boards.kernel.search.features import (
    AT_CELL,
    FIGHTING,
    FROM_LAST,
    INTO_LINES,
    INTO_ROWS,
    ODD_MOVES,
    PATTERNS,
    REPLIES,
    UNDER_THREAT,
)
from parlour._search.boards.kernel.search.policy import TWIN
from parlour._search.boards.tuning.parameters import Array, Parameters
from parlour._search.boards.tuning.places import cell_classes, spots_of
from parlour.kit._boards.language.plan import Plan

PLACING = "placing"  # begins the name of each group here
_OWN, _RIVAL, _OTHER = 1, 2, 3
# By the mover's lead and the leader's stake. A capture is seldom urgent, since it bars the line.
_INTO_LINES = [
    [-220, -80, -80, -80],
    [-320, -320, -200, -200],  # it hands the leader a capture
    [-110, 60, 200, 270],  # it parries, if anything is at stake
    [0, 80, 180, 200],  # it threatens
    [-140, 70, 190, 320],  # it captures
    [0, 0, 0, 0],
]


def add_placings(p: Parameters, k: Kernel, plan: Plan) -> None:
    for seat in plan.seats:
        first, spots = AT_CELL + seat * CELLS, abs(np.array(spots_of(plan, seat)))
        if k.by & ENCLOSING:
            p.begin(first, -150 * (k.traits[: k.cells] & EDGE > 0))
        elif k.only_adds:
            p.begin(first, -200 * spots / spots.max())
        for sort, members in cell_classes(plan, seat).items() if not k.only_leads else ():
            p.share(f"{PLACING} on {sort}", first, members, 2, tapers=False)
    p.begin(FROM_LAST, [0, 120, 90, 40])
    p.begin(INTO_ROWS, [0, 2000, 220, 60, 16, 4, 1, 0, 0, 900, 170, 45, 10, 2])
    p.begin(INTO_LINES, [*np.ravel(_INTO_LINES), TWIN])
    p.begin(UNDER_THREAT, [0, -250, -900, -900])
    p.begin(
        FIGHTING,
        [
            [350, 450, 500, 600],
            [250, 400, 500, 600],
            [120, 180, 220, 250],
            [-250, -350, -450, -700],
        ],
    )
    p.begin(ODD_MOVES, [-500, -900, 1000, 700])
    groups = {"distances": (FROM_LAST, 8), "rows": (INTO_ROWS, 17), "lines": (INTO_LINES, 24)}
    groups |= {"below threats": (UNDER_THREAT, 4), "fights": (FIGHTING, 16), "odd": (ODD_MOVES, 3)}
    for name, (first, size) in groups.items():
        p.share(f"{PLACING} by {name}", first, size, 2, tapers=False)
    if k.by_patterns:
        ways = 6 if k.is_hexagonal else 8
        rings, members = _patterns(ways)
        alone, reply = _on_hexagons(rings) if ways == 6 else _on_points(rings, k.by & ENCLOSING)
        for name, first, begun in (("patterns", PATTERNS, alone), ("replies", REPLIES, reply)):
            p.begin(first, begun)
            p.share(f"{PLACING} {name} of {ways}", first, members, 4, tapers=False)


@cache
def _patterns(ways: int) -> tuple[Array, Array]:
    """What each pattern has round its cell, and its class under turning and mirroring."""
    places = 2 * np.arange(ways)
    rings = np.arange(4**ways)[:, None] >> places & 3
    turns = [np.roll(rings, n, 1) for n in range(0, ways, 1 if ways == 6 else 2)]
    turns += [np.roll(each[:, ::-1], 1, 1) for each in turns]
    least = np.min([(each << places).sum(1) for each in turns], 0)
    if ways == 8:  # only a side or a corner of the board has others in its ring
        others = (rings == _OTHER) @ (1 << np.arange(8))
        sides = [(7 << n | 7 >> 8 - n) & 255 for n in (1, 3, 5, 7)]
        least *= np.isin(
            others, [0, *sides, *(a | b for a, b in zip(sides, np.roll(sides, 1), strict=True))]
        )
    return rings, np.unique(least, return_inverse=True)[1]


def _has(rings: Array, *shape: int | None, step: int = 1, first: int = 0) -> Array:
    """Whether a ring has these in a row, either way round. None is anything."""
    found = np.zeros(len(rings), bool)
    for ring in (rings, np.roll(rings[:, ::-1], 1, 1)):
        for start in range(first, rings.shape[1], step):
            wanted = [
                (ring[:, (start + n) % rings.shape[1]] == c)
                for n, c in enumerate(shape)
                if c is not None
            ]
            found |= np.all(wanted, 0)
    return found


def _on_hexagons(rings: Array) -> tuple[Array, Array]:
    """A bridge that is cut into must be saved. A cell beside four alike in a row is of no use."""
    useless = np.any([_has(rings, *[colour] * 4) for colour in (_OWN, _RIVAL)], 0)
    useless |= _has(rings, _OWN, _OWN, None, _RIVAL, _RIVAL)
    saves = _has(rings, _OWN, _RIVAL, _OWN) & ~useless
    cuts = _has(rings, _RIVAL, _OWN, _RIVAL) & ~useless
    return 200 * saves + 150 * cuts - 500 * useless, 500 * saves


def _on_points(rings: Array, encloses: int) -> tuple[Array, Array]:
    """Bending round a rival, cutting and connecting are good shape. An empty triangle is bad."""
    shapely, on_side = np.zeros(len(rings), bool), _has(rings, _OTHER, _OTHER, _OTHER)
    for one, other in ((_OWN, _RIVAL), (_RIVAL, _OWN)):
        shapes = [
            (EMPTY, one, other, one, EMPTY),
            (EMPTY, one, other, EMPTY, EMPTY, None, EMPTY),
            (one, one, other, None, EMPTY, None, EMPTY),
            (other, one, other, None, one),
            (other, one, other, None, EMPTY, None, EMPTY),
            (other, None, one, None, other, None, EMPTY),
        ]
        on_sides = [(other, one, EMPTY), (other, None, one, other), (other, None, one, None, EMPTY)]
        shapely |= np.any([_has(rings, *shape, step=2) for shape in shapes], 0)
        shapely |= np.any([_has(rings, *shape, step=2) for shape in on_sides], 0) & on_side
    shapely |= _has(rings, EMPTY, _OWN, _RIVAL, _RIVAL, EMPTY, step=2)
    shapely |= _has(rings, EMPTY, _RIVAL, _OWN, step=2) & on_side
    clumsy = _has(rings, _OWN, EMPTY, _OWN, step=2) | _has(rings, _OWN, _OWN, _OWN, step=2)
    return bool(encloses) * (120 * shapely - 100 * (clumsy & ~shapely)), bool(
        encloses
    ) * 330 * shapely
