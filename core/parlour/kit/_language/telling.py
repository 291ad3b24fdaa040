"""A plan's deal, in sentences for the rules page."""

from collections import Counter
from collections.abc import Iterator

from parlour._base.words import counted, listed
from parlour.kit._language.laying import named
from parlour.kit._language.plan import DEALT_TO, Plan
from parlour.kit._rule import indefinite
from parlour.kit.cards import ALL_RANKS, Card, rank_name

_PILES = {
    "tableau": ("The tableau is 1 pile.", "The tableau is {count} piles."),
    "cells": ("There is 1 cell.", "There are {count} cells."),
    "reserves": ("There is 1 reserve.", "There are {count} reserves."),
}
_SHAPES = {
    "pyramid": "They make a pyramid, each row overlapping the one above.",
    "inverted pyramid": "They make a pyramid on its point, each row overlapping the one above.",
    "three peaks": "They make three peaks, each row overlapping the one above.",
}
_GAPS = {
    "where the aces fall": "The lowest card of each suit is then taken away, leaving the gaps.",
    "aces move to the front": "The lowest card of each suit then moves to the start of a row.",
    "aces start in front": "Each starts with the lowest card of a suit, and then a gap.",
}


def deal_page(plan: Plan) -> str:
    return "# The deal\n\n" + " ".join(_sentences(plan))


def _sentences(plan: Plan) -> Iterator[str]:
    words = plan.words
    one, many = (
        "The game uses one pack of {size} cards.",
        "The game uses {count} packs of {size} cards.",
    )
    yield counted(words["packs"], one, many, size=len(plan.cards) // words["packs"])
    if "suits" in words:
        yield f"A pack's suits are {listed(words['suits'])}."
    if plan.ranks != ALL_RANKS:
        yield f"The ranks, from the lowest, are {listed(words['ranks'])}."
    if isinstance(words["deal.first"], str):
        yield "Every card of the first card's rank is brought to the top of the pack."
    elif words["deal.first"]:
        yield f"Every {listed(words['deal.first'])} is brought to the top of the pack."
    if plan.has_gaps:
        yield f"The cards are dealt face up in {len(plan.suits)} rows of {plan.columns} places."
        yield _GAPS[words["tableau.gaps"]]
        return
    for table in (table for table in DEALT_TO if plan.counts[table]):
        yield counted(plan.counts[table], *_PILES[table])
        yield from _heights(plan, table)
        if table == "tableau" and plan.rows:
            yield _SHAPES[words["tableau.shape"]]
        if table == "tableau" and words["deal.sink_kings"]:
            yield f"Any {rank_name(plan.ranks[-1])} goes to the bottom of its pile."
    yield from _foundations(plan)
    if plan.in_stock:
        yield counted(
            plan.in_stock, "The last card is the stock.", "The other {count} cards are the stock."
        )


def _heights(plan: Plan, table: str) -> Iterator[str]:
    heights, ids = plan.heights[table], plan.ids(table)
    face_down = Counter(i for i, face_up in plan.pattern(table) if not face_up)
    hidden = [face_down[i] for i in ids]
    if not any(heights):
        return
    if len(heights) == 1:
        yield counted(heights[0], "It is dealt 1 card.", "It is dealt {count} cards.")
    elif len(set(heights)) == 1:
        yield counted(heights[0], "Each is dealt 1 card.", "Each is dealt {count} cards.")
    else:
        yield f"They are dealt {listed(heights)} cards."
    if plan.words["deal.sift"] and table == "tableau":
        yield "A card that fits a foundation goes there instead, and its pile goes without."
    if not any(hidden):
        return
    named_way = {
        "alternate": "Every other card is face down.",
        "covered": "The covered cards are face down.",
    }.get(str(plan.words[f"{table}.face_down"]))
    if named_way:
        yield named_way
    elif hidden == [max(0, height - 1) for height in heights]:
        alone = len(heights) == 1
        yield "Only its top card is face up." if alone else "Only their top cards are face up."
    elif len(set(hidden)) == 1:
        yield counted(
            hidden[0], "The bottom one is face down.", "The bottom {count} are face down."
        )
    else:
        yield f"Of those, the bottom {listed(hidden)} are face down."


def _foundations(plan: Plan) -> Iterator[str]:
    start, count = plan.words["foundations.start"], plan.counts["foundations"]
    if count and plan.words["pairs.match"] == "none":
        yield counted(count, "There is 1 foundation.", "There are {count} foundations.")
    if start == "all":
        yield "Each starts with its first card in place."
    elif isinstance(start, list):
        cards = [named(name) for name in start]
        names = [f"the {Card(r, s).name}" if s else indefinite(rank_name(r)) for r, s in cards]
        yield f"The deal puts {listed(names)} there."
    elif start:
        yield counted(start, "The deal puts 1 card there.", "The deal starts {count} of them.")
