"""Every word of a patience file, declared once for the reader, the schema and the form."""

from typing import Any

from parlour.kit._language.description import Word
from parlour.kit._language.kinds import Choice, Either, Flag, Kind, Number, Several, Table
from parlour.kit._patience_language.kinds import MOST_PILES, OneCard, PileId, Rank
from parlour.kit._piles.building import BELOW_BASE
from parlour.kit._piles.rising import IN_SUITS
from parlour.kit.cards import ALL_RANKS, SUITS, rank_name

MOST_PACKS = 8
MOST_CARDS = 52 * MOST_PACKS
AUTO = "auto"
PREFIXES = {"tableau": "t", "foundations": "f", "cells": "c", "reserves": "r"}
SOURCES = {**PREFIXES, "stock": "stock", "waste": "waste"}

# Each phrase for building, with the direction and suit that `Build` takes.
_DIRECTIONS = {"down": "down", "up": "up", "up or down": "both"}
CLIMBS = {
    f"{way} {words}": (direction, suit)
    for way, direction in _DIRECTIONS.items()
    for suit, words in IN_SUITS.items()
}
BUILDS = CLIMBS | {
    "same rank": ("level", "any"),
    "any card": ("any", "any"),
    "never": ("none", "any"),
}
_SHORT = {way: f"{way} in any suit" for way in _DIRECTIONS}


def _one_of(*phrases: str) -> Choice:
    return Choice(phrases)


def _each(*kinds: Kind) -> Several:
    return Several(Either(*kinds) if len(kinds) > 1 else kinds[0], each=True)


def _piles(table: str, cards: Any, build: str, empty: str, limit: Any) -> list[Word]:
    """The words that the tableau, the cells and the reserves share."""
    moves = ("one card", "runs", "runs in suit", "runs in colour", "any group", "one card or all")
    orders = (
        "top cards last",
        "in rounds",
        "face-down first",
        "short rounds first",
        "pile by pile",
    )
    patterns = _one_of("all but the top", "alternate", "covered")
    words = [
        ("count", Either(_one_of(AUTO), Number(0, MOST_PILES)), AUTO, "How many piles."),
        (
            "cards",
            Either(_one_of("the rest", "rising", "falling"), _each(Number(0, MOST_CARDS))),
            cards,
            "Cards dealt to each pile. Rising is 1, 2, 3 and so on.",
        ),
        (
            "face_down",
            Either(patterns, _each(Number(0, MOST_CARDS))),
            0,
            "Cards at the bottom of each pile that are dealt face down.",
        ),
        ("dealt", _one_of(*orders), orders[0], "The order in which the piles get their cards."),
        (
            "build",
            Choice(tuple(BUILDS), _SHORT | {"none": "never"}),
            build,
            "How a card goes on another.",
        ),
        ("step", Number(1, 12), 1, "Ranks from one card to the next."),
        ("wrap", Flag(), False, "The highest and lowest ranks are neighbours."),
        ("move", Choice(moves, {"single": "one card"}), moves[0], "What moves at once."),
        (
            "empty",
            _each(Choice(("any", "none", BELOW_BASE), {"any card": "any"}), Rank()),
            empty,
            "What an empty pile takes.",
        ),
        (
            "limit",
            Either(_one_of("none"), Number(1, MOST_CARDS)),
            limit,
            "A pile takes no card once it holds this many.",
        ),
        (
            "takes_from",
            Either(_one_of("anywhere"), Several(_one_of(*SOURCES))),
            "anywhere",
            "Where the cards that are put here may come from.",
        ),
        ("waits", Flag(), False, "No card comes here until the stock is empty."),
        (
            "refill",
            _one_of("never", "from the stock", "from the waste", "from the reserves"),
            "never",
            "What fills a space by itself.",
        ),
    ]
    return [Word(f"{table}.{key}", *rest) for key, *rest in words]  # type: ignore[arg-type]


