"""What follows from a trick file's words: the pack, the hands, the bids, and tables of numbers."""

from functools import cached_property
from typing import Any, NamedTuple, Protocol

from parlour.kit._language.kinds import Choice
from parlour.kit._patience_language.kinds import rank_of
from parlour.kit._tricks.game import AnyTricks
from parlour.kit._tricks.language.description import TrickDescription
from parlour.kit._tricks.language.kinds import is_among
from parlour.kit._tricks.language.vocabulary import ACES_HIGH, MOST_DEALS, WORDS
from parlour.kit._tricks.numeric.numbers import (
    CARDS,
    MISERE,
    MODES,
    NO_TRUMPS,
    NONE,
    TRUMP,
    Rules,
    mode_of,
    number_of,
    set_of,
)
from parlour.kit.cards import JACK, JOKERS, KING, QUEEN, SUITS, Card, Cards, pack, short_pack

MODE_NAMES = (*map(str.__str__, SUITS.values()), "no-trumps", "misere")
GAME_VALUES = (12, 11, 10, 9, 24)  # by mode
NULL_VALUES = (23, 35, 46, 59)  # and then without the kitty, open, or both
_BID_ORDER = (*map(mode_of, "SCDH"), NO_TRUMPS)
_HONOURS = 4
_NUMERIC = """
    score.trick score.book score.while_drawing score.divide score.exact score.made score.bid_trick
    score.overtrick score.bags score.bag_penalty score.nil score.all_tricks score.alone score.set
    score.goal score.by score.moon play.follow play.may_trump play.must_trump play.must_beat
    play.first_trick_points points.last_trick points.marriage points.royal_marriage
""".split()  # noqa: SIM905


class Bid(NamedTuple):
    """One rung of an auction."""

    text: str
    value: int
    tricks: int = 0
    mode: int = NONE
    is_open: bool = False


class Plan:
    def __init__(self, words: TrickDescription, players: int) -> None:
        self.words, self.players = words, players
        self.sides = 2 if words["partners"] and players > 2 and players % 2 == 0 else players

    @cached_property
    def cards(self) -> Cards:
        words = self.words
        whole = pack() if words["pack.cards"] == 52 else short_pack(words["pack.cards"])
        cards = [c for c in whole if not any(is_among(c, out) for out in words["pack.without"])]
        cards += JOKERS[: words["pack.jokers"]]
        for code in words["pack.evened_by"]:
            if (len(cards) - words["kitty.cards"]) % self.players:
                cards = [card for card in cards if card.code != code]
        return tuple(cards)

    @cached_property
    def sizes(self) -> list[int]:
        """The size of each hand of the series, or of every hand."""
        words = self.words
        turned = words["deal.turn"] in ("the next card", "the top of the stock")
        turned &= words["bidding.turned_card"] != "declarer"
        most = (len(self.cards) - words["kitty.cards"] - turned) // self.players
        most = most if words["deal.cards"] == "all" else min(most, words["deal.cards"])
        down = list(range(most, 0, -1))
        series = {"one fewer": down, "one more": down[::-1], "down and up": down + down[-2::-1]}
        return series.get(words["deal.next"]) or [most]

    @cached_property
    def deals(self) -> int:
        words = self.words
        most = MOST_DEALS if words["match.deals"] == "auto" else words["match.deals"]
        if words["deal.next"] != "the same":
            return min(most, len(self.sizes))
        ends = "match.deals" in words or words["match.wins"] == "last left in"
        ends |= any(words[f"match.{key}"] != "none" for key in ("target", "floor", "tricks"))
        return most if ends else self.players

    @cached_property
    def passing_steps(self) -> list[int]:
        """How many seats to the left the cards go, hand by hand."""
        steps = {"left": 1, "right": -1, "across": 2, "nobody": 0}
        ways = [way for way in self.words["passing.to"] if way != "across" or self.players == 4]
        return [steps[way] * (self.words["passing.cards"] > 0) for way in ways] or [0]

    @cached_property
    def modes(self) -> list[int]:
        """Those that a declarer may name."""
        if self.words["score.by"] == "game value":
            return list(range(MODES))
        return list(range(NO_TRUMPS + self.words["bidding.no_trumps"]))

    def ladder(self, size: int) -> list[Bid]:
        """An auction's bids, lowest first, for hands of that size."""
        words, least = self.words, max(1, self.words["bidding.least"])
        if words["bidding.for"] == "game values":
            values = {base * times for base in GAME_VALUES[:NO_TRUMPS] for times in range(2, 16)}
            values |= {GAME_VALUES[NO_TRUMPS] * times for times in range(2, 9)} | {*NULL_VALUES}
            return [Bid(str(value), value) for value in sorted(values)]
        if words["bidding.for"] == "points":
            return [Bid(str(value), value) for value in range(least, _HONOURS + 1)]
        if words["bidding.for"] == "tricks":
            return [Bid(str(tricks), tricks, tricks) for tricks in range(least, size + 1)]
        bids = [
            Bid(f"{tricks}-{MODE_NAMES[mode]}", 100 * (tricks - least) + 20 * n + 40, tricks, mode)
            for tricks in range(least, size + 1)
            for n, mode in enumerate(_BID_ORDER[: len(self.modes)])
        ]
        bids += [
            Bid(text, value, 0, MISERE, text != "misere")
            for text in ("misere", "open-misere")
            if (value := words[f"bidding.{text.replace('-', '_')}"])
        ]
        # By custom a misère ranks just under the bid that is worth next less.
        return sorted(bids, key=lambda bid: bid.value - 15 * (bid.mode == MISERE))

    @cached_property
    def numbers(self) -> Rules:
        return Numbers(self)


