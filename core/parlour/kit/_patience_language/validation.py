"""Why a description could never make a game."""

from collections import Counter
from graphlib import CycleError, TopologicalSorter
from itertools import chain, pairwise

from parlour._base.phrases import counted, joined, looked_up, say
from parlour.kit._language.description import Flaw
from parlour.kit._patience_language.dealing import named
from parlour.kit._patience_language.kinds import rank_of
from parlour.kit._patience_language.plan import DEALT_TO, Plan
from parlour.kit._patience_language.vocabulary import SOURCES
from parlour.kit.cards import ALL_RANKS, Card, rank_name
from parlour.kit.goals import CardsHome, WholeSuits
from parlour.kit.homes import Discards, Outranked, UpOrDown, WholeSuit
from parlour.kit.piles import Foundations, Tableau
from parlour.kit.rulebook import Rulebook
from parlour.kit.rules import Rise, Spread


def check_plan(plan: Plan) -> None:
    """Refuse words that contradict each other, or name what is not there."""
    has = {table: bool(count) for table, count in plan.counts.items()}
    has |= {"waste": plan.words["stock.to"] == "waste", "stock": bool(plan.in_stock)}
    _check_covers(plan)
    for table in DEALT_TO:
        _check_piles(plan, table, has)
    if not has["tableau"]:
        raise Flaw("a game needs a tableau; give tableau.count", "tableau.count")
    _check_stock(plan, has)
    _check_pairs(plan, has)
    _check_gaps(plan, has)
    _check_start(plan)
    _check_deal(plan)


def _check_deal(plan: Plan) -> None:
    words, bare = plan.words, not (plan.has_gaps or any(plan.heights["tableau"]))
    if words["goal"] == "clear the tableau" and bare:
        message = say("the goal is to clear the tableau, which is dealt no card")
        raise Flaw(message, "tableau.cards", "goal")
    base_first = words["deal.order"][:1] == ["foundations"]
    if words["deal.sift"] and "dealt" in plan.each("foundations.base") and not base_first:
        message = say('sifting needs the base to be dealt first; set deal.order = ["foundations"]')
        raise Flaw(message, "deal.sift", "foundations.base")


def _check_covers(plan: Plan) -> None:
    piles = {i for table in DEALT_TO for i in plan.ids(table)}
    covers = plan.words["covers"]
    names = {
        "covers": chain(covers, *covers.values()),
        "stock.last_to": plan.words["stock.last_to"],
    }
    for key, ids in names.items():
        if strays := [i for i in ids if i not in piles]:
            raise Flaw(
                "{key} names {stray}, and there is no such pile", key, key=key, stray=strays[0]
            )
    closes = plan.words["tableau.close_up"] != "never" or plan.words["stock.to"] == "spaces"
    if plan.covers and closes:
        message = say("cards that cover each other cannot close up")
        raise Flaw(message, "tableau.close_up", "stock.to", "covers")
    try:
        TopologicalSorter(plan.covers).prepare()
    except CycleError as error:
        circle = " → ".join(error.args[1])
        raise Flaw(
            "these piles cover each other in a loop: {circle}", "covers", circle=circle
        ) from None


def _check_piles(plan: Plan, table: str, has: dict[str, bool]) -> None:
    words = plan.words
    if not has[table] and (idle := [key for key in words if key.startswith(table)]):
        if words[f"{table}.count"] != 0:
            raise Flaw("{table}.count is missing; it is the number of piles", *idle, table=table)
        return
    plan.pattern(table)
    needed = {
        f"{table}.refill": words[f"{table}.refill"].split()[-1:],
        f"{table}.takes_from": words[f"{table}.takes_from"],
    }
    for key, sources in needed.items():
        if lacking := [source for source in sources if source in SOURCES and not has[source]]:
            raise Flaw(
                "{key} needs the {lacking}, which this game lacks",
                key,
                "stock.to",
                key=key,
                lacking=looked_up(lacking[0], "patience"),
            )
    for rank in set(plan.each(f"{table}.empty")) & set(map(rank_name, ALL_RANKS)):
        _in_pack(plan, rank_of(rank), f"{table}.empty")


