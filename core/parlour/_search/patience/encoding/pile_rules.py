"""The rules of a group of piles, as numbers."""

import numpy as np

from parlour._search.patience.data import (
    AFTER_LEFT,
    FOUNDATION,
    IN_ORDER,
    KINDS,
    MOST_CARDS,
    NONE,
    OUTRANKED,
    PACK,
    PILE_RULES,
    SAME_STEP,
    SEEPING,
    THROUGH_CELLS,
    THROUGH_PILES,
    WHOLE_SUIT,
    PileRules,
)
from parlour._search.patience.encoding.faces import CARDS, guests_by, of_rank, relation, those
from parlour.kit import conditions
from parlour.kit._piles.building import BELOW_BASE, suits_agree
from parlour.kit.cards import ACE, ALL_RANKS, Card, rank_name
from parlour.kit.homes import Discards, Outranked, Seeping, SuitShare, UpOrDown, WholeSuit
from parlour.kit.piles import Cells, Foundations, Piles, Reserves, Stock, Tableau, Waste
from parlour.kit.refills import Blind, CloseUp, LastTwoFree, OpenTop, Refill, Turning
from parlour.kit.rules import Build, Empty, Fixed, Rise, Rule, Runs, Shortcut

_RISES = (Rise, UpOrDown, WholeSuit, Discards, Outranked, Seeping)
_GROUPINGS = (Runs, Shortcut, conditions.WholePile, conditions.AnyGroup, conditions.RunsOrSets)
_ANYWHERE = (Fixed, conditions.Limit, conditions.From, conditions.AfterStock, conditions.Singly)
_BUILDING = (*_ANYWHERE, Build, Empty, Runs, conditions.WholePile, conditions.AnyGroup)
_BY_CARD = (conditions.Only, conditions.NothingOn)
_LAID_OUT = (*_BUILDING, *_BY_CARD, conditions.OwnSuit, conditions.Covers, CloseUp, Refill, Blind)
_TABLEAU_ONLY = (
    *(Shortcut, conditions.Gaps, conditions.SuitOrRank, conditions.RunsOrSets),
    *(conditions.OneCardToASpace, conditions.KeepsDirection, conditions.WholeOrNothing),
    *(conditions.ReservesFirst, conditions.AfterBase),
)
# The rules that the kernel heeds on each kind of pile, besides a stock's dealing and redealing.
_KNOWN: dict[str, tuple[type[Rule], ...]] = {
    "t": (*_LAID_OUT, *_TABLEAU_ONLY),
    "c": _LAID_OUT,
    "r": _LAID_OUT,
    "f": (*_ANYWHERE, *_RISES, *_BY_CARD, conditions.BaseFrom, conditions.KeepsBase, SuitShare),
    "stock": (Fixed, OpenTop, Turning, LastTwoFree, conditions.AfterBase),
    "waste": _ANYWHERE,
}


class Unsupported(Exception):
    """The game has something that the kernel does not know, so it is left to generic search."""


def require(condition: object) -> None:
    if not condition:
        raise Unsupported


def lower_piles(group: Piles) -> PileRules:
    rules = _known_rules(group)
    pile: PileRules = np.zeros(1, PILE_RULES).view(np.recarray)[0]
    pile.kind, pile.gives, pile.limit = KINDS[group.prefix], 1, 2 * MOST_CARDS
    pile.guests[:] = pile.fillers = PACK
    pile.sources = pile.base_source = NONE
    for rule in rules:
        if isinstance(rule, Rise):
            _add_rise(pile, rule)
        elif isinstance(rule, _GROUPINGS):
            _add_grouping(pile, rule)
        else:
            _add_rule(pile, rule)
    if any(isinstance(rule, Fixed) and rule.keeps for rule in rules):
        pile.gives = 0
    pile.base_source &= pile.sources
    if pile.limit <= 1 and pile.kind != FOUNDATION:
        pile.guests[:] = 0
    if pile.limit <= 0:
        pile.fillers = 0
    return pile


def _known_rules(group: Piles) -> list[Rule]:
    """Only the kit's own classes are known: a subclass may mean anything."""
    require(type(group) in (Piles, Tableau, Foundations, Cells, Reserves, Stock, Waste))
    require(group.prefix in KINDS and (group.prefix == "f") == isinstance(group, Foundations))
    dealings = (group.dealing, group.redealing) if isinstance(group, Stock) else ()
    rules = [rule for rule in group.rules if rule not in dealings]
    require(all(type(rule) in _KNOWN[group.prefix] for rule in rules))
    require(sum(isinstance(rule, _GROUPINGS) for rule in rules) <= 1)
    require(len(rules) == 1 or not any(isinstance(rule, conditions.Gaps) for rule in rules))
    if isinstance(group, Foundations):
        require([rule for rule in rules if isinstance(rule, Rise)] == [group.rise])
        require(type(group.rise) is Rise or not any(isinstance(r, SuitShare) for r in rules))
        by_top = type(group.rise) in (Rise, UpOrDown)
        require(by_top or not any(isinstance(rule, _BY_CARD) for rule in rules))
    return rules


