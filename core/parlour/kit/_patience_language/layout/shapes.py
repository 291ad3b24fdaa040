"""Piles that make a figure: overlapping rows, a cross or a dial."""

import math
from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import combinations, pairwise
from statistics import fmean

from parlour._contract.scene import CARD_HEIGHT
from parlour.kit._patience_language.layout.blocks import (
    GAP,
    Block,
    grid,
    grid_of_depth,
    pile,
    placed,
    row,
)

Covering = Mapping[str, Sequence[str]]
_PITCH = 1.1
_SHOWN = CARD_HEIGHT / 2  # any less, and a card would lie on one that is two rows back
_ARMS = ((0, -1), (-1, 0), (1, 0), (0, 1))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def overlapping(
    rows: Sequence[Mapping[str, float]], covers: Covering, rooms: Mapping[str, float]
) -> Block:
    """Rows of piles, each at its distance along. A row lies on the last if that tells no lie."""
    parts, y = [], 0.0
    for far, near in pairwise([*rows, {}]):
        parts += [(x * _PITCH, y, pile(i, down=rooms[i])) for i, x in far.items()]
        touching = [(i, j) for i in far for j in near if abs(far[i] - near[j]) * _PITCH < 1]
        true = all(j in covers.get(i, ()) for i, j in touching)
        y += max(rooms[i] for i in far) + (_SHOWN if true else CARD_HEIGHT + GAP)
    return placed(parts)


def layers(ids: Sequence[str], covers: Covering) -> list[dict[str, float]]:
    """Rows in which each pile is behind those that cover it, and as near to them as may be."""
    over = {i: [j for j in covers.get(i, ()) if j in ids] for i in ids}
    links = {i: [*over[i], *(j for j in ids if i in over[j])] for i in ids}
    depth: dict[str, int] = {}
    for i in TopologicalSorter(over).static_order():
        depth[i] = max((depth[j] + 1 for j in over[i]), default=0)
    rows = [[i for i in ids if depth[i] == d] for d in range(max(depth.values()), -1, -1)]
    widest = max(range(len(rows)), key=lambda n: (len(rows[n]), n))
    along: dict[str, float] = {}
    for n in sorted(range(len(rows)), key=lambda n: abs(n - widest)):
        known = {i: [along[j] for j in links[i] if j in along] for i in rows[n]}
        end = max(along.values(), default=0)
        along |= _spaced({i: fmean(xs) if xs else end for i, xs in known.items()})
    return [{i: along[i] for i in each} for each in rows]


def _spaced(wanted: Mapping[str, float]) -> dict[str, float]:
    """Piles that want the same spot share it out between them."""
    along, x = {}, -math.inf
    for i in sorted(wanted, key=wanted.__getitem__):
        along[i] = x = max(x + 1, wanted[i])
    pushed = fmean(along[i] - wanted[i] for i in wanted)
    return {i: x - pushed for i, x in along.items()}


def cross(tableau: Sequence[Block], homes: Sequence[Block]) -> Block:
    """Arms of tableau with foundations in the corners, or if there are too many, in the middle."""
    if len(homes) > len(_CORNERS) + 1:
        across, half = math.ceil(math.sqrt(len(homes))), -(-len(tableau) // 2)
        depth = -(-len(homes) // across)
        left, right = (grid_of_depth(side, depth) for side in (tableau[:half], tableau[half:]))
        return row(left, grid(homes, across), right, align=0.5)
    arms, corners, hub = list(tableau), list(homes), []
    if len(corners) % 2:
        hub.append(corners.pop(0))
    elif len(arms) % 2:
        hub.append(arms.pop(len(arms) // 2))
    spots = [(0, 0)] * len(hub) + list(_CORNERS[: len(corners)])
    spots += [
        (_ARMS[n % 4][0] * (n // 4 + 1), _ARMS[n % 4][1] * (n // 4 + 1)) for n in range(len(arms))
    ]
    piles = [*hub, *corners, *arms]
    across_by = max(each.width for each in piles) + GAP
    return placed(
        (x * across_by, y * (CARD_HEIGHT + GAP), each)
        for (x, y), each in zip(spots, piles, strict=True)
    )


def dial(piles: Sequence[Block]) -> Block:
    """The smallest ring, clockwise, with the last pile at the top."""
    turns = [math.tau * (n + 1) / len(piles) for n in range(len(piles))]
    spots = [(math.sin(turn), -math.cos(turn)) for turn in turns]
    across, down = max(each.width for each in piles) + GAP / 2, CARD_HEIGHT + GAP / 2
    radius = max(
        1 / max(abs(x - x2) / across, abs(y - y2) / down)
        for (x, y), (x2, y2) in combinations(spots, 2)
    )
    return placed((x * radius, y * radius, each) for (x, y), each in zip(spots, piles, strict=True))
