"""Every word of a trick file, declared once for the reader, the schema and the form."""

from typing import Any

from parlour._base.phrases import looked_up
from parlour.kit._language.description import Word
from parlour.kit._language.kinds import Choice, Either, Flag, Kind, Number, Several, Table
from parlour.kit._language.with_choices import CHOICES, GAPS, RULINGS
from parlour.kit._patience_language.kinds import OneCard, Rank
from parlour.kit._tricks.language.kinds import Faces
from parlour.kit.cards import SUITS, rank_name

MOST_PLAYERS, MOST_DEALS = 7, 500
ACES_HIGH = [rank_name(rank) for rank in (1, *range(13, 1, -1))]
SCORINGS = (
    *("tricks", "cards", "bids", "contract", "bid value", "honours", "card contract", "race"),
    "game value",
)
AUCTIONS = ("auction", "one round", "two at a time")
_POINTS = Number(-1000, 1000)
_TOTAL = Number(-10_000, 10_000)


def _one_of(*phrases: str) -> Choice:
    return Choice(phrases)


def _none_or(kind: Kind) -> Either:
    return Either(_one_of("none"), kind)


_SECTIONS: dict[str, list[tuple[str, str, Kind, Any, str]]] = {
    "Players": [
        ("players", "Players", Number(2, MOST_PLAYERS), 4, "Seats at the table."),
        ("partners", "Partners", Flag(), False,
         "With four or six players, every other seat is on the same side."),
    ],
    "Pack": [
        ("pack.cards", "Cards", Number(20, 52), 52,
         "52, or 40 with no 8, 9 or 10, or 36, 32, 24 or 20 with no low cards."),
        ("pack.without", "Left out", Several(Faces()), [], "Cards that are taken out."),
        ("pack.evened_by", "Evened by", Several(OneCard()), [],
         "Cards that are taken out, in turn, until the pack can be shared equally."),
        ("pack.jokers", "Jokers", Number(0, 2), 0, "They are the highest trumps."),
        ("pack.order", "Order", Several(Rank()), ACES_HIGH,
         "A suit's ranks, highest first. Any that are not named follow, from the ace down."),
        ("pack.trump_order", "Order of trumps", Several(Rank()), [],
         "The highest ranks in the trump suit, if those differ."),
        ("pack.bowers", "Bowers", Flag(), False,
         "The jack of trumps is the highest trump, and the other jack of its colour is the next."),
        ("pack.always_trumps", "Always trumps", Several(OneCard()), [],
         "Cards that leave their suits to be the top trumps, highest first."),
    ],
    "Deal": [
        ("deal.cards", "Cards in each hand", Either(_one_of("all"), Number(1, 26)), "all",
         "If there are too few, each gets as many as can be."),
        ("deal.next", "Later hands", _one_of("the same", "one fewer", "one more", "down and up"),
         "the same", "How the size of a hand changes. The game ends with the series."),
        ("deal.more", "Dealt after the bidding", Number(0, 13), 0,
         "How many of each hand's cards are held back until then."),
        ("deal.turn", "Turned card",
         _one_of("none", "the next card", "the dealer's last card", "the top of the stock"),
         "none", "The card that is shown after the deal."),
        ("deal.rest", "The rest", _one_of("aside", "stock"), "aside",
         "From a stock, everybody draws a card after each trick."),
        ("stock.shown", "Drawn cards are shown", Flag(), False, "Everybody sees each drawn card."),
        ("stock.exchange", "Exchange", _none_or(Rank()), "none",
         "The trump that the leader may exchange for the turned card."),
        ("stock.close", "Closing", Flag(), False, "The leader may stop the drawing."),
        ("kitty.cards", "Kitty", Number(0, 8), 0,
         "Cards that the declarer takes, in place of as many discards."),
        ("kitty.discard", "Discarding", _one_of("after", "before"), "after",
         "Whether the discards are made before or after taking it."),
        ("kitty.optional", "Kitty may be left", Flag(), False, "The declarer may play without it."),
    ],
    "Passing": [
        ("passing.cards", "Cards passed", Number(0, 4), 0, "Each player passes these on, unseen."),
        ("passing.to", "Passed to", Several(_one_of("left", "right", "across", "nobody")),
         ["left"], "Where they go, hand by hand. Only four players pass across."),
        ("passing.debts", "Debts", Flag(), False,
         "For each trick over a quota, give a card to somebody who fell short, for their best."),
    ],
    "Bidding": [
        ("trumps", "Trumps",
         _one_of("none", *SUITS.values(), "the turned card", "in rotation", "the bidding",
                 "the first lead", "the dealer's choice", "the last winner's choice"),
         "none", "What decides the trump suit."),
        ("bidding.kind", "Bidding", _one_of("none", "each bids", "ordering up", *AUCTIONS), "none",
         "Each bids their own tricks, or one player becomes the declarer."),
        ("bidding.for", "Bids are in",
         _one_of("tricks", "tricks and trumps", "points", "game values"), "tricks",
         "What an auction's bids name."),
        ("bidding.least", "Least bid", Number(0, 26), 0, "The lowest number that may be bid."),
        ("bidding.nil", "Nil", Flag(), False, "A player may bid to take no trick."),
        ("bidding.blind_nil", "Blind nil", Flag(), False,
         "Nil may be bid before looking at the cards, for double."),
        ("bidding.hook", "The hook", Flag(), False,
         "The dealer may not make the bids add up to the tricks."),
        ("bidding.quotas", "Quotas", Several(Number(0, 26)), [],
         "The tricks that each must take, from the dealer's left, in place of bids."),
        ("bidding.no_trumps", "No trumps", Flag(), False, "The declarer may choose no suit."),
        ("bidding.misere", "Misère", Number(0, 1000), 0,
         "The value of a bid to take no trick, alone and with no trumps. With 0 there is none."),
        ("bidding.open_misere", "Open misère", Number(0, 1000), 0,
         "The same, with the hand face up."),
        ("bidding.alone", "Going alone", Flag(), False, "The declarer's partner may sit out."),
        ("bidding.turned_card", "Turned card goes to", _one_of("nobody", "dealer", "declarer"),
         "nobody", "The dealer discards for it. For the declarer it is one of the later cards."),
        ("bidding.dealer_holds", "Dealer may equal", Flag(), False,
         "The dealer takes the contract by matching the highest bid."),
        ("bidding.dealer_must", "Dealer must bid", Flag(), False,
         "If all the others pass. Otherwise the next player deals."),
    ],
    "Play": [
        ("play.lead", "First lead", _one_of("the dealer's left", "the declarer", "the lowest club"),
         "the dealer's left", "Who or what leads to the first trick."),
        ("play.follow", "Following suit", _one_of("always", "never", "once the stock is gone"),
         "always", "When a player must follow suit, and keep the next three rules."),
        ("play.may_trump", "May trump instead", Flag(), False,
         "A trump may be played in place of following suit."),
        ("play.must_trump", "Must trump", _one_of("never", "always", "unless partner is winning"),
         "never", "When a player who cannot follow suit must play a trump."),
        ("play.must_beat", "Must beat", _one_of("never", "always", "in trumps"), "never",
         "When a player must beat the trick so far, if they can."),
        ("play.unbroken", "Must be broken", _one_of("none", "trumps", *SUITS.values()), "none",
         "The suit that may not be led until one has been played."),
        ("play.broken_by", "Also broken by", Several(Faces()), [], "Other cards that break it."),
        ("play.first_trick_points", "Points on the first trick", Flag(), True,
         "Cards with points may be played to the first trick."),
    ],
    "Points": [
        ("points.cards", "Card points", Table(Faces(), _POINTS), {},
         "What cards are worth. A card's own entry comes before its rank's or its suit's."),
        ("points.trumps", "Points in trumps", Table(Faces(), _POINTS), {},
         "What they are worth as trumps, where that differs."),
        ("points.last_trick", "Last trick", _POINTS, 0, "Card points for the last trick."),
        ("points.marriage", "Marriage", _POINTS, 0,
         "For leading a king or a queen while holding the other."),
        ("points.royal_marriage", "Royal marriage", _POINTS, 0,
         "The same in trumps. With no other marriage, either may be played at any time."),
        ("points.runs", "Runs", Several(_POINTS), [],
         "For a run in suit of three, four and so on. Only the side with the best declares."),
        ("points.fours", "Fours", Table(Rank(), _POINTS), {}, "For holding all four of a rank."),
    ],
    "Score": [
        ("score.by", "Scoring by", _one_of(*SCORINGS), "tricks", "What a hand is scored by."),
        ("score.trick", "Each trick", _POINTS, 1, "For each trick that is taken."),
        ("score.book", "Book", Number(0, 26), 0, "Tricks that score nothing."),
        ("score.while_drawing", "Tricks while drawing", Flag(), True,
         "Tricks count even while the stock lasts."),
        ("score.divide", "Card points to a point", Number(1, 100), 1, "Any remainder is lost."),
        ("score.moon", "Shooting the moon", _one_of("none", "add", "subtract"), "none",
         "Taking every penalty adds them to the others, or subtracts them from you."),
        ("score.exact", "Exact bids", Flag(), False, "A bid fails if more tricks are taken."),
        ("score.made", "Made", _POINTS, 1, "For making a bid or a contract."),
        ("score.bid_trick", "Each trick bid", _POINTS, 0,
         "Won for each trick bid if the bid is made, and lost if not."),
        ("score.overtrick", "Each overtrick", _POINTS, 0, "For each trick over the bid."),
        ("score.bags", "Bags", Number(0, 100), 0,
         "The overtricks that bring a penalty. With 0 none do."),
        ("score.bag_penalty", "Penalty for bags", _POINTS, 100, "What so many bags cost."),
        ("score.nil", "Nil", _POINTS, 100, "Won or lost by a bid of nil."),
        ("score.all_tricks", "Every trick", _POINTS, 0,
         "What taking every trick scores, if that is more."),
        ("score.alone", "Every trick alone", _POINTS, 0, "The same with no partner."),
        ("score.set", "Set", _POINTS, 1, "For the others, if the contract fails."),
        ("score.goal", "Card points to win", Number(1, 1000), 66, "They end the hand at once."),
    ],
    "Match": [
        ("match.target", "Target", _none_or(_TOTAL), "none", "The total that ends the game."),
        ("match.floor", "Losing total", _none_or(_TOTAL), "none", "So does falling to this."),
        ("match.deals", "Deals", Either(_one_of("auto"), Number(1, MOST_DEALS)), "auto",
         "The most hands. With no target or series, auto is one for each player."),
        ("match.tricks", "Tricks that win", _none_or(Number(1, 26)), "none",
         "Taking so many in one hand wins the game."),
        ("match.wins", "Who wins",
         _one_of("highest", "lowest", "declarer first", "declarer only", "last left in"), "highest",
         "A declarer who makes a contract and the target may win first, or be the only one who "
         "can."),
        ("match.play_on", "Play on if level", Flag(), False, "A tie for the lead ends nothing."),
    ],
    "": [("choices", "", *CHOICES), ("rulings", "", *RULINGS), ("gaps", "", *GAPS)],
}  # fmt: skip

WORDS = {key: Word(key, *rest) for rows in _SECTIONS.values() for key, _, *rest in rows}  # type: ignore[arg-type]
# Each word's section and label, in the form's order.
PLACES = {
    key: (looked_up(heading, "form"), looked_up(label, "form"))
    for heading, rows in _SECTIONS.items()
    for key, label, *_ in rows
    if heading
}