def _add_rule(pile: PileRules, rule: Rule) -> None:
    """Upkeep adds nothing here, as it belongs to the table as a whole."""
    match rule:
        case Build():
            pile.guests &= guests_by(rule)
        case Empty(card=wanted) if wanted == BELOW_BASE:
            pile.below_base = True
        case Empty(card=wanted):
            pile.fillers &= those(lambda card: wanted in ("any", rank_name(card.rank)))
        case Fixed(limit=int(most)) | conditions.Limit(most=most):
            pile.limit = min(pile.limit, most)
        case conditions.From():
            pile.sources &= sum(1 << kind for name, kind in KINDS.items() if name in rule.kinds)
        case conditions.BaseFrom():
            require(rule.kind in KINDS)
            pile.base_source &= 1 << KINDS[rule.kind]
        case conditions.AfterStock():
            pile["waits_to_give" if rule.giving else "waits"] = True
        case conditions.Singly():
            pile.singly = True
        case conditions.KeepsBase():
            pile.keeps_base = True
        case SuitShare():
            require(rule.most > 0)
            pile.share = rule.most
        case conditions.Only(suits=suits):
            allow_suits(pile, suits)
        case conditions.NothingOn():
            pile.guests[[rule.blocks(card) for card in CARDS]] = 0
        case conditions.SuitOrRank():
            pile.guests &= relation(rule.follows)
        case conditions.KeepsDirection():
            pile.takes = SAME_STEP
        case conditions.OneCardToASpace():
            pile.fills_singly = True
        case conditions.WholeOrNothing():
            pile.takes_whole_piles = True
        case conditions.ReservesFirst():
            pile.reserves_first = True
        case conditions.AfterBase():
            pile.waits_for_base = True
        case conditions.Gaps():
            pile.takes, pile.limit, pile.fillers = AFTER_LEFT, 1, of_rank(rule.ranks[0])


def allow_suits(pile: PileRules, suits: str) -> None:
    faces = those(lambda card: card.suit in suits)
    pile.guests &= faces
    pile.fillers &= faces


def _add_grouping(pile: PileRules, rule: Rule) -> None:
    pile.gives, pile.joins[:] = MOST_CARDS, PACK
    if isinstance(rule, conditions.RunsOrSets):
        pile.joins[:], pile.turns = relation(conditions.SuitOrRank().follows), True
        _set_order(pile, ALL_RANKS)
    if not isinstance(rule, Runs):
        return
    suit = "same" if rule.suited else "colour" if rule.coloured else "any"
    pile.joins &= np.array(guests_by(rule.build)) & guests_by(Build("any", suit))
    pile.turns, pile.whole_pile = rule.build.direction == "both", type(rule) is conditions.WholePile
    _set_order(pile, rule.build.ranks)
    if isinstance(rule, Shortcut):
        pile.shortcut = THROUGH_PILES if rule.through_piles else THROUGH_CELLS
    else:
        pile.one_way = rule.build.direction != "any"


def _add_rise(pile: PileRules, rise: Rise) -> None:
    pile.singly |= not isinstance(rise, WholeSuit)
    match rise:
        case UpOrDown():
            pile.guests &= guests_by(rise.build)
        case WholeSuit():
            pile.takes = WHOLE_SUIT
            pile.guests[:] = guests_by(Build("down", "same", rise.wrap, ranks=rise.order))
            _set_order(pile, rise.order)
        case Discards():
            pile.guests[:] = pile.fillers = of_rank(rise.alone) if rise.alone else 0
        case Outranked():
            pile.takes, pile.guests[:] = OUTRANKED, relation(_outranks)
        case Seeping():
            pile.takes = SEEPING
        case _:
            _add_climb(pile, rise)


def _outranks(top: Card, card: Card) -> bool:
    higher = top.rank == ACE or top.rank > card.rank
    return top.suit == card.suit and card.rank != ACE and higher


def _add_climb(pile: PileRules, rise: Rise) -> None:
    pile.limit = min(pile.limit, max(rise.size, 1))
    pile.guests &= relation(lambda under, card: suits_agree(rise.suit, under, card))
    if rise.order is ALL_RANKS:
        pile.guests &= [of_rank(card.rank % 13 + 1) for card in CARDS]
    else:
        pile.takes, pile.minds_base = IN_ORDER, True
    _set_order(pile, rise.order)
    if rise.base in ("ace", "fixed"):
        pile.fillers &= of_rank(rise.order[0])
    else:
        pile.at_base = True


def _set_order(pile: PileRules, ranks: tuple[int, ...]) -> None:
    require(0 < len(ranks) <= MOST_CARDS)
    pile.cycle, pile.order[: len(ranks)] = len(ranks), [rank - 1 for rank in ranks]
    pile.place[:] = [ranks.index(rank) if rank in ranks else NONE for rank in ALL_RANKS]
