"""The default weights of each piece's features, from its words, and the parameters over them."""

import numpy as np

from parlour._search.boards.encoding.pieces import goals_of
from parlour._search.boards.kernel.data import STUCK_LOSSES, Kernel
from parlour._search.boards.kernel.rules.captures import KEPT
from parlour._search.boards.kernel.rules.conditions import ON_ONE_COLOUR
from parlour._search.boards.kernel.search.features import (
    BY_OWN_KING,
    BY_RIVAL_KING,
    CHECKS_BY,
    COMPANY,
    FRIENDS_NEAR,
    IN_FILE,
    IN_HAND,
    MOBILITY,
    PER_PIECE,
    ROOM_NEAR,
    STANDING,
    STATUS,
    UNOPPOSED,
)
from parlour._search.boards.tuning.parameters import Parameters
from parlour._search.boards.tuning.places import cell_classes, spots_of
from parlour.kit._boards.endings.estimates import Estimates
from parlour.kit._boards.language.pieces import PieceType
from parlour.kit._boards.language.plan import Plan

_FILES, _RANKS = np.divmod(np.arange(45), 9)[0], np.arange(45) % 9 - 4  # from a king
_STEPS = np.maximum(_FILES, abs(_RANKS))


def add_pieces(p: Parameters, k: Kernel, plan: Plan, estimates: Estimates) -> None:
    places = [cell_classes(plan, seat) for seat in plan.seats]
    for number, piece in enumerate(plan.types[: plan.owned], 1):
        first, name, seat = number * PER_PIECE, piece.kind, piece.seat or 0
        everywhere = np.ones(k.cells)
        if estimates.by_material:
            worths = 100 * np.array(estimates.worths[piece.code])
            p.begin(
                first + STANDING,
                worths * (k.moves_pieces or -0.03),
                worths * (k.moves_pieces or 0.15),
            )
        p.slope(name, first + STANDING, 3 * everywhere)
        p.slope(f"{name} of seat {seat}", first + STANDING, everywhere)
        for sort, members in places[seat].items():
            p.share(f"{name} on {sort}", first + STANDING, members)
        if k.is_limited and estimates.by_material:
            p.begin(
                first + IN_HAND,
                [estimates.sign * piece.value * (110 if k.fate == KEPT else 100), 0],
            )
            p.slope(name, first + IN_HAND, 3)
            p.share(f"{name} in hand", first + IN_HAND, 2, 2)
        if k.by_attacks:
            _add_attacks(p, k, plan, piece, estimates.sign)
        if k.by_runners:
            _add_runners(p, k, piece)
        for feature, what in (
            ((FRIENDS_NEAR, "friends"), (ROOM_NEAR, "room")) if k.by_contact else ()
        ):
            p.begin(first + feature, np.arange(9) * (-4 if feature == ROOM_NEAR and k.by else 0))
            p.slope(f"{name} by {what}", first + feature, np.arange(9) / 2)
            p.share(f"{name} with {what}", first + feature, 9)


def _add_attacks(p: Parameters, k: Kernel, plan: Plan, piece: PieceType, sign: int) -> None:
    number, name, roots = piece.code + 1, piece.kind, np.sqrt(np.arange(32))
    first, is_officer = number * PER_PIECE, bool(k.cheaper[number] and not piece.royal)
    usual = np.diff(k.first_stop[number, : k.cells + 1]).mean() / 2
    freedom = 60 if not k.quiesces and k.lists_used >> STUCK_LOSSES & 1 else 22 if is_officer else 4
    p.begin(first + MOBILITY, freedom * (roots - usual**0.5))
    p.slope(f"{name} freedom", first + MOBILITY, roots - usual**0.5)
    p.share(f"{name} moves", first + MOBILITY, np.minimum(np.arange(32), int(2 * usual) + 1))
    danger = np.array([0, 5, -12, 0, 0, 0, -35, -28]) * (1.5 if is_officer else 1) * sign
    p.begin(first + STATUS, np.tile(danger, 2) * (k.quiesces and not piece.royal))
    p.share("status", first + STATUS, 16)
    p.share(f"{name} status", first + STATUS, 16)
    if not k.has_royals:
        return
    if piece.royal and not goals_of(plan, piece):
        spots = np.array(spots_of(plan, piece.seat or 0))
        sheltered = 8 * np.minimum(abs(spots.real), 2.5) - 22 * np.minimum(
            spots.imag - spots.imag.min(), 4
        )
        p.begin(first + STANDING, sheltered, sheltered / 2 if k.fate == KEPT else -12 * abs(spots))
    shield = (_FILES < 2) * np.select([_RANKS == 1, _RANKS == 2, _RANKS == 0], [18, 9, 6])
    if not piece.royal:
        p.begin(
            first + BY_OWN_KING,
            shield * (k.fate == KEPT or not is_officer),
            shield * (k.fate == KEPT),
        )
        p.begin(first + BY_RIVAL_KING, (4 - _STEPS) * (9 if k.fate == KEPT else 3 * is_officer))
        p.begin(
            first + COMPANY + 2, [12, 30 * bool(is_officer and k.mating[number] & ON_ONE_COLOUR)]
        )
    for feature, whose in ((BY_OWN_KING, "own"), (BY_RIVAL_KING, "rival")):
        p.share(f"{name} steps from {whose} king", first + feature, _STEPS)
        p.share(f"{name} beside {whose} king", first + feature, 45, 0.7)
    checks = np.array([25, 60, 8, 22, 50, 4]) * (2.5 if k.counts_checks else 1)
    p.begin(first + CHECKS_BY, checks, checks if k.fate == KEPT or k.counts_checks else checks / 4)
    p.share("checks", first + CHECKS_BY, 6)
    p.share(f"{name} checks", first + CHECKS_BY, 6)
    p.share(f"{name} aims and pairs", first + COMPANY + 2, 2)


def _add_runners(p: Parameters, k: Kernel, piece: PieceType) -> None:
    number, name = piece.code + 1, piece.kind
    first = number * PER_PIECE
    p.share(f"{name} in a file", first + IN_FILE, 4)
    if not k.runs[number]:
        is_straight = not (k.leaps[number] or k.mating[number] & ON_ONE_COLOUR)
        p.begin(first + IN_FILE, np.array([20, 0, 10, 0]) * (-1 if piece.royal else is_straight), 0)
    elif k.has_royals and k.passes_by[number] | (k.fate != KEPT):
        p.begin(first + IN_FILE, [0, -8, 0, -8])
        p.begin(first + COMPANY, [-10, 8, 0, 0, 0, 0], [-10, 8, 0, 0, -2, 4])
    if k.runs[number]:
        nearness = np.outer([1, 0.55], 200 * 0.58 ** np.arange(32)) * (k.fate != KEPT)
        p.begin(first + UNOPPOSED, nearness / 2, nearness)
        p.share(
            f"{name} unopposed",
            first + UNOPPOSED,
            np.minimum(np.arange(64) % 32, 7) + 8 * (np.arange(64) > 31),
        )
        p.share(f"{name} in company", first + COMPANY + np.array([0, 1, 4, 5]), 4, [1, 1, 0.2, 0.2])
