"""Refusing a trick file that cannot work, with the reason."""

import json
from collections.abc import Iterator
from math import comb

from parlour._base.phrases import listed, say
from parlour.kit._language.description import Flaw
from parlour.kit._language.kinds import singles
from parlour.kit._language.typed_values import values_of
from parlour.kit._tricks.language.description import BY_CARDS, TrickDescription
from parlour.kit._tricks.language.vocabulary import AUCTIONS, WORDS
from parlour.kit._tricks.rules.plan import Plan

MOST_PASSES = 3000  # from which a player chooses
_PACKS = (20, 24, 32, 36, 40, 52)
# A way of scoring, and what its auction must be for.
_BID_IN = {
    "honours": ("points",),
    "game value": ("game values",),
    "bid value": ("tricks", "tricks and trumps"),
}


def check_plan(plan: Plan) -> None:
    words = plan.words
    if words["pack.cards"] not in _PACKS:
        raise Flaw("a pack has 20, 24, 32, 36, 40 or 52 cards", "pack.cards")
    for is_wrong, why, *keys in (*_of_the_deal(plan), *_of_the_bidding(plan), *_of_the_score(plan)):
        if is_wrong:
            raise Flaw(why, *keys)


def check_written(words: TrickDescription) -> None:
    """A word that this file gives, and that can make no difference, is a mistake."""
    applying = words.applying()
    for key in words.written:
        if key not in applying and key not in words["gaps"] and words[key] != WORDS[key].default:
            raise _unused(words, key)
    is_odd = words["players"] % 2 or words["players"] == 2
    if words["partners"] and is_odd and "partners" in words.written and not words["gaps"]:
        raise Flaw("partners need four or six players", "partners", "players")


def _unused(words: TrickDescription, key: str) -> Flaw:
    """It names the values of one other word that would give this one a use, if there are any."""
    for other, word in WORDS.items():
        values = [
            *values_of(singles(word.kind))[:20],
            *[1] * (word.default is not False and word.default == 0),
        ]
        if useful := [v for v in values if key in TrickDescription({other: v}, words).applying()]:
            shown = [json.dumps(value) for value in useful]
            is_number = type(useful[0]) is int
            return Flaw(*_needs(key, other, "1" if is_number else listed(shown, "or")))
    return Flaw("{key} makes no difference, given the other words", key, key=key)


def _needs(key: str, other: str, value: str) -> tuple[str, str, str]:
    return say("{key} needs {other} = {value}", key=key, other=other, value=value), key, other


def _of_the_deal(plan: Plan) -> Iterator[tuple[bool, str, *tuple[str, ...]]]:
    words, players, least, most = plan.words, plan.players, min(plan.sizes), max(plan.sizes)
    rest, turn = len(plan.cards) - words["kitty.cards"] - most * players, words["deal.turn"]
    stock = words["deal.rest"] == "stock"
    yield (
        least < 1,
        say("there are too few cards to deal"),
        "pack.without",
        "kitty.cards",
        "players",
    )
    too_few = say("{key} must be less than the smallest hand", key="deal.more")
    yield words["deal.more"] >= least, too_few, "deal.more"
    for key in ("passing.cards", "kitty.cards"):
        too_many = say("{key} must be less than the smallest hand", key=key)
        yield words[key] >= least - words["deal.more"] and words[key] > 0, too_many, key
    yield (
        comb(max(most, 0), words["passing.cards"]) > MOST_PASSES,
        say("there would be over {most} ways to pass; pass fewer cards", most=MOST_PASSES),
        "passing.cards",
    )
    uneven = say("the stock has {cards} cards, which cannot be drawn equally", cards=rest)
    yield stock and (rest % players > 0 or least != most), uneven, "deal.rest", "pack.evened_by"
    absent = words["bidding.alone"] or words["bidding.misere"] or words["bidding.open_misere"]
    is_knockout = words["match.wins"] == "last left in"
    nobody_out = say("nobody can sit out of a game with a stock, passing, or a bid from each")
    yield stock and (absent or is_knockout), nobody_out, "deal.rest"
    yield (
        stock and words["bidding.kind"] == "ordering up",
        *_needs("bidding.kind", "deal.rest", '"aside"'),
    )
    all_in = (
        words["passing.cards"] or words["bidding.kind"] == "each bids" or words["bidding.quotas"]
    )
    yield is_knockout and bool(all_in), nobody_out, "match.wins"
    yield is_knockout and plan.sides < players, *_needs("match.wins", "partners", "false")
    yield turn == "the top of the stock" and not stock, *_needs("deal.turn", "deal.rest", '"stock"')
    yield (
        words["trumps"] == "the turned card" and turn == "none",
        *_needs("trumps", "deal.turn", '"the next card"'),
    )
    is_blind = words["bidding.blind_nil"] and words["bidding.kind"] == "each bids"
    has_seen = words["passing.cards"] or words.has_declarer or turn == "the dealer's last card"
    yield (
        is_blind and bool(has_seen),
        say("a blind nil needs the cards to be unseen until then"),
        "bidding.blind_nil",
    )


