"""The cards that can go home without spoiling any win. docs/solver.md says why."""

import numpy as np

from parlour._search.patience.compiling import inlined, inner, shared
from parlour._search.patience.data import (
    BLURRED,
    CARRY,
    CLUBS,
    FOUNDATION,
    FREE,
    MEMORIES,
    NO_BASE,
    NONE,
    OUTRANKED,
    PACK,
    PASS,
    STOCK,
    WASTE,
    Table,
)
from parlour._search.patience.rules.bits import first, has, move_of
from parlour._search.patience.rules.legality import first_home, gives
from parlour._search.patience.rules.phases import has_redeal
from parlour._search.patience.rules.position import top


@inlined
def settled(table: Table) -> int:
    """The faces that are home or due there, and that no other needs to come back or stay out."""
    rules, pruning = table.rules, table.pruning
    homes = table.piles[rules.first[FOUNDATION]].rules
    if pruning.hasty and homes.takes == OUTRANKED:  # keeping a discard very seldom helps
        return PACK
    if not (pruning.safe and (table.calm or pruning.hasty)):
        return 0
    if homes.at_base and table.base == NO_BASE:
        return 0
    n = np.int64(table.homes_key) & MEMORIES - 1
    if table.safe_for[n] != table.homes_key:
        table.safe_for[n], table.safe[n] = table.homes_key, _unneeded(table)
    return table.safe[n]


@inner
def _unneeded(table: Table) -> int:
    rules, sooner = table.rules, table.rules.sooner[table.base]
    home = faces = 0
    for suit in range(4):
        level, started = rules.suit_length, 0
        for index in range(rules.first[FOUNDATION], rules.end[FOUNDATION]):
            pile = table.piles[index]
            if rules.copies == 0 or (pile.size and pile.layers[1].card & 3 == suit):
                level, started = min(level, pile.size), started + 1
        level *= started >= rules.copies
        home |= sooner[level] & CLUBS << suit
        faces |= sooner[level + 1] & CLUBS << suit
    returning = rules.takes_back and not table.pruning.hasty
    doubtful = faces if returning else faces & ~home
    while doubtful:
        face = first(doubtful)
        doubtful &= doubtful - 1
        # A guest that may arrive under other cards could not go home instead.
        if rules.needs[face] & ~(faces & home if rules.any_group else faces):
            faces &= ~(CLUBS << (face & 3) & ~sooner[rules.height[table.base, face >> 2]])
            doubtful = faces if returning else faces & ~home
    return faces


@shared
def safe_move(table: Table) -> int:
    """A move home that is at no risk, or PASS."""
    rules = table.rules
    faces = settled(table) if table.now.owing == FREE else 0
    for index in range(rules.piles if faces else 0):
        pile = table.piles[index]
        face, kind = top(pile).card & 127, pile.rules.kind
        if face >= 52 or not has(faces, face) or kind == FOUNDATION or kind == STOCK:
            continue
        # With several drawn at a time, taking a card from the waste changes which come up later.
        if not gives(table, pile) or (kind == WASTE and rules.draw > 1 and has_redeal(table)):
            continue
        blurred = table.pruning.swapping and top(pile).loose and pile.keying == BLURRED
        if blurred and _loose_faces(table) & rules.twins[face] != 1 << face:
            continue  # it may really be its twin
        home = first_home(table, face)
        if home != NONE:
            return move_of(CARRY, index, home, 1, FREE)
    return PASS


@inner
def _loose_faces(table: Table) -> int:
    faces = 0
    for index in range(table.rules.piles):
        pile = table.piles[index]
        place = pile.size if pile.keying == BLURRED else 0
        while place and pile.layers[place].loose:
            faces |= 1 << pile.layers[place].card
            place -= 1
    return faces