class Described(AnyTricks, Protocol):
    @property
    def plan(self) -> Plan: ...


class Numbers:
    """The rules for `play` and `scoring`. Each table is by mode, and then by card or by group.

    Each word of `_NUMERIC` is here too, under its last name.
    """

    def __init__(self, plan: Plan) -> None:
        words = plan.words
        for key in _NUMERIC:
            setattr(self, key.partition(".")[2], _as_number(key, words[key]))
        self.players, self.sides, self.pack = plan.players, plan.sides, set_of(plan.cards)
        self.has_quotas = bool(words["bidding.quotas"])
        ranked = [_ranked(words, mode) for mode in range(MODES)]
        self.group = [[group for group, _ in mode] for mode in ranked]
        self.power = [[power for _, power in mode] for mode in ranked]
        self.members = [[self._those(mode, g, NONE) for g in range(TRUMP + 1)] for mode in ranked]
        self.above = [[self._those(mode, *each) for each in mode] for mode in ranked]
        self.worth = [
            [_worth(words, card, group == TRUMP) for card, group in zip(CARDS, mode, strict=True)]
            for mode in self.group
        ]
        self.penalties = self.pack & sum(
            1 << n for n, w in enumerate(self.worth[NO_TRUMPS]) if w > 0
        )
        self.penalty_points = sum(
            worth for n, worth in enumerate(self.worth[NO_TRUMPS]) if self.penalties >> n & 1
        )
        suit = words["play.unbroken"]
        named = set_of(card for card in CARDS if is_among(card, suit))
        self.unbroken = [each[TRUMP] if suit == "trumps" else named for each in self.members]
        self.breakers = set_of(c for c in CARDS for f in words["play.broken_by"] if is_among(c, f))
        clubs = [number_of(card) for card in plan.cards if card.suit == "C"]
        lowest = min(clubs, key=self.power[NO_TRUMPS].__getitem__, default=NONE)
        self.opening = lowest if words["play.lead"] == "the lowest club" else NONE
        self.spouse = [_spouse(card) for card in CARDS]
        self.jack = [number_of(Card(JACK, suit)) for suit in SUITS] + [NONE, NONE]
        self.game_value, self.null_value = [*GAME_VALUES, 0], list(NULL_VALUES)

    def _those(self, ranked: list[tuple[int, int]], group: int, power: int) -> int:
        """The pack's cards of a group that are above a power."""
        return self.pack & sum(
            1 << n for n, (g, p) in enumerate(ranked) if g == group and p > power
        )


def _as_number(key: str, value: Any) -> int:
    kind = WORDS[key].kind
    return kind.phrases.index(value) if isinstance(kind, Choice) else int(value)


def _ranked(words: TrickDescription, mode: int) -> list[tuple[int, int]]:
    """Each card's group, and its power there. At misère the pack's own order is set aside."""
    plain = ACES_HIGH if mode == MISERE else [*words["pack.order"], *ACES_HIGH]
    orders = {
        is_trump: list(dict.fromkeys(map(rank_of, [*words["pack.trump_order"] * is_trump, *plain])))
        for is_trump in (False, True)
    }
    tops = [*JOKERS, *map(Card.parse, words["pack.always_trumps"] * (mode != MISERE))]
    if words["pack.bowers"] and mode < NO_TRUMPS:
        right = Card(JACK, list(SUITS)[mode])
        tops += [right, *(c for c in pack() if c.rank == JACK and c.red == right.red)]

    def place(card: Card) -> tuple[int, int]:
        if card in tops:
            return TRUMP, 100 - tops.index(card)
        is_trump = mode_of(card.suit) == mode
        return TRUMP if is_trump else mode_of(card.suit), 13 - orders[is_trump].index(card.rank)

    return list(map(place, CARDS))


def _worth(words: TrickDescription, card: Card, is_trump: bool) -> int:
    for table in (words["points.trumps"] if is_trump else {}, words["points.cards"]):
        found = [table.get(card.code), *(n for faces, n in table.items() if is_among(card, faces))]
        if (worth := next((n for n in found if n is not None), None)) is not None:
            return int(worth)
    return 0


def _spouse(card: Card) -> int:
    is_royal = card.rank in (KING, QUEEN)
    return number_of(Card(KING + QUEEN - card.rank, card.suit)) if is_royal else NONE
