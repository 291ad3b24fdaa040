"""Which pruning a game's rules allow, and the tables that it needs. docs/solver.md says why."""

from collections import Counter
from itertools import combinations

import numpy as np

from parlour._search.patience.data import (
    CARDS_HOME,
    CELL,
    CLEAR_TABLEAU,
    FILLED,
    FOUNDATION,
    NONE,
    PACK,
    RESERVE,
    STOCK,
    TABLEAU,
    THROUGH_PILES,
    TO_WASTE,
    TURN_WASTE,
    WASTE,
    PileRules,
    Pruning,
)
from parlour._search.patience.encoding.faces import converse, guests_by, numbers
from parlour._search.patience.encoding.rulebook import EncodedRules
from parlour._search.patience.encoding.symmetry import allow_symmetry
from parlour.kit.cards import ALL_RANKS
from parlour.kit.conditions import AfterBase, BaseFrom, Covers, From, NothingOn, Only, WholePile
from parlour.kit.homes import SuitShare, UpOrDown
from parlour.kit.refills import Blind, CloseUp, Refill
from parlour.kit.rules import Build, Rise, Runs

# The rules that the conditions below allow for. A game with any other is searched with no pruning.
_ALLOWED_FOR = """
    AfterStock AnyGroup BaseFrom Build CloseGaps CloseUp Covers DealAgain Discards Empty Fixed From
    Gaps InPackets KeepsBase Limit Never OpenTop Outranked Refill Restock Rise Runs Seeping
    Shortcut ShuffleGaps Singly SuitShare ToPiles ToSpaces ToWaste TurnWaste Turning UpOrDown
    WholePile WholeSuit
""".split()  # noqa: SIM905
# With these, only the pruning that does not reason about building is allowed.
_PARTLY_ALLOWED_FOR = """
    AfterBase Blind KeepsDirection LastTwoFree NothingOn OneCardToASpace Only OwnSuit ReservesFirst
    RunsOrSets SuitOrRank WholeOrNothing
""".split()  # noqa: SIM905


def allow_pruning(game: EncodedRules) -> Pruning:
    """All that can prove a loss from an ordinary position. It fills in the game's tables."""
    pruning = _sound_pruning(game)
    others = {type(rule).__name__ for group in game.groups for rule in group.rules}
    others -= set(_ALLOWED_FOR)
    if not others:
        return pruning
    if others - set(_PARTLY_ALLOWED_FOR):
        return Pruning()
    narrowed = _homes_have(game, Only, NothingOn) or game.has(AfterBase, Blind)
    two_way = bool(game.rules.two_way) and others <= {"NothingOn", "Only"}
    return Pruning(
        alike=pruning.alike,
        safe=pruning.safe and not narrowed,
        skipping=pruning.skipping and two_way,
        foreseeing=pruning.foreseeing and two_way,
    )


def _sound_pruning(game: EncodedRules) -> Pruning:
    pruning = Pruning(alike=allow_symmetry(game), talon=_allow_talon(game))
    if build := _only_two_way_build(game):
        game.rules.two_way, game.rules.wraps = True, build.wrap
        return pruning._replace(foreseeing=True, skipping=_may_skip(game))
    if not (rise := _only_rise(game)):
        return pruning
    game.rules.copies = len(game.span("f")) // len(_suits(game)) if rise.suit == "same" else 0
    pruning = pruning._replace(safe=_allow_safe_moves(game, rise))
    if not _builds_only_on_tableau(game):
        return pruning

    tableau = game.piles[game.span("t")[0]]
    game.rules.hosts[:] = converse(tableau.guests)
    has_twins = _set_twins(game, tableau) and rise.suit == "same"
    # A card may then go straight to wherever it could have gone by way of another pile.
    direct = not (game.has(From, BaseFrom, WholePile) or tableau.limit <= game.rules.target)
    supple = direct and rise.suit == "same" and _runs_are_supple(game, tableau)
    rebuilt = tableau.sources >> TABLEAU & 1  # or else no twin could take another's place
    blurred = bool(
        has_twins and rebuilt and not (supple or (tableau.joins & ~tableau.guests).any())
    )
    return pruning._replace(
        supple=supple,
        deferring=direct and _allow_deferring(game, pruning.talon),
        foreseeing=_may_see_deadlocks(game, tableau),
        blurred=blurred,
        swapping=blurred,
    )


