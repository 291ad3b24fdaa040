"""A plan's deal, in sentences for the rules page."""

from collections import Counter
from collections.abc import Iterator

from parlour._base.phrases import counted, joined, listed, say
from parlour._base.text import capitalised, section
from parlour.kit._patience_language.dealing import named
from parlour.kit._patience_language.plan import DEALT_TO, Plan
from parlour.kit._piles.card_names import a_card, the_card
from parlour.kit.cards import ALL_RANKS, Card

_SHAPES = {
    "pyramid": say("They make a pyramid, each row overlapping the one above."),
    "inverted pyramid": say(
        "They make a pyramid on its point, each row overlapping the one above."
    ),
    "three peaks": say("They make three peaks, each row overlapping the one above."),
}
_GAPS = {
    "where the aces fall": say(
        "The lowest card of each suit is then taken away, leaving the gaps."
    ),
    "aces move to the front": say("The lowest card of each suit then moves to the start of a row."),
    "aces start in front": say("Each starts with the lowest card of a suit, and then a gap."),
}


def deal_page(plan: Plan) -> str:
    return section(say("The deal"), joined(" ", _sentences(plan)))


def _sentences(plan: Plan) -> Iterator[str]:
    words = plan.words
    yield counted(
        words["packs"],
        "The game uses one pack of {size} cards.",
        "The game uses {count} packs of {size} cards.",
        size=len(plan.cards) // words["packs"],
    )
    if "suits" in words:
        yield say("A pack's suits are {word}.", word=listed(words["suits"]))
    if plan.ranks != ALL_RANKS:
        yield say("The ranks, from the lowest, are {word}.", word=listed(words["ranks"]))
    if isinstance(words["deal.first"], str):
        yield say("Every card of the first card's rank is brought to the top of the pack.")
    elif words["deal.first"]:
        yield say(
            "These ranks are brought to the top of the pack: {ranks}.",
            ranks=listed(words["deal.first"]),
        )
    if plan.has_gaps:
        yield say(
            "The cards are dealt face up in {count} rows of {columns} places.",
            count=len(plan.suits),
            columns=plan.columns,
        )
        yield _GAPS[words["tableau.gaps"]]
        return
    for table in (table for table in DEALT_TO if plan.counts[table]):
        yield _how_many(table, plan.counts[table])
        yield from _heights(plan, table)
        if table == "tableau" and plan.rows:
            yield _SHAPES[words["tableau.shape"]]
        if table == "tableau" and words["deal.sink_kings"]:
            yield capitalised(
                say("{card} goes to the bottom of its pile.", card=a_card(plan.ranks[-1]))
            )
    yield from _foundations(plan)
    if plan.in_stock:
        yield counted(
            plan.in_stock, "The last card is the stock.", "The other {count} cards are the stock."
        )


def _how_many(table: str, count: int) -> str:
    if table == "tableau":
        return counted(count, "The tableau is 1 pile.", "The tableau is {count} piles.")
    if table == "cells":
        return counted(count, "There is 1 cell.", "There are {count} cells.")
    return counted(count, "There is 1 reserve.", "There are {count} reserves.")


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
        yield say("They are dealt {heights} cards.", heights=listed(heights))
    if plan.words["deal.sift"] and table == "tableau":
        yield say("A card that fits a foundation goes there instead, and its pile goes without.")
    if not any(hidden):
        return
    named_way = {
        "alternate": say("Every other card is face down."),
        "covered": say("The covered cards are face down."),
    }.get(str(plan.words[f"{table}.face_down"]))
    if named_way:
        yield named_way
    elif hidden == [max(0, height - 1) for height in heights]:
        alone = len(heights) == 1
        yield (
            say("Only its top card is face up.")
            if alone
            else say("Only their top cards are face up.")
        )
    elif len(set(hidden)) == 1:
        yield counted(
            hidden[0], "The bottom one is face down.", "The bottom {count} are face down."
        )
    else:
        yield say("Of those, the bottom {hidden} are face down.", hidden=listed(hidden))


def _foundations(plan: Plan) -> Iterator[str]:
    start, count = plan.words["foundations.start"], plan.counts["foundations"]
    if count and plan.words["pairs.match"] == "none":
        yield counted(count, "There is 1 foundation.", "There are {count} foundations.")
    if start == "all":
        yield say("Each starts with its first card in place.")
    elif isinstance(start, list):
        cards = [named(name) for name in start]
        names = [the_card(Card(r, s)) if s else a_card(r) for r, s in cards]
        yield say("The deal puts {names} there.", names=listed(names))
    elif start:
        yield counted(start, "The deal puts 1 card there.", "The deal starts {count} of them.")
