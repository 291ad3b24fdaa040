"""A description that offers options: its `[choices]` fill {gaps} in its other words."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Self
from weakref import WeakKeyDictionary

import attrs

from parlour._base.files import key_from
from parlour._base.phrases import say
from parlour._base.text import choices, quoted
from parlour._contract.options import UNLIMITED
from parlour.kit._language.choices import default_of, filled_in, gaps_in
from parlour.kit._language.description import Description, Flaw, value_of
from parlour.kit._language.kinds import MOST_ITEMS, Kind, Name, Several, Table, Text, Unfit


@attrs.frozen
class Offer(Kind):
    """One entry of `[choices]`."""

    @property
    def allowed(self) -> str:
        return say(
            "a table with a default and a help, and for a number its between or its values, as "
            "{example}",
            example='{ default = 9, between = [5, 19], help = "Cells a side." }',
        )

    def read(self, written: object) -> dict[str, Any]:
        offer = {key_from(k): v for k, v in written.items()} if isinstance(written, Mapping) else {}
        default, values = offer.get("default"), offer.get("values", [])
        between, gives = offer.get("between", []), offer.get("gives", [])
        defaults = default if isinstance(default, list) else [default]
        if not (
            offer.keys() <= {"default", "help", "values", "between", "gives", "unlimited"}
            and all(isinstance(each, list) for each in (values, between, gives))
            and isinstance(offer.get("help", ""), str)
            and isinstance(offer.get("unlimited", False), bool)
            and len(between) < 3
            and len(values) <= MOST_ITEMS
            and all(type(end) is int for end in between)
            and all(type(each) in (int, str, type(default)) for each in values)
            and len(gives) in (0, 2 if isinstance(default, bool) else len(values))
            and defaults
            and all(_is_offered(each, values, between) for each in defaults)
            and (default == defaults[0] or all(type(each) is int for each in defaults))
        ):
            raise Unfit
        return offer

    def schema(self) -> dict[str, Any]:
        lists = {name: {"type": "array"} for name in ("values", "between", "gives")}
        keys = {"default": {}, "help": {"type": "string"}, "unlimited": {"type": "boolean"}}
        return {"type": "object", "properties": keys | lists, "additionalProperties": False}


def _is_offered(value: object, values: list[object], between: list[int]) -> bool:
    if isinstance(value, float):
        return not between and all(type(v) is float and v * 2 % 1 == 0 for v in [value, *values])
    if isinstance(value, bool):
        return not (values or between)
    if between and isinstance(value, int):
        return between[0] <= value <= (*between, 2**63)[1]
    return value in values or (value == UNLIMITED and bool(between))


@attrs.frozen
class Anything(Kind):
    """Words with {gaps}, which are read once those have been filled."""

    @property
    def allowed(self) -> str:
        return say("the like")

    def read(self, written: object) -> object:
        return written

    def schema(self) -> dict[str, Any]:
        return {}


# The words that such a language must have, each with its kind, its default and its help.
CHOICES = (
    Table(Name(r"[a-zA-Z][a-zA-Z0-9_]{0,29}", "size"), Offer()),
    dict[str, Any](),
    "Options for the players. Each fills its {gap} in other words.",
)
RULINGS = (
    Several(Text(r".{1,600}", "A draw is replayed.")),
    list[str](),
    "Sentences for the end of the rules page. A variant does not inherit them.",
)
GAPS = (
    Table(Text(".*", "board"), Anything()),
    dict[str, Any](),
    "The words that have gaps, as a saved game keeps them.",
)
# An option becomes a field of the game, and so must not hide any of these.
RESERVED = (
    *("deal", "board", "id", "title", "blurb", "family", "tokens", "preset", "description"),
    *("teams", "notation", "rules", "moves", "setup", "key", "view", "scene", "apply"),
    *("outcome", "picks", "estimate", "explain"),
)
_of_class: WeakKeyDictionary[type, Any] = WeakKeyDictionary()


class WithChoices(Description):
    """A word with a gap has the value that its choices' defaults give it."""

    _not_inherited: ClassVar[tuple[str, ...]] = ("rulings",)
    _reserved: ClassVar[tuple[str, ...]] = RESERVED

    def __init__(
        self, written: Mapping[str, object], base: Mapping[str, Any] | None = None
    ) -> None:
        pairs = list(self.flattened(written))
        given = dict(pairs)
        if len(given) < len(pairs):
            twice = next(key for n, (key, _) in enumerate(pairs) if key in dict(pairs[:n]))
            raise Flaw("{key} is given twice", twice, key=twice)
        self.written = list(given)  # the keys that this layer gives
        old = self._prepared(given, dict(base or {}))
        given |= self._with_gaps_filled(given, old)
        super().__init__(given, {k: v for k, v in old.items() if k not in self._not_inherited})

    @classmethod
    def of_class(cls, game: type, layers: Sequence[Mapping[str, Any]]) -> Self:
        """Each layer over the last. They are read once for each class."""
        if game not in _of_class:
            words = None
            for layer in layers or [{}]:
                words = cls(layer, words)
            _of_class[game] = words
        found: Self = _of_class[game]
        return found

    def edited(self, edits: Mapping[str, Any]) -> Self:
        return type(self)(edits, self)

    def choosing(self, values: Mapping[str, Any]) -> Self:
        """The same game, with these values of its options as their defaults."""
        offers = dict(self["choices"])
        for name, offer in offers.items():
            if name not in values:
                continue
            value = UNLIMITED if values[name] is None else values[name]
            if value != default_of(offer, values.get("players", self["players"])):
                is_halves = isinstance(offer["default"], float)
                offers[name] = offer | {"default": float(value) if is_halves else value}
        kept = {key: self[key] for key in self._not_inherited}
        return self if offers == self["choices"] else type(self)({"choices": offers} | kept, self)

    def as_written(self, key: str) -> Any:
        return None if key == "gaps" else self["gaps"].get(key, self[key])

    def keys_for_a_file(self) -> list[str]:
        return [k for k in self.words if k in self or k in self.essential() or k in self["gaps"]]

    def _prepared(self, given: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
        """It may add to the `given` words. It returns those of the base that they are laid over."""
        return old

    def _keys_near(self, table: str) -> list[str]:
        keys = (key.rpartition(".") for key in self.words if key != "gaps")
        return [name for within, _, name in keys if within == table]

    def _table(self, given: Mapping[str, Any], key: str) -> dict[str, Any]:
        table: dict[str, Any] = value_of(self.words[key], given.get(key, {}))
        return table

    def _with_gaps_filled(self, given: Mapping[str, Any], old: Mapping[str, Any]) -> dict[str, Any]:
        """A word that is given anew loses its gaps. A choice lasts while it has a gap to fill."""
        own = self._table(given, "choices")
        gaps = {key: said for key, said in old.get("gaps", {}).items() if key not in given}
        gaps |= self._table(given, "gaps")
        gaps |= {
            k: v for k, v in given.items() if k not in ("choices", "gaps", "rulings") and gaps_in(v)
        }
        offers = {**old.get("choices", {}), **own}
        for key, said in gaps.items():
            for name in sorted(gaps_in(said) - offers.keys()):
                hint = choices(name, offers)
                raise Flaw("[choices] has no {name}{hint}", key, name=quoted(name), hint=hint)
        used = gaps_in(gaps)
        for name in own:
            if (
                name not in used
                or name in self._reserved
                or (name == "players") != (name in gaps_in(gaps.get("players")))
            ):
                words = say(
                    "the choice {name} must fill a gap, and have a name that is free", name=name
                )
                raise Flaw(words, f"choices.{name}", "choices")
        offers = {
            name: offers[name] for name in sorted(offers, key="players".__ne__) if name in used
        }
        players = given.get("players", old.get("players", self.words["players"].default))
        players = default_of(offers["players"], 2) if "players" in offers else players
        with suppress(Flaw):
            players = value_of(self.words["players"], players)
        chosen = {
            n: default_of(o, players if type(players) is int else 2) for n, o in offers.items()
        }
        filled = {key: filled_in(said, offers, chosen) for key, said in gaps.items()}
        return filled | {"choices": offers, "gaps": gaps}