def _check_stock(plan: Plan, has: dict[str, bool]) -> None:
    words, to, redeals = plan.words, plan.words["stock.to"], plan.words["stock.redeals"] != 0
    refills = any(words[f"{table}.refill"] == "from the stock" for table in DEALT_TO)
    if plan.in_stock and to == "nowhere" and not words["stock.open"] and not refills:
        left = counted(
            plan.in_stock, "1 card is left after the deal", "{count} cards are left after the deal"
        )
        advice = say('deal more, or give them a stock, as stock.to = "waste"')
        keys = ("tableau.cards", "tableau.count", "packs", "stock.to", "ranks", "suits")
        raise Flaw(joined("; ", [left, advice]), *keys)
    target = {"foundation": "foundations", "spaces": "tableau"}.get(to, to)
    if to != "nowhere" and not has[target]:
        message = say(
            "the stock deals to the {target}, which this game lacks",
            target=looked_up(target, "patience"),
        )
        raise Flaw(message, "stock.to", f"{target}.count")
    if to != "nowhere" and not has["stock"] and not redeals:
        message = say("the deal leaves no card for the stock; give tableau.cards")
        raise Flaw(message, "tableau.cards", "stock.to")
    if words["waste.refill"] and not has["waste"]:
        raise Flaw("there is no waste to refill", "waste.refill", "stock.to")
    if not redeals or plan.has_gaps or to == "spaces":
        return
    if words["stock.redeal"] == "turn the waste":
        if not has["waste"]:
            message = say('there is no waste to turn; stock.redeal may be "gather" or "shuffle"')
            raise Flaw(message, "stock.redeals", "stock.to")
    elif to == "nowhere" and not any(plan.heights["tableau"]):
        raise Flaw("there is no deal of the tableau to repeat", "stock.redeal", "tableau.cards")


def _check_pairs(plan: Plan, has: dict[str, bool]) -> None:
    words = plan.words
    if words["pairs.within"] != "anywhere" and not plan.columns:
        raise Flaw("pairs.within needs tableau.columns", "pairs.within", "tableau.columns")
    if words["pairs.match"] == "none":
        return
    for table in DEALT_TO:
        if has[table] and words[key := f"{table}.build"] != "never":
            raise Flaw(
                'pairs cannot go with building; set {key} = "never"', "pairs.match", key, key=key
            )
    if not has["foundations"]:
        raise Flaw("pairs need a foundation to go to", "foundations.count", "pairs.match")


def _check_gaps(plan: Plan, has: dict[str, bool]) -> None:
    words = plan.words
    if not plan.has_gaps:
        if words["goal"] == "rows in order":
            raise Flaw("that goal needs tableau.gaps", "goal", "tableau.gaps")
    elif any(has[table] for table in ("foundations", "cells", "reserves")):
        raise Flaw("a game of gaps has no other piles", "tableau.gaps", "foundations.count")
    elif len(plan.ranks) < 3 or words["pairs.match"] != "none" or words["stock.to"] != "nowhere":
        message = say("a game of gaps has three or more ranks, no pairs and no stock")
        raise Flaw(message, "tableau.gaps", "stock.to")


def _climbs(plan: Plan) -> bool:
    builds = plan.each("foundations.build")
    return any(build.split()[0] in ("up", "down") and " or " not in build for build in builds)


def _in_pack(plan: Plan, rank: int, key: str) -> None:
    if rank not in plan.ranks:
        raise Flaw(
            "{key} needs the rank {rank}, which the pack lacks",
            key,
            "ranks",
            key=key,
            rank=rank_name(rank),
        )


def _check_start(plan: Plan) -> None:
    start, left = plan.words["foundations.start"], list(plan.cards)
    dealt, keys = (
        "dealt" in plan.each("foundations.base"),
        ("foundations.base", "foundations.start"),
    )
    if dealt and not plan.started:
        raise Flaw("a dealt base needs foundations.start = 1", *keys)
    if isinstance(start, int) and start and not dealt and _climbs(plan):
        raise Flaw('a number of cards to start needs foundations.base = "dealt"', *keys[::-1])
    for name in start if isinstance(start, list) else ():
        rank, suit = named(name)
        if not (found := [c for c in left if c.rank == rank and suit in (c.suit, None)]):
            message = say("foundations.start needs more of {name} than the pack has", name=name)
            raise Flaw(message, "foundations.start", "packs", "suits", "ranks")
        left.remove(found[0])


