"""The kinds of value that a word takes. Each reads what people write, and says what it allows."""

import re
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

import attrs

from parlour._base.files import key_from
from parlour._base.phrases import listed, say

MOST_ITEMS = 200  # in a list or a table
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SPELLINGS = {"color": "colour", "colors": "colours", "alternating": "alternate", "by": "in"}


class Unfit(Exception):
    """The value is not of this kind."""


class Kind:
    is_open = False  # whether more may be typed than its `values`

    @property
    def inner(self) -> "Kind":
        """Itself, unless it only lets another kind's value differ from side to side."""
        return self

    @property
    def allowed(self) -> str:
        raise NotImplementedError

    def read(self, written: object) -> Any:
        """The value in its one true spelling, as JSON data."""
        raise NotImplementedError

    def schema(self) -> dict[str, Any]:
        """The usual spellings as JSON Schema. `read` forgives more, such as case."""
        raise NotImplementedError

    @property
    def values(self) -> Sequence[Any]:
        """Those that a form can step through."""
        return ()


@attrs.frozen
class Number(Kind):
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return say("a whole number from {low} to {high}", low=self.low, high=self.high)

    def read(self, written: object) -> int:
        text = str(written) if isinstance(written, str | float) else ""
        if whole := re.fullmatch(r"\s*([-+]?\d{1,9})(\.0+)?\s*", text):
            written = int(whole[1])
        if type(written) is not int or not self.low <= written <= self.high:
            raise Unfit
        return written

    def schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}

    @property
    def values(self) -> Sequence[int]:
        return range(self.low, self.high + 1)


@attrs.frozen
class Flag(Kind):
    @property
    def allowed(self) -> str:
        return say("true or false")

    def read(self, written: object) -> bool:
        truth = _TRUTHS.get(written.strip().lower()) if isinstance(written, str) else written
        if not isinstance(truth, bool):
            raise Unfit
        return truth

    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}

    @property
    def values(self) -> Sequence[bool]:
        return False, True


@attrs.frozen
class Choice(Kind):
    """One of the `phrases`. `also` has other ways to say some of them."""

    phrases: tuple[str, ...]
    also: Mapping[str, str] = attrs.field(factory=dict, hash=False)

    @property
    def allowed(self) -> str:
        return listed((f'"{phrase}"' for phrase in self.phrases), "or")

    def read(self, written: object) -> str:
        known = {_plainly(said): meant for said, meant in self.also.items()}
        known |= {_plainly(phrase): phrase for phrase in self.phrases}
        if not isinstance(written, str) or _plainly(written) not in known:
            raise Unfit
        return known[_plainly(written)]

    def schema(self) -> dict[str, Any]:
        return {"enum": [*self.phrases, *self.also]}

    @property
    def values(self) -> Sequence[str]:
        return self.phrases


def _plainly(phrase: str) -> tuple[str, ...]:
    return tuple(
        _SPELLINGS.get(word, word) for word in key_from(phrase.replace("’", "'")).split("_")
    )


@attrs.frozen
class Text(Kind):
    """Text that fits the `pattern`, such as the `example`. It keeps its case."""

    pattern: str
    example: str
    is_picture: bool = False
    is_open = True

    @property
    def allowed(self) -> str:
        if self.is_picture:
            return say("a PNG or SVG file, such as {example}", example=f'"{self.example}"')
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


@attrs.frozen
class Several(Kind):
    """A list. One value alone stands for a list of one, unless it is `each` pile's."""

    kind: Kind
    each: bool = False

    @property
    def allowed(self) -> str:
        if self.each:
            return say("{allowed}; or a list with one for each pile", allowed=self.kind.allowed)
        return say("a list, each being {allowed}", allowed=self.kind.allowed)

    def read(self, written: object) -> Any:
        if not isinstance(written, list | tuple):
            return self.kind.read(written) if self.each else [self.kind.read(written)]
        if len(written) > MOST_ITEMS or (self.each and not written):
            raise Unfit
        return [self.kind.read(item) for item in written]

    def schema(self) -> dict[str, Any]:
        one = self.kind.schema()
        many = {"type": "array", "items": one, "minItems": int(self.each), "maxItems": MOST_ITEMS}
        return any_of(one, many)


@attrs.frozen
class Table(Kind):
    key: Kind
    value: Kind

    @property
    def allowed(self) -> str:
        return say(
            "a table that gives, for {allowed}, {value}",
            allowed=self.key.allowed,
            value=self.value.allowed,
        )

    def read(self, written: object) -> dict[str, Any]:
        if not isinstance(written, Mapping) or len(written) > MOST_ITEMS:
            raise Unfit
        return {self.key.read(key): self.value.read(value) for key, value in written.items()}

    def schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "propertyNames": self.key.schema(),
            "additionalProperties": self.value.schema(),
            "maxProperties": MOST_ITEMS,
        }


@attrs.frozen(init=False)
class Either(Kind):
    kinds: tuple[Kind, ...]

    def __init__(self, *kinds: Kind) -> None:
        self.__attrs_init__(kinds)

    @property
    def allowed(self) -> str:
        return reduce(
            lambda a, b: say("{one}, or {other}", one=a, other=b), (k.allowed for k in self.kinds)
        )

    def read(self, written: object) -> Any:
        for kind in self.kinds:
            try:
                return kind.read(written)
            except Unfit:
                continue
        raise Unfit

    def schema(self) -> dict[str, Any]:
        return any_of(*(kind.schema() for kind in self.kinds))


def any_of(*schemas: dict[str, Any]) -> dict[str, Any]:
    """One flat list, since editors complete little that is nested."""
    return {"anyOf": [each for schema in schemas for each in schema.get("anyOf", [schema])]}


def singles(kind: Kind) -> list[Kind]:
    """The kinds of which one value, with no list round it, is a whole answer."""
    kind = kind.inner
    if isinstance(kind, Either):
        return [each for part in kind.kinds for each in singles(part)]
    if isinstance(kind, Several):
        return singles(kind.kind) if kind.each else []
    return [] if isinstance(kind, Table) else [kind]


def members(kind: Kind) -> list[Kind]:
    """The kinds that may be in a list or a table of this kind."""
    kind = kind.inner
    if isinstance(kind, Either):
        return [each for part in kind.kinds for each in members(part)]
    if isinstance(kind, Table):
        return [kind.key]
    return singles(kind.kind) if isinstance(kind, Several) else []


def is_for_each(kind: Kind) -> bool:
    """Whether a list of this kind has a value for each of something, such as each pile."""
    kinds = kind.kinds if isinstance(kind, Either) else (kind,)
    return any(isinstance(each, Several) and each.each for each in kinds)
