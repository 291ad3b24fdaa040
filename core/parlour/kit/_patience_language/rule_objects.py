"""A plan's words as the rule objects that a Python author would write."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby
from typing import Any

import attrs

from parlour.kit import conditions, stocks
from parlour.kit._language.description import Flaw
from parlour.kit._patience_language.kinds import rank_of
from parlour.kit._patience_language.plan import Plan
from parlour.kit._patience_language.vocabulary import AUTO, BUILDS, CLIMBS, PREFIXES, SOURCES
from parlour.kit.cards import ALL_RANKS
from parlour.kit.goals import CardsHome, ClearTableau, RowsInOrder, StandAlone, WholeSuits
from parlour.kit.homes import Discards, Outranked, Seeping, SuitShare, UpOrDown, WholeSuit
from parlour.kit.pairs import Pairs
from parlour.kit.piles import ONE_CARD, Cells, Foundations, Piles, Reserves, Stock, Tableau, Waste
from parlour.kit.refills import CloseUp, OpenTop, Refill, Turning
from parlour.kit.rulebook import Goal, Rulebook
from parlour.kit.rules import Build, Dealing, Empty, Redealing, Rise, Rule

GROUPS = {
    "one card": "single",
    "runs": "run",
    "runs in suit": "suited",
    "runs in colour": "coloured",
}
_SPACES = {"are filled": "filled", "are passed over": "passed", "bar the deal": "bar"}
_REFILLS = {"from the stock": "stock", "from the waste": "waste", "from the reserves": "r"}
BASES = {"dealt": "dealt", "chosen": "chosen", "chosen first": "first"}


def rulebook(plan: Plan) -> Rulebook:
    words = plan.words
    groups = [*_built_on(plan, "tableau"), *_foundations(plan)]
    groups += [*_built_on(plan, "cells"), *_built_on(plan, "reserves"), *_stock(plan)]
    pairs = Pairs(words["pairs.match"], words["pairs.within"], plan.columns or 1)
    taken_out = words["tableau.gaps"] == "where the aces fall"
    return Rulebook(
        groups,
        cards=plan.cards,
        unused=[card for card in plan.cards if taken_out and card.rank == plan.ranks[0]],
        goal=_goal(plan),
        pairing=None if pairs.match == "none" else pairs,
        points=(words["score.start"], words["score.card"]) if words["score.card"] else None,
    )


def _goal(plan: Plan) -> Goal:
    if plan.has_gaps:
        return RowsInOrder(_gaps(plan))
    left = plan.words["cards_left"]
    others = {
        "clear the tableau": ClearTableau(),
        "whole suits in the tableau": WholeSuits(plan.ranks),
    }
    home = StandAlone if _winners_can_part(plan) else CardsHome
    return others.get(plan.words["goal"]) or home(len(plan.cards) - left, left)


def _winners_can_part(plan: Plan) -> bool:
    """Whether the cards that nothing outranks can always be moved to a pile each."""
    words = plan.words
    return (
        words["foundations.build"] == "outranked cards"
        and words["tableau.takes_from"] == "anywhere"
        and set(plan.each("tableau.empty")) == {"any"}
        and 1 < words["cards_left"] <= plan.counts["tableau"]
    )


def _gaps(plan: Plan) -> conditions.Gaps:
    taken_out = plan.words["tableau.gaps"] == "where the aces fall"
    return conditions.Gaps(plan.columns or 1, plan.ranks[1:] if taken_out else plan.ranks)


def _in_groups(values: Iterable[Hashable], make: Callable[[int, Any], Piles]) -> Iterator[Piles]:
    """A group for each stretch of piles that have the same rules."""
    first = 1
    for value, alike in groupby(values):
        yield (group := make(len(list(alike)), value).numbered_from(first))
        first += len(group.ids)


def _built_on(plan: Plan, table: str) -> Iterator[Piles]:
    if table == "tableau" and plan.has_gaps:
        return iter([Piles("t", "place", plan.counts[table], _gaps(plan))])
    return _in_groups(plan.each(f"{table}.empty"), lambda n, empty: _piles(plan, table, n, empty))


def _piles(plan: Plan, table: str, count: int, empty: str) -> Piles:
    said = {key.partition(".")[2]: plan.words[key] for key in plan.words if key.startswith(table)}
    more = list(_more_rules(plan, table))
    if table != "tableau" and said.keys() <= {"count", "cards", "face_down", "dealt", "refill"}:
        plain = Cells(count) if table == "cells" else Reserves(count)
        return plain.with_rules(
            *plain.rules, *(r for r in more if not isinstance(r, conditions.Limit))
        )
    direction, suit = BUILDS[plan.words[f"{table}.build"]]
    build = Build(
        direction, suit, said.get("wrap", False), step=said.get("step", 1), ranks=plan.ranks
    )
    move = plan.words[f"{table}.move"]
    own: dict[str, Rule] = {
        "any group": conditions.AnyGroup(),
        "one card or all": conditions.WholePile(build),
    }
    cells = {key for key in plan.words if key.startswith("cells.")} - {"cells.count", "cells.cards"}
    if table != "tableau":
        own["one card"] = conditions.Singly()
    elif cells or isinstance(plan.words["tableau.empty"], list):
        own["one card"] = ONE_CARD  # the shortcut counts on spaces and cells taking any card
    group = own.get(move) or GROUPS[move]
    piles = Tableau(count, build, Empty(empty, ranks=plan.ranks), *more, group=group)
    return piles if table == "tableau" else Piles(PREFIXES[table], table[:-1], count, *piles.rules)


def _more_rules(plan: Plan, table: str) -> Iterator[Rule]:
    words, ids = plan.words, plan.ids(table)
    if covers := {i: others for i, others in plan.covers.items() if i in ids}:
        yield conditions.Covers(covers)
    if (limit := words[f"{table}.limit"]) != "none":
        yield conditions.Limit(limit)
    if (sources := words[f"{table}.takes_from"]) != "anywhere":
        yield conditions.From(tuple(SOURCES[source] for source in sources))
    if words[f"{table}.waits"]:
        yield conditions.AfterStock()
    closing = words["tableau.close_up"] if table == "tableau" else "never"
    if closing == "after each move":
        yield CloseUp()
    if source := _REFILLS.get(words[f"{table}.refill"]):
        yield Refill(source, _dealing(plan) if source == "waste" else None)
    if closing == "once the stock is empty":
        yield CloseUp(once_dealt=True)


def _foundations(plan: Plan) -> Iterator[Piles]:
    words = plan.words
    keys = (f"foundations.{key}" for key in ("build", "base", "step", "size"))
    rises = [_rise(plan, *values) for values in zip(*map(plan.each, keys), strict=True)]

    def make(count: int, rise: Rise) -> Piles:
        more: list[Rule] = []
        back, longest = words["foundations.take_back"], len(plan.ranks)
        if type(rise) is Rise and rise.suit == "same" and rise.size > longest:
            copies = max(map(plan.suits.count, plan.suits))
            more.append(SuitShare(math.ceil(copies * longest / rise.size)))
        if words["foundations.chosen_from"] != "anywhere":
            more.append(conditions.BaseFrom(PREFIXES[words["foundations.chosen_from"]]))
        if words["foundations.waits"]:
            more.append(conditions.AfterStock())
        if back == "once the stock is empty":
            more.append(conditions.AfterStock(giving=True))
        if back and rise.base == "dealt":
            more.append(conditions.KeepsBase())
        return Foundations(count, rise, *more, take_back=bool(back))

    return _in_groups(rises, make)


def _rise(plan: Plan, build: str, base: str, step: int, size: int | str) -> Rise:
    words, ranks, match = plan.words, plan.ranks, plan.words["pairs.match"]
    if build == "pairs" or (match != "none" and "foundations.build" not in words):
        return Discards(alone=match if match in ranks else None)
    if build not in CLIMBS:
        whole = WholeSuit(order=ranks, wrap=words["foundations.wrap"])
        return {"whole suits": whole, "outranked cards": Outranked()}.get(build, Seeping())
    direction, suit = CLIMBS[build]
    if direction == "both":
        return UpOrDown(
            build=Build("both", suit, words["foundations.wrap"], step=step, ranks=ranks)
        )
    way = ranks if direction == "up" else ranks[::-1]
    sequence = tuple(map(rank_of, words["foundations.sequence"]))
    own = bool(sequence) and base not in BASES and base != AUTO and rank_of(base) not in sequence
    first = way[0] if base in (AUTO, *BASES) else rank_of(base)
    if first not in ranks or not set(sequence) <= set(ranks):
        raise Flaw("the foundations need a rank that the pack lacks", "foundations.base", "ranks")
    stepped = (way[(way.index(first) + n * step) % len(way)] for n in range(len(way)))
    order = sequence if sequence and not own else tuple(dict.fromkeys(stepped))
    rise = Rise(BASES.get(base, "fixed"), suit, order=order, size=len(order))
    if order == ALL_RANKS:
        rise = attrs.evolve(rise, base=BASES.get(base, "ace"), order=ALL_RANKS)
    return rise if isinstance(size, str) else attrs.evolve(rise, size=size)


def _stock(plan: Plan) -> Iterator[Piles]:
    words = plan.words
    redeals = None if words["stock.redeals"] == "unlimited" else words["stock.redeals"]
    redeals = None if words["stock.to"] == "spaces" else redeals
    if plan.in_stock or redeals != 0 or words["stock.to"] != "nowhere":
        yield Stock(
            words["stock.draw"],
            redeals,
            *([Turning(_dealing(plan))] if words["waste.refill"] else []),
            *([OpenTop()] if words["stock.open"] else []),
            dealing=_dealing(plan),
            redealing=_redealing(plan),
        )
    if words["stock.to"] == "waste":
        yield Waste()


def _dealing(plan: Plan) -> Dealing:
    words = plan.words
    spaces, last = _SPACES[words["stock.spaces"]], tuple(words["stock.last_to"])
    ways: dict[str, Dealing] = {
        "nowhere": stocks.Never(),
        "waste": stocks.ToWaste(words["stock.draw"], words["waste.single"]),
        "foundation": stocks.ToPiles("f"),
        "tableau": stocks.ToPiles("t", spaces, last),
        "reserves": stocks.ToPiles("r", spaces, last),
        "spaces": stocks.ToSpaces(),
    }
    return ways[words["stock.to"]]


def _redealing(plan: Plan) -> Redealing:
    words, how = plan.words, plan.words["stock.redeal"]
    if words["stock.to"] == "spaces":
        return stocks.CloseGaps()
    if plan.has_gaps:
        return stocks.ShuffleGaps(_gaps(plan), loose=how == "shuffle, gaps too")
    if how == "turn the waste":
        return stocks.TurnWaste()
    if words["stock.packets"]:
        return stocks.InPackets(shuffle=how != "gather", size=words["stock.packets"])
    if words["stock.to"] != "nowhere":
        return stocks.Restock(shuffle=how != "gather", dealing=_dealing(plan))
    return stocks.DealAgain(shuffle=how != "gather", pattern=plan.pattern("tableau"))
