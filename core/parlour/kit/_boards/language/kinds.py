"""The kinds of value, other than phrases, that only a board game's words take."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from parlour._base.files import key_from
from parlour._base.phrases import say
from parlour._contract.options import UNLIMITED
from parlour.kit._language.kinds import MOST_ITEMS, Kind, Number, Unfit, any_of

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


@attrs.frozen
class Text(Kind):
    """Text that fits the `pattern`, such as the `example`. It keeps its case."""

    pattern: str
    example: str
    is_open = True

    @property
    def allowed(self) -> str:
        return say("text such as {example}", example=f'"{self.example}"')

    def read(self, written: object) -> str:
        if not (isinstance(written, str) and re.fullmatch(self.pattern, written.strip(), re.S)):
            raise Unfit
        return written.strip()

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}


class Name(Text):
    """A piece's or a side's, spelt as a key."""

    def read(self, written: object) -> str:
        return key_from(super().read(written))


class Amount(Number):
    """A number so free that a form steps only through the first few."""

    def read(self, written: object) -> int:
        is_long = isinstance(written, str) and re.fullmatch(r"\s*\d{1,19}\s*", written)
        return super().read(int(str(written)) if is_long else written)

    @property
    def values(self) -> Sequence[int]:
        return range(self.low, min(self.high, 200) + 1)


@attrs.frozen
class Halves(Kind):
    is_open = True

    @property
    def allowed(self) -> str:
        return say("a whole or half number, such as 6.5")

    def read(self, written: object) -> float:
        if not (found := re.fullmatch(r"\s*-?\d{1,3}(\.[05])?\s*", str(written))):
            raise Unfit
        return float(found[0])

    def schema(self) -> dict[str, Any]:
        return {"type": "number", "multipleOf": 0.5}


@attrs.frozen
class BySide(Kind):
    """One value for every side, or a table with a value for each."""

    kind: Kind

    @property
    def allowed(self) -> str:
        return self.kind.allowed

    def read(self, written: object) -> Any:
        if not isinstance(written, Mapping):
            return self.kind.read(written)
        if len(written) > len(ORDINALS):
            raise Unfit
        return {key_from(side): self.kind.read(value) for side, value in written.items()}

    def schema(self) -> dict[str, Any]:
        one = self.kind.schema()
        return any_of(one, {"type": "object", "additionalProperties": one})

    @property
    def inner(self) -> Kind:
        return self.kind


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