def _of_the_bidding(plan: Plan) -> Iterator[tuple[bool, str, *tuple[str, ...]]]:
    words, kind, trumps = plan.words, plan.words["bidding.kind"], plan.words["trumps"]
    ordering, auction = kind == "ordering up", kind in AUCTIONS
    names_trumps = ordering or (auction and words["bidding.for"] == "tricks and trumps")
    yield (
        names_trumps and trumps != "the bidding",
        *_needs("bidding.kind", "trumps", '"the bidding"'),
    )
    yield (
        trumps == "the bidding" and not (ordering or auction),
        *_needs("trumps", "bidding.kind", '"auction"'),
    )
    yield "choice" in trumps and (ordering or auction), *_needs("trumps", "bidding.kind", '"none"')
    yield (
        ordering and words["deal.turn"] != "the next card",
        *_needs("bidding.kind", "deal.turn", '"the next card"'),
    )
    taker = words["bidding.turned_card"]
    yield (
        taker != "nobody" and not ordering,
        *_needs("bidding.turned_card", "bidding.kind", '"ordering up"'),
    )
    yield (
        taker == "declarer" and not words["deal.more"],
        *_needs("bidding.turned_card", "deal.more", "1"),
    )
    yield (
        taker == "dealer" and words["kitty.cards"] > 0,
        *_needs("bidding.turned_card", "kitty.cards", "0"),
    )
    yield (
        words["deal.more"] > 0 and not (ordering or auction),
        *_needs("deal.more", "bidding.kind", '"auction"'),
    )
    yield (
        words["kitty.cards"] > 0 and not words.has_declarer,
        *_needs("kitty.cards", "bidding.kind", '"auction"'),
    )
    no_bid = auction and not all(map(plan.ladder, plan.sizes))
    yield no_bid, say("the least bid is more than can be made"), "bidding.least"
    yield (
        len(words["bidding.quotas"]) not in (0, plan.players),
        say("there must be one quota for each player"),
        "bidding.quotas",
        "players",
    )
    yield (
        words["passing.debts"] and not words["bidding.quotas"],
        *_needs("passing.debts", "bidding.quotas", "[…]"),
    )


def _of_the_score(plan: Plan) -> Iterator[tuple[bool, str, *tuple[str, ...]]]:
    words, by, kind = plan.words, plan.words["score.by"], plan.words["bidding.kind"]
    bid_for = words["bidding.for"] if kind in AUCTIONS else ""
    yield by == "bids" and kind != "each bids", *_needs("score.by", "bidding.kind", '"each bids"')
    yield by != "bids" and kind == "each bids", *_needs("bidding.kind", "score.by", '"bids"')
    has_bidder = kind == "ordering up" or bool(bid_for) or words["trumps"] == "the dealer's choice"
    yield "contract" in by and not has_bidder, *_needs("score.by", "bidding.kind", '"auction"')
    for wanted in [_BID_IN[by]] if by in _BID_IN else []:
        yield not bid_for, *_needs("score.by", "bidding.kind", '"auction"')
        yield bid_for not in wanted, *_needs("score.by", "bidding.for", f'"{wanted[-1]}"')
    for scoring in ("honours", "game value"):
        yield (
            bid_for in _BID_IN[scoring] and by != scoring,
            *_needs("bidding.for", "score.by", f'"{scoring}"'),
        )
    has_misere = bid_for == "tricks and trumps" and (
        words["bidding.misere"] or words["bidding.open_misere"]
    )
    yield (
        bool(has_misere) and by != "bid value",
        *_needs("bidding.misere", "score.by", '"bid value"'),
    )
    yield (
        by == "game value" and words["trumps"] != "the bidding",
        *_needs("score.by", "trumps", '"the bidding"'),
    )
    yield by == "game value" and plan.sides < plan.players, *_needs("score.by", "partners", "false")
    yield (
        by == "race" and plan.sides != 2,
        say("a race is between two sides"),
        "score.by",
        "players",
    )
    has_points = any(words["points.cards"].values()) or any(words["points.trumps"].values())
    yield (
        by in BY_CARDS and not has_points,
        say("no card is worth anything"),
        "points.cards",
        "score.by",
    )
    yield words["stock.close"] and by != "race", *_needs("stock.close", "score.by", '"race"')
    yield (
        words["stock.exchange"] != "none" and words["deal.turn"] != "the next card",
        *_needs("stock.exchange", "deal.turn", '"the next card"'),
    )