def _allow_talon(game: EncodedRules) -> bool:
    """Whether drawing changes nothing but which card is on the waste, and can always be redone."""
    rules = game.rules
    turns = (rules.dealing, rules.redealing) == (TO_WASTE, TURN_WASTE)
    if not turns or rules.redeals != NONE or game.unsettles(STOCK):
        return False
    if game.piles[rules.first[WASTE]].gives != 1 or not _settles_at_once(game):
        return False
    if rules.single_waste or rules.pairs or rules.base_first:
        return False
    # Its cards are played from the stock's place, as if from the waste.
    for field in ("sources", "base_source"):
        from_waste = game.piles[field] >> WASTE & 1
        game.piles[field] = game.piles[field] & ~(1 << STOCK) | from_waste << STOCK
    return True


def _settles_at_once(game: EncodedRules) -> bool:
    """Whether a move's upkeep leaves none for a draw after it to set off."""
    kinds = {type(rule) for rule, _ in game.upkeep}
    refills_reserves = any(type(r) is Refill and group.prefix == "r" for r, group in game.upkeep)
    return kinds <= {Covers} or (kinds == {Refill} and not refills_reserves)


def _only_two_way_build(game: EncodedRules) -> Build | None:
    """The foundations' rule, if each card of the tableau must follow one of the next rank there."""
    rules = game.rules
    if len(game.homes) != 1 or not isinstance(rise := game.homes[0].rise, UpOrDown):
        return None
    build, kinds = rise.build, set(game.piles.kind)
    suitable = (
        (build.direction, build.step, build.ranks) == ("both", 1, ALL_RANKS)
        and kinds <= {TABLEAU, FOUNDATION, STOCK}
        and (rules.goal == CLEAR_TABLEAU or _all_must_go_home(game))
        and (game.deals_home or not game.stock)
        and not (rules.takes_back or rules.pairs or rules.redeals or rules.unsettling)
    )
    return build if suitable else None


def _may_skip(game: EncodedRules) -> bool:
    """Whether the stock only gives the one foundation a new top card, and need not be used up."""
    rules, homes = game.rules, game.span("f")
    return bool(
        game.deals_home
        and len(homes) == 1
        and rules.goal == CLEAR_TABLEAU
        and rules.spaces == FILLED
        and game.piles[homes[0]].limit >= len(game.book.cards)
        and not (game.piles.below_base.any() or _homes_have(game, From, BaseFrom, SuitShare))
        and _settles_at_once(game)
    )


def _only_rise(game: EncodedRules) -> Rise | None:
    """The foundations' rule, if all rise alike through whole suits and that alone wins."""
    rules = game.rules
    if len(game.homes) != 1 or type(rise := game.homes[0].rise) is not Rise:
        return None
    homes, suits = game.piles[game.piles.kind == FOUNDATION], _suits(game)
    whole_suits = {(rank, suit): len(homes) / len(suits) for rank in rise.order for suit in suits}
    # A pile that has been emptied must stay so, or the table would not stay calm.
    drained = (p for p in game.piles if game.unsettles(p.kind))
    suitable = (
        Counter(card[:2] for card in game.book.cards) == whole_suits
        and len(set(rise.order)) == len(rise.order)
        and (homes.limit == len(rise.order)).all()
        and (rise.suit == "same" or (rise.suit == "any" and rise.base != "dealt"))
        and _all_must_go_home(game)
        and not (rules.takes_back and homes.at_base.any() and not homes.keeps_base.all())
        and not (rules.pairs or game.deals_home or game.has(Covers, CloseUp))
        and not _homes_have(game, From, SuitShare)
        and all(pile.limit == 0 for pile in drained)
    )
    return rise if suitable else None


def _suits(game: EncodedRules) -> set[str]:
    return {card.suit for card in game.book.cards}


def _all_must_go_home(game: EncodedRules) -> bool:
    rules = game.rules
    return bool(rules.goal == CARDS_HOME and rules.target == len(game.book.cards))


