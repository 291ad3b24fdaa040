"""How far a position looks from a win. It only orders a search, so no verdict rests on it."""

from typing import NamedTuple

from parlour_castle.solver.bits import CLUBS, compiled, first, has, size
from parlour_castle.solver.moves import due
from parlour_castle.solver.position import SPACE, Packed, is_built
from parlour_castle.solver.rules import Rules


class Weights(NamedTuple):
    """What a search counts against a position."""

    out: int  # each card that is not home
    blocker: int  # each card above a lower one
    suit_blocker: int  # each card above a lower one of its own suit
    unbuilt: int  # each card on one that it could not have been moved to
    cover: int  # each card above one that is due home
    no_space: int  # each empty pile short of four
    low_footing: int  # each four ranks by which the piles' bottom cards fall short of kings
    aside: int  # each card in a cell or a reserve
    depth: int  # each move made, other than to a foundation
    staleness: int  # the square root of how many positions have got exactly as far


@compiled
def estimate(position: Packed, rules: Rules, weights: Weights) -> tuple[int, int]:
    """The weighted faults of the position, and its unbuilt cards."""
    wanted, lowest = due(position, rules), 4 * (position.base % 13)
    blockers = suit_blockers = unbuilt = cover = footing = 0
    tops = position.exposed
    while tops:
        card = first(tops)
        tops &= tops - 1
        above = depth = 0
        while card < SPACE:
            # Here cards are counted from the foundations' first rank.
            order = card - lowest if card >= lowest else card - lowest + 52
            higher = above & -16 << (order & ~3)
            blockers |= higher
            suit_blockers |= higher & CLUBS << (card & 3)
            cover += depth * has(wanted, card)
            above |= 1 << order
            depth += 1
            under = position.under[card]
            if under == SPACE:
                footing += 12 - (order >> 2)
            elif under < SPACE and not is_built(position, card, rules):
                unbuilt |= 1 << card
            card = under
    faults = (
        weights.out * (52 - size(position.home))
        + weights.blocker * size(blockers)
        + weights.suit_blocker * size(suit_blockers)
        + weights.unbuilt * size(unbuilt)
        + weights.cover * cover
        + weights.no_space * max(4 - position.spaces, 0)
        + weights.low_footing * footing // 4
        + weights.aside * size(position.aside)
    )
    return faults, unbuilt
