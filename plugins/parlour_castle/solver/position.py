"""A position as what each card lies on, which is the same in any order of piles and cells."""

from typing import Any, TypeAlias

import numpy as np

from parlour.kit.rules import Spread
from parlour_castle.solver.bits import compiled, has, number, scrambled
from parlour_castle.solver.rules import Rules

# What a card lies on, if not another card.
SPACE, CELL, RESERVE, HOME = 52, 53, 54, 55
UNCHOSEN = 13
NONE = -1

Packed: TypeAlias = Any  # a record of this type
POSITION = np.dtype(
    [
        # These two are the position.
        ("under", np.int8, 52),
        ("base", np.int8),  # the foundations' first rank, from 0, or UNCHOSEN
        # These follow from them.
        ("spaces", np.int8),
        ("free_cells", np.int8),
        ("home", np.int64),
        ("exposed", np.int64),  # the top cards of piles, cells and reserves
        ("aside", np.int64),  # the cards in cells and reserves
        ("key", np.uint32),
        # These belong to the search.
        ("parent", np.int32),
        ("next_in_slot", np.int32),
        ("next_in_queue", np.int32),
        ("move", np.int16),
        ("depth", np.int16),
    ],
    align=True,
)


def encode(state: Spread, rules: Rules) -> Packed:
    position: Packed = np.zeros(1, POSITION)[0]
    under, exposed, aside = [HOME] * 52, 0, 0
    for prefix, floor in (("t", SPACE), ("c", CELL), ("r", RESERVE)):
        for pile in filter(None, state.group(prefix)):
            cards = [number(card) for card in pile]
            for below, card in zip([floor, *cards], cards, strict=False):
                under[card] = below
                aside |= (floor != SPACE) << card
            exposed |= 1 << cards[-1]
    home = sum(1 << card for card in range(52) if under[card] == HOME)
    bases = (pile[0].rank - 1 for pile in state.group("f") if pile)
    position["under"], position["parent"] = under, NONE
    position["base"] = next(bases, UNCHOSEN if rules.base_chosen else 0)
    position["spaces"] = state.group("t").count(())
    position["free_cells"] = state.group("c").count(())
    position["home"], position["exposed"], position["aside"] = home, exposed, aside
    return position


@compiled
def set_under(position: Packed, card: int, under: int) -> None:
    position.key ^= scrambled(card << 6 | position.under[card]) ^ scrambled(card << 6 | under)
    position.under[card] = under


@compiled
def place(position: Packed, card: int, onto: int, rules: Rules) -> None:
    """Move a card, with whatever lies on it."""
    bit, left = 1 << card, position.under[card]
    set_under(position, card, onto)
    position.aside &= ~bit

    if left < SPACE:
        position.exposed |= 1 << left
    elif left == SPACE:
        position.spaces += 1
    elif left == CELL:
        position.free_cells += 1
    elif left == HOME:
        position.home &= ~bit
        position.exposed |= bit
        if rules.base_chosen and not position.home:
            position.base = UNCHOSEN

    if onto < SPACE:
        position.exposed &= ~(1 << onto)
    elif onto == SPACE:
        position.spaces -= 1
    elif onto == CELL:
        position.free_cells -= 1
        position.aside |= bit
    else:
        position.home |= bit
        position.exposed &= ~bit
        if position.base == UNCHOSEN:
            position.base = card >> 2


@compiled
def is_built(position: Packed, card: int, rules: Rules) -> bool:
    """Whether the card lies on one that it could have been moved to."""
    return has(rules.hosts[card], position.under[card])


@compiled
def same(one: Packed, other: Packed) -> bool:
    difference = one.base ^ other.base
    for card in range(52):
        difference |= one.under[card] ^ other.under[card]
    return bool(difference == 0)