def _homes_have(game: EncodedRules, *kinds: type) -> bool:
    return any(type(rule) in kinds for homes in game.homes for rule in homes.rules)


def _allow_safe_moves(game: EncodedRules, rise: Rise) -> bool:
    rules, outside = game.rules, game.piles[game.piles.kind != FOUNDATION]
    # A guest may bring along whatever it is joined to. The kernel allows for groups by itself.
    carried = 0 if rules.any_group else outside.joins
    in_pack = sum(1 << face for face in set(numbers(game.book.cards)))
    needs = np.bitwise_or.reduce(outside.guests | carried) & in_pack
    # Where cards keep to suit and move singly, a card's successor can follow it home instead.
    beside = np.array(guests_by(Build("both", "same", True, ranks=rise.order)))
    singly = (outside.gives <= 1).all() and not rules.takes_back
    if singly and rules.copies == 1 and not (needs & ~beside).any():
        needs &= ~np.array(guests_by(Build("up", "same", True, ranks=rise.order)))
    rules.needs[:] = needs
    # No card is safe before a base is chosen, but a fixed one might come from the wrong pile.
    barred = game.has(BaseFrom) and not game.piles.at_base.any()
    return not (barred or _homes_trade_cards(game))


def _homes_trade_cards(game: EncodedRules) -> bool:
    """Whether a card may be taken back so that another of its rank can have its place."""
    return bool(game.rules.takes_back and not game.rules.copies)


def _builds_only_on_tableau(game: EncodedRules) -> bool:
    """Whether one rule builds every pile, cells take any one card, and the rest only give."""

    def is_usual(pile: PileRules) -> bool:
        if pile.kind == TABLEAU:
            return bool(pile.group == game.span("t")[0] and pile.gives)
        if pile.kind == CELL:
            takes_any = pile.fillers == PACK and not pile.below_base
            return bool(takes_any and pile.limit == 1 and pile.gives)
        return bool(pile.kind == FOUNDATION or (pile.limit == 0 and pile.gives <= 1))

    return bool(game.span("t")) and all(map(is_usual, game.piles))


def _set_twins(game: EncodedRules, tableau: PileRules) -> bool:
    """Whether any two faces build just as each other do."""
    rules, fillers = game.rules, int(tableau.fillers)
    tables = tableau.guests, rules.hosts, tableau.joins, converse(tableau.joins)
    habits = [(n >> 2, fillers >> n & 1, *rows) for n, rows in enumerate(zip(*tables, strict=True))]
    rules.twin[:] = [habits.index(habit) for habit in habits]
    rules.twins[:] = [sum(1 << n for n in range(52) if habits[n] == habit) for habit in habits]
    return len(set(habits)) < 52 and bool(tableau.guests.any())


def _runs_are_supple(game: EncodedRules, tableau: PileRules) -> bool:
    """Whether a run can always be moved off a card, onto any other that takes the same guests."""
    group = next(group for group in game.groups if group.prefix == "t")
    builds = [rule.build for rule in group.rules if type(rule) is Runs]
    # Otherwise a run could meet its own tail.
    one_way = any(build.direction in ("up", "down") and not build.wrap for build in builds)
    moves_whole = not tableau.singly and (tableau.joins == tableau.guests).all()
    # In any suit but its own, two cards share some guests and not others.
    all_or_none = not any(a & b for a, b in combinations(set(tableau.guests.tolist()), 2))
    return bool(one_way and moves_whole and all_or_none)


def _allow_deferring(game: EncodedRules, talon: bool) -> bool:
    spares = (game.piles.kind == RESERVE) & (game.piles.gives > 0)
    game.piles["spare"] = spares
    # The kernel looks for a spare card's guests in a talon only if that is drawn singly.
    return bool(game.rules.draw == 1 if talon else spares.any())


def _may_see_deadlocks(game: EncodedRules, tableau: PileRules) -> bool:
    """Whether a card can leave a pile only to go home, or to be built on the tableau."""
    # A shortcut is taken to need a space in which its top card could be put.
    takes_any = tableau.fillers == PACK and not tableau.below_base
    leaps = tableau.shortcut == THROUGH_PILES and not takes_any
    return not (game.span("c") or leaps)
