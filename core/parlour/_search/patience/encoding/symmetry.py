"""What a key may forget: which pile is which, the suits, and the cards that are home."""

from functools import cache

import numpy as np

from parlour._search.patience.data import ACES, CLUBS, DOWN, NONE, RESERVE, ROWS_IN_ORDER
from parlour._search.patience.encoding.rulebook import EncodedRules
from parlour.kit.conditions import Only, OwnSuit
from parlour.kit.homes import Discards, Seeping, SuitShare, UpOrDown, WholeSuit
from parlour.kit.piles import Foundations, Piles
from parlour.kit.refills import CloseUp, Refill
from parlour.kit.rules import Rise


def allow_symmetry(game: EncodedRules) -> bool:
    """Whether `Pruning.alike` is sound. It fills in the tables for that."""
    covering = {int(n) for pile in game.piles for n in pile.covers[: pile.cover_count]}
    tied = covering | set(np.flatnonzero(game.piles.cover_count).tolist())
    for group in game.groups:
        places = game.places(group.ids)
        free = [n for n in places if n not in tied]
        # Spaces are refilled in order, so it matters on which side of a tied pile each is.
        refills_tied = free != places and any(type(rule) is Refill for rule in group.rules)
        if not refills_tied and _may_change_places(game, group):
            game.piles["like"][free] = free[:1]
    game.rules.blind[:] = np.arange(2 * DOWN) & (~3 if _is_blind(game) else NONE)
    return _tops_tell_all(game)


def _may_change_places(game: EncodedRules, group: Piles) -> bool:
    rules = game.rules
    if isinstance(group, Foundations):
        return _homes_are_alike(game, group)
    if any(type(rule) in (CloseUp, OwnSuit) for rule in group.rules) or _order_of_a_pair_matters(
        game
    ):
        return False
    if group.prefix == "t":
        return not (rules.goal == ROWS_IN_ORDER or rules.within)
    # A refill comes from the first reserve that has a card.
    return not (group.prefix == "r" and game.unsettles(RESERVE))


def _order_of_a_pair_matters(game: EncodedRules) -> bool:
    """The card of the earlier pile goes to the foundation first."""
    if not game.rules.pairs:
        return False
    discarded = all(type(homes.rise) is Discards for homes in game.homes)
    return bool(not discarded or game.rules.takes_back or game.piles.below_base.any())


def _homes_are_alike(game: EncodedRules, homes: Foundations) -> bool:
    """The first that fits takes a card, and the first that has one gives the base."""
    rules, rise = game.rules, homes.rise
    if rules.pairs or game.deals_home or type(rise) is Seeping:
        return False
    base_is_read = game.piles.at_base.any() or game.piles.below_base.any()
    if base_is_read and (len(game.homes) > 1 or type(rise) is not Rise):
        return False
    if type(rise) is not Rise:
        return not rules.takes_back
    if rise.suit != "same" and (rules.takes_back or rise.base == "dealt"):
        return False
    # Two that take the same card must be as good as each other before it, and after it.
    goes_round_once = rise.size <= len(rise.order) == len(set(rise.order))
    return bool(rules.choice_matters or (goes_round_once and rise.suit != "other"))


def _tops_tell_all(game: EncodedRules) -> bool:
    """Whether it is enough to know each foundation's size, its base and what it takes next."""
    seeping = {type(homes.rise) is Seeping for homes in game.homes}
    if len(seeping) > 1:
        return False
    # Of two with the same size and top card only the first is offered, even if their bases differ.
    orders = [homes.rise.order for homes in game.homes if type(homes.rise) is Rise]
    jumbled = game.deals_home or any(len(set(order)) < len(order) for order in orders)
    return not (orders and jumbled and game.rules.choice_matters and game.piles.at_base.any())


def _is_blind(game: EncodedRules) -> bool:
    """Whether no rule looks at suits, so that every card may be keyed as a club."""
    rules, piles = game.rules, game.piles
    if game.has(Seeping, SuitShare, UpOrDown, WholeSuit, Only, OwnSuit):
        return False
    # Which of a group of foundations are offered depends on the suits of their top cards.
    several = (homes for homes in game.homes if len(homes.ids) > 1)
    if rules.choice_matters and not all(_homes_are_alike(game, homes) for homes in several):
        return False
    tables = [*piles.guests, *piles.joins, rules.partners, rules.follower]
    return all(_ignores_suit(tuple(table.tolist())) for table in tables)


@cache
def _ignores_suit(table: tuple[int, ...]) -> bool:
    return all(table[n & ~3] == faces == (faces & CLUBS) * ACES for n, faces in enumerate(table))
