"""An easier game with far fewer positions, for proving the real one lost.

A card is *loose* if it and every card above it is built, or lies in a space or a cell. In the
blurred game loose twins, which build alike, may change places at any time. Every real move is
still there, so a position that is lost when blurred is really lost.
"""

import numpy as np
from numpy.typing import NDArray

from parlour_castle.solver.bits import compiled, first, has
from parlour_castle.solver.moves import Moves, due, safe_cards
from parlour_castle.solver.position import CELL, HOME, SPACE, Packed, is_built, place, set_under
from parlour_castle.solver.rules import Rules

# A move onto HOME_AS + suit sends a card home in the place of its twin of that suit.
HOME_AS = 60
Scratch = NDArray[np.int64]


@compiled
def list_twin_moves(position: Packed, rules: Rules, moves: Moves, count: int) -> int:
    """Add the moves that only the blurred game has, and return the new count."""
    loose = _loose_cards(position, rules)
    wanted, tops = due(position, rules) & loose, position.exposed & loose
    while tops:
        card = first(tops)
        tops &= tops - 1
        twins = rules.twins[card] & wanted & ~(1 << card)
        while twins:
            moves[count] = card << 6 | HOME_AS + (first(twins) & 3)
            count += 1
            twins &= twins - 1
    return count


@compiled
def play_blurred(position: Packed, move: int, rules: Rules, scratch: Scratch) -> None:
    """Make a move and the safe ones after it, and put the loose twins in a standard order."""
    card, onto = move >> 6, move & 63
    if onto >= HOME_AS:
        twin = (card & ~3) + onto - HOME_AS
        for other in range(HOME + 1):
            scratch[other] = other
        scratch[card], scratch[twin] = twin, card
        _rename(position, scratch)
        card, onto = twin, HOME
    place(position, card, onto, rules)
    _send_home(position, rules)
    _order_twins(position, rules, scratch)


@compiled
def _loose_cards(position: Packed, rules: Rules) -> int:
    loose, tops = 0, position.exposed
    while tops:
        card = first(tops)
        tops &= tops - 1
        while is_built(position, card, rules):
            loose |= 1 << card
            card = position.under[card]
        if position.under[card] in (SPACE, CELL):
            loose |= 1 << card
    return loose


@compiled
def _send_home(position: Packed, rules: Rules) -> None:
    """Play the safe cards, but for those that may really be a twin."""
    safe = safe_cards(position, rules)
    while safe:
        card, loose = first(safe), _loose_cards(position, rules)
        if has(loose, card) and rules.twins[card] & loose != 1 << card:
            safe &= safe - 1
        else:
            place(position, card, HOME, rules)
            safe = safe_cards(position, rules)


@compiled
def _order_twins(position: Packed, rules: Rules, scratch: Scratch) -> None:
    names, piles = scratch[: HOME + 1], scratch[HOME + 1 :]
    unnamed = loose = _loose_cards(position, rules)
    count, tops = 0, position.exposed & loose
    while tops:
        top = first(tops)
        tops &= tops - 1
        # Sort the piles by what renaming cannot change, with the top card in the lowest bits.
        card, length = top, 0
        while has(loose, card):
            card, length = position.under[card], length + 1
        entry = ((card << 6 | length) << 6 | first(rules.twins[top])) << 6 | top
        index = count
        while index and piles[index - 1] > entry:
            piles[index] = piles[index - 1]
            index -= 1
        piles[index] = entry
        count += 1

    for card in range(HOME + 1):
        names[card] = card
    for index in range(count):
        card = piles[index] & 63
        while has(loose, card):
            names[card] = first(rules.twins[card] & unnamed)
            unnamed &= ~(1 << names[card])
            card = position.under[card]
    _rename(position, scratch)


@compiled
def _rename(position: Packed, scratch: Scratch) -> None:
    """Give each card the name that `scratch` holds for it."""
    under = scratch[HOME + 1 :]
    exposed = aside = 0
    for card in range(52):
        name = scratch[card]
        under[name] = scratch[position.under[card]]
        exposed |= (position.exposed >> card & 1) << name
        aside |= (position.aside >> card & 1) << name
    position.exposed, position.aside = exposed, aside
    for card in range(52):
        if under[card] != position.under[card]:
            set_under(position, card, under[card])
