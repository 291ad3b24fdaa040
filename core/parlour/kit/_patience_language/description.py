"""A patience in words, and the ways in which one of its words bears on another."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from parlour._base.phrases import say
from parlour.kit._language.description import Description
from parlour.kit._language.form import readable
from parlour.kit._language.kinds import is_for_each
from parlour.kit._patience_language.kinds import MOST_PILES, Rank
from parlour.kit._patience_language.labels import PLACES
from parlour.kit._patience_language.relevance import applying, pile_counts
from parlour.kit._patience_language.vocabulary import AUTO, CLIMBS, PREFIXES, WORDS

# What people change first.
_ESSENTIAL = {"packs", "tableau.cards", "tableau.build", "tableau.move", "tableau.empty"}
_ESSENTIAL |= {"foundations.build", "stock.draw", "stock.redeals"}
_CLIMBS = ("up in suit", "down in alternate colours", "up or down in colour")


class PatienceDescription(Description):
    words, labels, sense = WORDS, PLACES, "patience"

    @cached_property
    def counts(self) -> dict[str, int]:
        return pile_counts(self)

    def applying(self) -> list[str]:
        return applying(self)

    def essential(self) -> set[str]:
        implied = {"foundations.build"} if self["pairs.match"] != "none" else set()
        return _ESSENTIAL.intersection(self.applying()) - implied

    def examples(self, key: str) -> Sequence[str]:
        phrases = [each for each in super().examples(key) if each not in Rank().values]
        # The ways to build are too many to list, and are all made alike.
        return [*_CLIMBS, *phrases[len(CLIMBS) :]] if set(phrases) > set(CLIMBS) else phrases

    def shown(self, key: str) -> str | None:
        value, (table, _, name) = self[key], key.partition(".")
        if name == "count" and value == AUTO:
            return say("{number} (auto)", number=count) if (count := self.counts[table]) else "0"
        if key == "ranks" and len(value) > 3 and ", ".join(value) in ", ".join(WORDS[key].default):
            first, last = (readable(value[end], self.sense) for end in (0, -1))
            return say("{first} to {last}", first=first, last=last)
        return say("all four") if key == "suits" and key not in self else None

    def next_value(self, key: str, step: int) -> Any:
        table, _, name = key.partition(".")
        if name == "count":
            return max(0, min(self.counts[table] + step, MOST_PILES))
        return super().next_value(key, step)

    def edits_for(self, key: str, value: Any, base: Self) -> dict[str, Any]:
        table, _, name = key.partition(".")
        if name == "count" and value not in (AUTO, self[key]):
            return self._recounted(table, value, base)
        if name == "cards" and table in PREFIXES:  # a list of cards also counts the piles
            if isinstance(value, list) and len(value) != self.counts[table]:
                return {f"{table}.count": len(value), key: value}
            if isinstance(self[key], list) and not isinstance(value, list):
                return {f"{table}.count": self.counts[table], key: value}
        return {key: value}

    def as_changes(self, edits: Mapping[str, Any]) -> dict[str, Any]:
        """A list of cards would set aside the count of the base, so that is said again."""
        listed = (f"{t}.count" for t in PREFIXES if isinstance(edits.get(f"{t}.cards"), list))
        return {**edits, **{key: self[key] for key in listed if self[key] != AUTO}}

    def _inherited(self, base: dict[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
        """A list of cards says how many piles there are, whatever the base had."""
        listed = {f"{t}.count" for t in PREFIXES if isinstance(given.get(f"{t}.cards"), list)}
        return {key: value for key, value in base.items() if key not in listed}

    def _recounted(self, table: str, count: int, base: Self) -> dict[str, Any]:
        """Lists with a value for each pile grow and shrink with the piles."""
        key, old, edits = f"{table}.count", self.counts[table], {}
        for each in (k for k in self if k.startswith(f"{table}.") and is_for_each(WORDS[k].kind)):
            if isinstance(values := self[each], list) and len(values) == old and count:
                values = values + (base[each][old:] if isinstance(base[each], list) else [])
                edits[each] = (values + values[-1:] * count)[:count]
        is_usual = self.edited({**edits, key: AUTO}).counts[table] == count and base[key] == AUTO
        return {**edits, key: AUTO if is_usual else count}
