"""A trick game in words, and which of them make a difference given the others."""

from collections.abc import Mapping
from typing import Any, Self

from parlour.kit._language.with_choices import RESERVED, WithChoices
from parlour.kit._tricks.language.vocabulary import AUCTIONS, PLACES, WORDS

# The words of `score` that each way of scoring reads.
_SCORED = {
    "tricks": ("trick", "book", "while_drawing"),
    "cards": ("divide", "moon"),
    "bids": ("trick", "exact", "made", "bid_trick", "overtrick", "bags", "bag_penalty", "nil"),
    "contract": ("made", "all_tricks", "alone", "set"),
    "bid value": ("trick", "all_tricks"),
    "card contract": ("all_tricks",),
    "race": ("goal",),
}
_POINT_TABLES = ("points.cards", "points.trumps", "points.fours")
BY_CARDS = ("cards", "honours", "card contract", "race", "game value")


class TrickDescription(WithChoices):
    words, labels, sense = WORDS, PLACES, "tricks"
    _reserved = (*RESERVED, "trumps", "cards", "calls", "points", "winner", "note", "prompt")

    def __init__(
        self, written: Mapping[str, object], base: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(written, base)
        self._said.setdefault("trumps", "none")  # by which a saved game's language is known

    def edits_for(self, key: str, value: Any, base: Self) -> dict[str, Any]:
        """An entry that is taken out of a table must still cancel the base's."""
        return {key: dict.fromkeys(base[key], 0) | value if key in _POINT_TABLES else value}

    def _prepared(self, given: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
        """A house rule for one card leaves the others worth what they were."""
        for key in _POINT_TABLES:
            if isinstance(own := given.get(key), Mapping):
                given[key] = {**old.get(key, {}), **own}
        return old

    @property
    def has_declarer(self) -> bool:
        return self["bidding.kind"] in ("ordering up", *AUCTIONS) or "choice" in self["trumps"]

    def applying(self) -> list[str]:
        kind, by, stock = self["bidding.kind"], self["score.by"], self["deal.rest"] == "stock"
        each, auction, ordering = kind == "each bids", kind in AUCTIONS, kind == "ordering up"
        bid_for = self["bidding.for"] if auction else ""
        may_choose = self["trumps"] == "the bidding" or "choice" in self["trumps"]
        follows, has_trumps = self["play.follow"] != "never", self["trumps"] != "none"
        needs = {key: False for key in WORDS if key.startswith("score.") and key != "score.by"}
        needs |= {f"score.{name}": True for name in _SCORED.get(by, ())}
        needs |= {key: by in BY_CARDS for key in WORDS if key.startswith("points.")}
        declares = by in ("cards", "card contract", "race")
        needs |= dict.fromkeys(("points.marriage", "points.runs", "points.fours"), declares)
        needs |= {
            "pack.trump_order": has_trumps,
            "pack.bowers": has_trumps,
            "deal.more": auction or ordering,
            "stock.shown": stock,
            "stock.exchange": stock and self["deal.turn"] == "the next card",
            "stock.close": stock and by == "race",
            "kitty.cards": self.has_declarer,
            "kitty.discard": self["kitty.cards"] > 0,
            "kitty.optional": self["kitty.cards"] > 0,
            "passing.to": self["passing.cards"] > 0,
            "passing.debts": bool(self["bidding.quotas"]),
            "bidding.for": auction,
            "bidding.least": each or (auction and bid_for != "game values"),
            "bidding.nil": each,
            "bidding.blind_nil": each and self["bidding.nil"],
            "bidding.hook": each,
            "bidding.quotas": by == "tricks" and not each,
            "bidding.no_trumps": may_choose and not ordering,
            "bidding.misere": bid_for == "tricks and trumps",
            "bidding.open_misere": bid_for == "tricks and trumps",
            "bidding.alone": ordering and self["partners"],
            "bidding.turned_card": ordering,
            "bidding.dealer_holds": kind == "one round",
            "bidding.dealer_must": kind in ("ordering up", "one round", "auction"),
            "play.may_trump": follows and has_trumps,
            "play.must_trump": follows and has_trumps,
            "play.must_beat": follows,
            "play.broken_by": self["play.unbroken"] != "none",
            "play.first_trick_points": by == "cards",
            "points.trumps": by in BY_CARDS and has_trumps,
            "points.royal_marriage": declares and has_trumps,
            "score.bag_penalty": by == "bids" and self["score.bags"] > 0,
            "score.nil": by == "bids" and self["bidding.nil"],
        }
        return [key for key in WORDS if needs.get(key, True)]

    def essential(self) -> set[str]:
        return {"players", "trumps", "deal.cards", "score.by", "match.target"}