def check_goal(plan: Plan, book: Rulebook, dealt: Spread) -> None:
    """Refuse a goal that no moves could reach, whatever the deal."""
    homes = [(g.rise, dealt.pile(i)) for g in book if isinstance(g, Foundations) for i in g.ids]
    keys: tuple[str, ...] = (
        "foundations.build",
        "foundations.count",
        "foundations.size",
        "goal",
        "pairs.match",
    )
    keys += ("foundations.step", "tableau.build", "packs", "suits", "ranks", "cards_left")
    if plan.has_gaps:
        return
    sorts = isinstance(book.goal, WholeSuits) or any(isinstance(r, WholeSuit) for r, _ in homes)
    if sorts and not _builds_suits(plan, book):
        raise Flaw("the goal cannot be reached: no move builds and carries a suit in order", *keys)
    if isinstance(book.goal, WholeSuits):
        if plan.counts["tableau"] + len(homes) < len(plan.suits):
            raise Flaw("the goal cannot be reached: there are fewer piles than suits", *keys)
        return
    if not homes:
        raise Flaw("the goal cannot be reached: with no foundations, no card ever leaves", *keys)
    stuck = _never_home(plan, book, homes)
    spare = book.goal.spare if isinstance(book.goal, CardsHome) else len(plan.cards) - 1
    if not 0 <= spare < len(plan.cards):
        raise Flaw(
            "cards_left must be less than the {count} cards", "cards_left", count=len(plan.cards)
        )
    if stuck > spare:
        raise Flaw(
            counted(
                stuck,
                "the goal cannot be reached: 1 card could never go home",
                "the goal cannot be reached: {count} cards could never go home",
            ),
            *keys,
        )


def _builds_suits(plan: Plan, book: Rulebook) -> bool:
    run = tuple(Card(rank, plan.suits[0]) for rank in reversed(plan.ranks))
    tableaux = [group for group in book if isinstance(group, Tableau)]
    carried = plan.words["goal"] == "whole suits in the tableau"
    return any(
        all(group.build.follows(*pair) for pair in pairwise(run))
        and (carried or group.gives(run) == len(run))
        and (plan.words["tableau.limit"] == "none" or plan.words["tableau.limit"] >= len(run))
        for group in tableaux
    )


def _never_home(plan: Plan, book: Rulebook, homes: list[tuple[Rise, tuple[Card, ...]]]) -> int:
    """At least how many cards have no place on any foundation."""
    cards, rise = Counter(plan.cards), homes[0][0]
    if book.pairing:
        alone = rise.alone if isinstance(rise, Discards) else None
        pairs = book.pairing.matches
        lonely = [
            c
            for c in plan.cards
            if c.rank != alone and not any(pairs(c, o) for o in cards - Counter([c]))
        ]
        return len(lonely) if isinstance(rise, Discards) else 0
    if isinstance(rise, Discards):
        return len(plan.cards)
    if isinstance(rise, Outranked):
        return sum(card.rank == (1 if 1 in plan.ranks else max(plan.ranks)) for card in plan.cards)
    if isinstance(rise, WholeSuit):
        return max(0, len(plan.suits) - len(homes)) * len(plan.ranks)
    by_suit = rise.build.suit if isinstance(rise, UpOrDown) else rise.suit
    kinds = {"same": set(plan.suits), "colour": {suit in "HD" for suit in plan.suits}}
    lacking = {"alt": len(kinds["colour"]) < 2, "other": len(kinds["same"]) < 2}
    if plan.words["stock.to"] != "foundation":
        if lacking.get(by_suit):
            return len(plan.cards) - len(homes)
        if (short := len(kinds.get(by_suit, ())) - len(homes)) > 0:
            return short * len(plan.ranks)
    if any(type(rise) is not Rise for rise, _ in homes):
        return 0
    room: Counter[int] = Counter()
    for rise, pile in homes:
        first = rise.order.index(pile[0].rank) if pile and pile[0].rank in rise.order else 0
        room.update(rise.order[(first + n) % len(rise.order)] for n in range(rise.size))
    return (Counter(card.rank for card in plan.cards) - room).total()
