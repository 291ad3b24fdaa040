"""A trick file's rules page, which says just what its words do."""

from collections.abc import Iterable, Iterator

from parlour._base.phrases import counted, joined, listed, looked_up, say
from parlour._base.text import itemised, section
from parlour.kit._piles.card_names import the_card
from parlour.kit._tricks.language.vocabulary import AUCTIONS
from parlour.kit._tricks.numeric.numbers import CARDS, NO_TRUMPS, TRUMP, number_of
from parlour.kit._tricks.rules.names import call_name, faces_name
from parlour.kit._tricks.rules.plan import Plan
from parlour.kit._tricks.table.scoring_page import ending, scoring
from parlour.kit.cards import JOKERS, SUITS, Card, rank_name

_SERIES = {
    "one fewer": say("Each later hand has one card fewer, down to one."),
    "one more": say("The first hand has one card, and each later hand one more, up to that."),
    "down and up": say("Later hands shrink by a card each time, down to one, and then grow again."),
}
_TURNED = {
    "the next card": say("The next card is turned face up."),
    "the dealer's last card": say("The dealer's last card is shown to everybody."),
    "the top of the stock": say("The stock's top card always lies face up."),
}
_TRUMPS = {
    "none": say("There is no trump suit."),
    "the turned card": say("The turned card's suit is trumps."),
    "in rotation": say("Trumps go round: hearts, diamonds, spades, clubs, and then none."),
    "the first lead": say("The suit of the first card that is led is trumps."),
    "the dealer's choice": say("The dealer is the declarer, and chooses trumps."),
    "the last winner's choice": say(
        "After the first hand, whoever took most tricks is the declarer, and chooses trumps. Of "
        "equals, it is the first from the dealer's left."
    ),
}
_KINDS = {
    "each bids": say("Each player in turn bids the tricks that they expect to take."),
    "ordering up": say(
        "Each player in turn may accept the turned card's suit as trumps, and so be the declarer. "
        "If all pass, each may name another suit."
    ),
    "auction": say(
        "Each player in turn bids higher or passes, until only the declarer is left. Whoever has "
        "passed may not bid again."
    ),
    "one round": say(
        "Each player has one turn to bid higher or pass. The highest bidder is the declarer."
    ),
    "two at a time": say(
        "Two bid at a time. The later seat bids higher or passes, and the earlier holds that bid "
        "or "
        "passes. The next seat then bids against the survivor, until only the declarer is left."
    ),
}
_WAYS = {1: say("to the left"), -1: say("to the right"), 2: say("across"), 0: say("to nobody")}
_FOLLOWING = {
    "always": say("Follow suit if you can."),
    "never": say("You may play any card, whatever was led."),
    "once the stock is gone": say(
        "You may play any card while the stock lasts. After that, follow suit if you can."
    ),
}
_DUTIES = {
    ("play.may_trump", True): say("You may play a trump in place of following suit."),
    ("play.must_trump", "always"): say(
        "If you cannot follow suit when you should, play a trump if you have one."
    ),
    ("play.must_trump", "unless partner is winning"): say(
        "If you cannot follow suit when you should, play a trump if you have one, unless your "
        "partner is winning."
    ),
    ("play.must_beat", "always"): say(
        "When you must follow or trump, beat the trick so far if you can."
    ),
    ("play.must_beat", "in trumps"): say("When you must play a trump, beat any other if you can."),
}
# Each is said if its word applies and has that value.
_BIDDING = {
    ("passing.debts", True): say(
        "For each trick over your quota in the last hand, give a card to a player who fell short, "
        "and get back their best of its suit."
    ),
    ("bidding.nil", True): say("A bid of nil is to take no trick at all."),
    ("bidding.blind_nil", True): say(
        "Nil may be bid before you look at your cards, for double the stake."
    ),
    ("bidding.hook", True): say("The dealer may not make the bids add up to the number of tricks."),
    ("bidding.no_trumps", True): say("The declarer may also play with no trumps."),
    ("bidding.alone", True): say("The declarer may go alone, and their partner then sits out."),
    ("bidding.turned_card", "dealer"): say(
        "If it is accepted, the dealer discards a card and takes the turned one."
    ),
    ("bidding.turned_card", "declarer"): say("The declarer gets the turned card."),
    ("bidding.dealer_holds", True): say(
        "The dealer may take the contract by matching the highest bid."
    ),
    ("bidding.dealer_must", True): say("If all the others pass, the dealer must bid."),
    ("bidding.dealer_must", False): say(
        "If everybody passes, the hand scores nothing, and the next player deals."
    ),
    ("kitty.discard", "after"): say(
        "The declarer takes the kitty, and then discards as many cards."
    ),
    ("kitty.discard", "before"): say(
        "The declarer discards as many cards as the kitty has, and then takes it."
    ),
    ("kitty.optional", True): say("The declarer may leave the kitty unseen instead."),
}
_PLAYING = {
    ("play.first_trick_points", False): say(
        "No card with points may be played to the first trick, unless you hold nothing else."
    ),
    ("deal.rest", "stock"): say(
        "After each trick everybody draws a card, the winner first, while the stock lasts."
    ),
    ("stock.shown", True): say("Each drawn card is shown to everybody."),
    ("stock.close", True): say(
        "The leader may close the stock. It then counts as gone, and nobody draws."
    ),
}


