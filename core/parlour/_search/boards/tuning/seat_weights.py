"""The default weights of each seat's features, and the parameters over them."""

import numpy as np

from parlour._search.boards.kernel.data import SEATS, SOWING, Kernel
from parlour._search.boards.kernel.rules.captures import KEPT
from parlour._search.boards.kernel.search.features import (
    ARMY,
    BESIEGED,
    CAPTURED,
    CHECKS_LEFT,
    EXPOSURE,
    FLIGHTS,
    FORKED,
    FREEDOM,
    HUNTING,
    INITIATIVE,
    LINES,
    NEARNESS,
    ONSLAUGHT,
    OPENINGS,
    PARITY,
    PITS,
    PLACINGS,
    ROW_THREATS,
    ROWS,
    SPREAD,
    TERRITORY,
    TO_MOVE,
    WEAK_CELLS,
)
from parlour._search.boards.tuning.parameters import Parameters

# By a line's lead and stake. A line that is led with nothing at stake is a burden in a duel: it is
# soon barred. Among three or more, lines soon fill with rivals, so any level one is worth keeping.
_DUEL = [[0, 0, 0, 0], [-20, 10, 30, 30], [-70, -20, 40, 0], [-110, -40, -70, 0], [-130, -30, 0, 0]]
_CROWD = [[0, 10, 16, 20], [4, 14, 28, 42], [-20] * 4, [0] * 4, [0] * 4]


def add_seats(p: Parameters, k: Kernel, sign: int) -> None:
    """With a `sign` of -1, pieces and captures are a burden."""
    p.begin(TO_MOVE, [12] * SEATS)
    p.share("to move", TO_MOVE, SEATS)
    if k.moves_pieces:
        p.share("army", ARMY, np.tile(np.arange(16), SEATS))
    if k.counts_captures:
        p.begin(CAPTURED, sign * (40 if k.family == SOWING else 100))
        p.share("captured", CAPTURED, 1)
    if k.counts_captures and k.target < 1000:
        p.begin(NEARNESS, sign * np.tile([120, 60, 25, 10, 0], 2))
        p.share(f"captures needed of {k.teams}", NEARNESS, 10, 2, tapers=False)
    if k.counts_checks:
        p.begin(CHECKS_LEFT, [0, 550, 200, 0, -100, -150, -180, -200, 4])
        p.share("checks needed", CHECKS_LEFT, 9, [3] * 8 + [0.3])
    if k.family == SOWING:
        seeds = np.tile(np.arange(16), 50)
        p.begin(PITS, sign * 6 * seeds)
        p.slope("seeds", PITS, seeds / 4)
        p.share(
            f"{k.pits} pits",
            PITS,
            np.minimum(np.arange(800) % 400, 16 * k.pits) * 2 + (np.arange(800) > 399),
        )
    if k.by_attacks:
        p.begin(HUNTING, sign * k.quiesces * np.array([-6, 12]))
    if k.has_royals:
        _add_kings(p, k)
    if k.by_rows:
        _add_rows(p, k)
    if k.lines:
        _add_leads(p, k)
    if k.by_placings:
        p.begin(PLACINGS, np.tile(70 * np.sqrt(np.arange(24)), 2))
        p.slope("freedom to place", PLACINGS, np.tile(np.sqrt(np.arange(24)), 2))
        p.share("placings", PLACINGS, 48)
    if k.by_territory:
        p.begin(TERRITORY, [10, 10], [50, 50])
        p.share("territory", TERRITORY, [0, 0], 0.5)
    if k.by_spread:
        p.begin(SPREAD, [-25, -15])
        p.share("spread", SPREAD, 2, 0.7)


def _add_kings(p: Parameters, k: Kernel) -> None:
    attacks, cells, has_drops = np.arange(16), np.arange(9), k.fate == KEPT
    p.begin(BESIEGED, early := -(1.5 * attacks**2 + 4 * attacks), early * (has_drops or 0.1))
    p.begin(WEAK_CELLS, -10 * cells, -10 * cells * (has_drops or 0.3))
    p.begin(EXPOSURE, -7 * np.outer(np.arange(8), cells))
    p.begin(
        ONSLAUGHT,
        7 * (onslaught := np.outer(np.arange(4), np.arange(8))),
        7 * onslaught * has_drops,
    )
    p.slope("onslaught", ONSLAUGHT, onslaught / 4)
    p.share("onslaughts", ONSLAUGHT, 32)
    p.slope("siege", BESIEGED, -attacks)
    p.slope("weak cells", WEAK_CELLS, -cells)
    p.slope("exposure", EXPOSURE, -np.outer(np.arange(8), cells) / 4)
    counts = {"attacks": (BESIEGED, 16), "weak": (WEAK_CELLS, 9), "flights": (FLIGHTS, 9)}
    for name, (first, size) in (counts | {"open": (EXPOSURE, 72)}).items():
        p.share(f"{name} round a king", first, size)


def _add_rows(p: Parameters, k: Kernel) -> None:
    p.begin(ROWS, [0, 45, 18, 5, 1, 0, 0, 0, 0, 35, 14, 4, 1])
    p.share("rows", ROWS, 16, np.tile([0, 1, 0.5, 0.2, 0.1, 0, 0, 0], 2))
    p.share("threats", ROW_THREATS, 8, 2)
    if k.falls and k.players == 2:
        counts = np.arange(729)[:, None] // 3 ** np.arange(5, -1, -1) % 3
        p.begin(PARITY, counts @ [160, 0, -40, -130, 130, -60])
        for kind in range(6):
            p.share(f"parity {kind}", PARITY, counts[:, kind], 2)
        p.share("parities", PARITY, 729, 3, tapers=False)


def _add_leads(p: Parameters, k: Kernel) -> None:
    p.begin(LINES, [_DUEL if k.teams == 2 else _CROWD] * 2)
    p.share(f"lines of {k.teams}", LINES, 40)
    p.begin(FREEDOM, [-150, -60, -20, 25, 70, 90, 70, 35, 5, -30, -55, -70])
    p.begin(OPENINGS, [-100, -40, 10, 30, 35, 20, 90, 20, -20, -40, -50, -35])
    p.begin(INITIATIVE, [[-15, -35, -20, 5], [-45, 0, 35, 0], [-10, 40, 0, 0]])
    groups = {"initiative": (INITIATIVE, 12), "forked": (FORKED, 3), "safe cells": (FREEDOM, 12)}
    for name, (first, size) in (groups | {"openings": (OPENINGS, 12)}).items():
        p.share(name, first, size)