_WHOLE = [
    Word("packs", Number(1, MOST_PACKS), 1, "How many packs are shuffled together."),
    Word(
        "suits",
        Several(Choice(tuple(SUITS.values()), SUITS)),
        list(SUITS.values()),
        "The suits of one pack. A suit may be named more than once.",
    ),
    Word(
        "ranks", Several(Rank()), list(map(rank_name, ALL_RANKS)), "A suit's ranks, lowest first."
    ),
    Word(
        "goal",
        _one_of("cards home", "clear the tableau", "whole suits in the tableau", "rows in order"),
        "cards home",
        "What wins.",
    ),
    Word("cards_left", Number(0, MOST_CARDS), 0, "Cards that need never go home."),
    Word(
        "layout",
        _one_of(AUTO, "columns", "wings", "fans", "grid", "cross", "clock"),
        AUTO,
        "How the table looks. It changes no rule.",
    ),
    Word(
        "covers",
        Table(PileId(), Several(PileId())),
        {},
        "For a pile, the piles that must be empty before it is free.",
    ),
]
_SHAPES = [
    Word(
        "tableau.shape",
        _one_of("piles", "pyramid", "inverted pyramid", "three peaks"),
        "piles",
        "Rows in which each card is covered by those that overlap it.",
    ),
    Word(
        "tableau.columns",
        Either(_one_of(AUTO), Number(1, MOST_PILES)),
        AUTO,
        "Piles in each row, where there are several rows.",
    ),
    Word(
        "tableau.gaps",
        _one_of("none", "where the aces fall", "aces move to the front", "aces start in front"),
        "none",
        "Single cards in rows, where a gap takes the card that follows its left neighbour.",
    ),
    Word(
        "tableau.close_up",
        _one_of("never", "after each move", "once the stock is empty"),
        "never",
        "When cards move up to close the spaces between them.",
    ),
]
_OTHER_HOMES = ("whole suits", "outranked cards", "ranks of the one before", "pairs")
_FOUNDATIONS = [
    Word(
        "foundations.count", Either(_one_of(AUTO), Number(0, MOST_PILES)), AUTO, "How many piles."
    ),
    Word(
        "foundations.build",
        _each(Choice((*CLIMBS, *_OTHER_HOMES), _SHORT)),
        "up in suit",
        "What goes on a foundation.",
    ),
    Word(
        "foundations.base",
        _each(_one_of(AUTO, "dealt", "chosen", "chosen first"), Rank()),
        AUTO,
        "The rank at which a foundation starts. Auto is the lowest, or going down the highest.",
    ),
    Word(
        "foundations.chosen_from",
        _one_of("anywhere", "tableau", "reserves"),
        "anywhere",
        "Where a chosen base must come from.",
    ),
    Word(
        "foundations.start",
        Either(_one_of("all"), Number(0, MOST_PILES), Several(Either(OneCard(), Rank()))),
        0,
        "What the deal puts there: all their base cards, a number from the pack, or a list.",
    ),
    Word("foundations.step", _each(Number(1, 12)), 1, "Ranks from one card to the next."),
    Word(
        "foundations.sequence",
        Several(Rank()),
        [],
        "The ranks in order, going round, where no step gives them.",
    ),
    Word(
        "foundations.size",
        _each(_one_of(AUTO), Number(1, MOST_CARDS)),
        AUTO,
        "Cards that fill a foundation. Auto is one of each rank.",
    ),
    Word("foundations.wrap", Flag(), False, "Going up or down, or in a whole suit, ranks wrap."),
    Word(
        "foundations.take_back",
        Either(Flag(), _one_of("once the stock is empty")),
        False,
        "A card may come back from a foundation.",
    ),
    Word("foundations.waits", Flag(), False, "No card goes home until the stock is empty."),
]
_STOCK = [
    Word(
        "stock.to",
        _one_of("nowhere", "waste", "foundation", "tableau", "reserves", "spaces"),
        "nowhere",
        "Where drawing puts the stock's cards.",
    ),
    Word("stock.draw", Number(1, 13), 1, "Cards turned onto the waste at a time."),
    Word(
        "stock.spaces",
        _one_of("are filled", "are passed over", "bar the deal"),
        "are filled",
        "What empty piles do when the stock deals to every pile.",
    ),
    Word("stock.last_to", Several(PileId()), [], "The piles that get the stock's last cards."),
    Word("stock.open", Flag(), False, "The top card lies face up, and may be played."),
    Word(
        "stock.turned",
        Flag(),
        True,
        "The deal ends by turning the stock onto its waste or foundation.",
    ),
    Word(
        "stock.redeals",
        Either(_one_of("unlimited"), Number(0, 99)),
        0,
        "How many redeals are allowed.",
    ),
    Word(
        "stock.redeal",
        _one_of("turn the waste", "gather", "shuffle", "shuffle, gaps too"),
        "turn the waste",
        "What a redeal does. All but the first pick up the tableau.",
    ),
    Word("stock.packets", Number(0, 52), 0, "Cards to each pile in a redeal; 0 deals as at first."),
    Word("waste.single", Flag(), False, "What is turned must be played before more is turned."),
    Word("waste.refill", Flag(), False, "An empty waste is turned onto by itself."),
]
_OTHERS = [
    Word(
        "pairs.match",
        Either(_one_of("none", "rank", "suit"), Number(2, 26)),
        "none",
        "What two cards must share to leave together, or the sum that they must make.",
    ),
    Word(
        "pairs.within",
        _one_of("anywhere", "touching", "in line"),
        "anywhere",
        "Where the two must lie in a tableau of rows.",
    ),
    Word(
        "deal.order",
        Several(_one_of(*PREFIXES)),
        [],
        "What is dealt first. The rest follow: tableau, cells, reserves, foundations.",
    ),
    Word(
        "deal.from_the_right", Flag(), False, "Each round of the tableau starts at its last pile."
    ),
    Word(
        "deal.first",
        Either(_one_of("the first card's rank"), Several(Rank())),
        [],
        "Ranks that are brought to the top of the pack.",
    ),
    Word("deal.sink_kings", Flag(), False, "Kings go to the bottom of their piles."),
    Word("deal.sift", Flag(), False, "A card that fits a foundation goes there as it is dealt."),
    Word("score.start", Number(-9999, 9999), 0, "Points at the start."),
    Word("score.card", Number(0, 999), 0, "Points for each card home; with 0, cards are counted."),
]

WORDS = {
    word.key: word
    for word in (
        *_WHOLE,
        *_piles("tableau", "the rest", "down in any suit", "any", "none"),
        *_SHAPES,
        *_FOUNDATIONS,
        *_piles("cells", 0, "never", "any", 1),
        *_piles("reserves", 1, "never", "none", "none"),
        *_STOCK,
        *_OTHERS,
    )
}