def rules_page(plan: Plan) -> str:
    parts = {
        say("The cards"): _cards(plan),
        say("Trumps and bidding"): _bidding(plan),
        say("The play"): _play(plan),
        say("Scoring"): scoring(plan),
        say("Winning"): ending(plan),
        say("Rulings"): map(looked_up, plan.words["rulings"]),
    }
    said = {heading: [each for each in lines if each] for heading, lines in parts.items()}
    return joined(
        "\n\n", (section(heading, itemised(lines)) for heading, lines in said.items() if lines)
    )


def _applying(plan: Plan, sentences: dict[tuple[str, object], str]) -> Iterator[str]:
    keys = plan.words.applying()
    return (s for (key, value), s in sentences.items() if key in keys and plan.words[key] == value)


def _order(plan: Plan, mode: int, group: int) -> str:
    rules = plan.numbers
    cards = [c for c in plan.cards if rules.group[mode][number_of(c)] == group and c.suit in SUITS]
    cards.sort(key=lambda card: -rules.power[mode][number_of(card)])
    return joined(", ", (rank_name(card.rank) for card in cards))


def _cards(plan: Plan) -> Iterable[str]:
    words, size = plan.words, max(plan.sizes)
    longest = max(
        range(NO_TRUMPS), key=lambda suit: plan.numbers.members[NO_TRUMPS][suit].bit_count()
    )
    yield say("Every other seat is on the same side.") if plan.sides < plan.players else ""
    yield say(
        "The pack has {cards} cards. From the highest, a suit runs {order}.",
        cards=len(plan.cards),
        order=_order(plan, NO_TRUMPS, longest),
    )
    held = {card.code for card in plan.cards}
    if gone := [*words["pack.without"], *(c for c in words["pack.evened_by"] if c not in held)]:
        yield say("These are left out: {cards}.", cards=listed(map(faces_name, gone)))
    if tops := [*JOKERS[: words["pack.jokers"]], *map(Card.parse, words["pack.always_trumps"])]:
        yield say(
            "These belong to no suit but trumps, and are the highest, in this order: {cards}.",
            cards=listed(map(the_card, tops)),
        )
    if words["pack.bowers"]:
        yield say(
            "The jack of trumps, and then the other jack of its colour, are trumps above the ace."
        )
    if words["pack.trump_order"]:
        yield say("In trumps the order is {order}.", order=_order(plan, longest, TRUMP))
    yield counted(size, "Each player is dealt 1 card.", "Each player is dealt {count} cards.")
    yield _SERIES.get(words["deal.next"], "")
    if words["deal.more"]:
        yield say("The last {cards} of them are dealt after the bidding.", cards=words["deal.more"])
    if words["kitty.cards"]:
        yield say("The kitty gets {cards}, face down.", cards=words["kitty.cards"])
    yield _TURNED.get(words["deal.turn"], "")
    if any(plan.passing_steps):
        ways = joined(", ", (_WAYS[step] for step in plan.passing_steps))
        yield say(
            "Everybody passes {cards} cards, unseen. Hand by hand, they go {ways}.",
            cards=words["passing.cards"],
            ways=ways,
        )


def _bidding(plan: Plan) -> Iterable[str]:
    words, trumps, kind = plan.words, plan.words["trumps"], plan.words["bidding.kind"]
    yield (
        say("Trumps are {suit}.", suit=call_name(trumps))
        if trumps in SUITS.values()
        else _TRUMPS.get(trumps, "")
    )
    yield _KINDS.get(kind, "")
    if kind in AUCTIONS:
        bids = [call_name(bid.text) for bid in plan.ladder(max(plan.sizes))]
        yield say(
            "From the lowest, the bids are {bids}.",
            bids=joined(", ", bids if len(bids) < 8 else [*bids[:6], "…", bids[-1]]),
        )
        if trumps == "the bidding" and words["bidding.for"] != "tricks and trumps":
            yield say("The declarer chooses trumps.")
    elif kind == "each bids" and words["bidding.least"]:
        yield say("The least bid is {least}.", least=words["bidding.least"])
    if words["bidding.quotas"]:
        yield say(
            "From the dealer's left, the quotas of tricks are {quotas}.",
            quotas=listed(words["bidding.quotas"]),
        )
    yield from _applying(plan, _BIDDING)


def _play(plan: Plan) -> Iterable[str]:
    words, opening = plan.words, CARDS[plan.numbers.opening]
    yield {
        "the dealer's left": say("The player on the dealer's left leads first."),
        "the declarer": say("The declarer leads first."),
        "the lowest club": say("The first trick is led with {card}.", card=the_card(opening)),
    }[words["play.lead"]]
    yield _FOLLOWING[words["play.follow"]]
    yield from _applying(plan, _DUTIES)
    if words["trumps"] == "none" and not (words["pack.jokers"] or words["pack.always_trumps"]):
        yield say("The highest card of the suit led takes the trick. Its player leads next.")
    else:
        yield say(
            "The highest trump takes the trick, or else the highest card of the suit led. Its "
            "player leads next."
        )
    if (suit := words["play.unbroken"]) != "none":
        breakers = listed(map(faces_name, [suit, *words["play.broken_by"]]), "or")
        yield say(
            "You may not lead {suit} while you hold anything else, until a trick has had {cards}.",
            suit=faces_name(suit),
            cards=breakers,
        )
    yield from _applying(plan, _PLAYING)
    if words["stock.exchange"] != "none":
        yield say(
            "The leader may exchange the {rank} of trumps for the turned card.",
            rank=looked_up(words["stock.exchange"]),
        )
