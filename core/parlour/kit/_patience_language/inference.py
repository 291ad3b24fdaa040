"""The words for a patience that is written with the kit's own piles and a plain deal.

They are guessed from its rule objects and from one deal, and kept only if they make the same game.
"""

from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._contract.rng import Rng
from parlour.kit._patience_language.dealing import lay_out
from parlour.kit._patience_language.description import PatienceDescription
from parlour.kit._patience_language.plan import Plan
from parlour.kit._patience_language.rule_objects import BASES, GROUPS, rulebook
from parlour.kit._patience_language.vocabulary import AUTO, BUILDS, PREFIXES
from parlour.kit.dealing import Dealer
from parlour.kit.piles import Foundations, Piles, Stock, Tableau, Waste
from parlour.kit.rulebook import Rulebook
from parlour.kit.rules import Spread

_TRIAL_DEALS = (1, 2, 3)
_TABLES = {prefix: table for table, prefix in PREFIXES.items()}
_UNSEEN = {  # what a dealt table does not show
    "deal.sift": (False, True),
    "deal.from_the_right": (False, True),
    "tableau.dealt": ("in rounds", "top cards last"),
}


def inferred(game: Any) -> dict[str, Any] | None:
    """They are in tables, as a file has them."""
    if isinstance(groups := game.pile_groups(), Rulebook):
        return None
    book, tables = Rulebook(groups), [game.setup(Rng(deal)) for deal in _TRIAL_DEALS]
    with suppress(BadInput, KeyError):
        words = {"packs": len(book.cards) // 52, **_deal_words(book, tables)}
        words |= {key: value for group in book for key, value in _pile_words(group).items()}
        words["layout"] = "wings" if any(p.fan == "left" for p in game.layout(book)) else AUTO
        for values in product(*_UNSEEN.values()):
            guess = words | dict(zip(_UNSEEN, values, strict=True))
            if _is_the_same(Plan(PatienceDescription(guess)), book, tables):
                return _in_tables(guess)
    return None


def _in_tables(words: Mapping[str, object]) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for key, value in words.items():
        table, _, name = key.rpartition(".")
        (tables.setdefault(table, {}) if table else tables)[name] = value
    return tables


def _pile_words(group: Piles) -> dict[str, object]:
    if isinstance(group, Tableau):
        return {
            "tableau.count": len(group.ids),
            "tableau.build": _phrase(BUILDS, (group.build.direction, group.build.suit)),
            "tableau.wrap": group.build.wrap,
            "tableau.empty": group.empty.card,
            "tableau.move": _phrase(GROUPS, group.group),
        }
    if isinstance(group, Foundations):
        return {
            "foundations.build": _phrase(BUILDS, ("up", group.rise.suit)),
            "foundations.base": _phrase({AUTO: "ace", **BASES}, group.rise.base),
            "foundations.take_back": group.take_back,
        }
    if isinstance(group, Stock):
        redeals = "unlimited" if group.redeals is None else group.redeals
        return {"stock.to": "waste", "stock.draw": group.draw, "stock.redeals": redeals}
    return {} if isinstance(group, Waste) else {f"{_TABLES[group.prefix]}.count": len(group.ids)}


def _deal_words(book: Rulebook, tables: list[Spread]) -> dict[str, object]:
    table, words = tables[0], dict[str, object]()
    if all(all(each.group("f")) for each in tables):
        words["foundations.start"] = "all"
    for prefix in "cr":
        if piles := table.group(prefix):
            words[f"{_TABLES[prefix]}.cards"] = len(piles[0])
    if any(isinstance(group, Stock) for group in book):
        heights = list(map(len, table.group("t")))
        is_rising = heights == list(range(1, len(heights) + 1))
        words["tableau.cards"] = "rising" if is_rising else heights
        words["stock.turned"] = bool(table.group("waste") and table.pile("waste"))
    if not all(card.face_up for pile in table.group("t") for card in pile):
        words["tableau.face_down"] = "all but the top"
    return words


def _phrase(meanings: Mapping[str, object], meaning: object) -> str:
    return {value: phrase for phrase, value in meanings.items()}[meaning]


def _is_the_same(plan: Plan, book: Rulebook, tables: list[Spread]) -> bool:
    worded = rulebook(plan)
    for deal, table in zip(_TRIAL_DEALS, tables, strict=True):
        lay_out(plan, worded, dealer := Dealer.shuffling(worded, Rng(deal)))
        if _faces(dealer.spread()) != _faces(table):
            return False
    return _rules(worded) == _rules(book)


def _faces(table: Spread) -> dict[str, list[tuple[str, bool]]]:
    return {i: [(card.code, card.face_up) for card in table.pile(i)] for i in table.ids}


def _rules(book: Rulebook) -> dict[str, object]:
    return {
        i: (type(group), [rule if attrs.has(type(rule)) else type(rule) for rule in group.rules])
        for group in book
        for i in group.ids
    }
