"""The kinds of value that a word takes. Each reads what people write, and says what it allows."""

import re
from collections.abc import Mapping
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.files import key_from
from parlour._base.words import listed
from parlour.kit.cards import ALL_RANKS, RANKS, Card, rank_name

MOST_PILES = 200
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SPELLINGS = {"color": "colour", "colors": "colours", "alternating": "alternate", "by": "in"}


class Unfit(Exception):
    """The value is not of this kind."""


class Kind:
    @property
    def allowed(self) -> str:
        raise NotImplementedError

    def read(self, written: object) -> Any:
        """The value in its one true spelling, as JSON data."""
        raise NotImplementedError


@attrs.frozen
class Number(Kind):
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def read(self, written: object) -> int:
        text = str(written) if isinstance(written, str | float) else ""
        if whole := re.fullmatch(r"\s*([-+]?\d{1,9})(\.0+)?\s*", text):
            written = int(whole[1])
        if type(written) is not int or not self.low <= written <= self.high:
            raise Unfit
        return written


@attrs.frozen
class Flag(Kind):
    @property
    def allowed(self) -> str:
        return "true or false"

    def read(self, written: object) -> bool:
        truth = _TRUTHS.get(written.strip().lower()) if isinstance(written, str) else written
        if not isinstance(truth, bool):
            raise Unfit
        return truth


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


def _plainly(phrase: str) -> tuple[str, ...]:
    return tuple(
        _SPELLINGS.get(word, word) for word in key_from(phrase.replace("’", "'")).split("_")
    )


@attrs.frozen
class Rank(Kind):
    @property
    def allowed(self) -> str:
        return 'a rank such as "ace", "7" or "king"'

    def read(self, written: object) -> str:
        text = (
            str(written).strip().lower() if isinstance(written, str) or written in ALL_RANKS else ""
        )
        for rank in ALL_RANKS:
            if text in (rank_name(rank), f"{rank_name(rank)}s", RANKS[rank - 1].lower(), str(rank)):
                return rank_name(rank)
        raise Unfit


def rank_of(name: str) -> int:
    return next(rank for rank in ALL_RANKS if rank_name(rank) == name)


@attrs.frozen
class OneCard(Kind):
    @property
    def allowed(self) -> str:
        return 'a card such as "AS"'

    def read(self, written: object) -> str:
        try:
            return Card.parse(written.strip() if isinstance(written, str) else "").code
        except BadInput:
            raise Unfit from None


@attrs.frozen
class PileId(Kind):
    @property
    def allowed(self) -> str:
        return 'a pile such as "t1" or "r3"'

    def read(self, written: object) -> str:
        if not (
            isinstance(written, str) and re.fullmatch(r"\s*[tcr][1-9]\d{0,2}\s*", written, re.I)
        ):
            raise Unfit
        return written.strip().lower()


@attrs.frozen
class Several(Kind):
    """A list. One value alone stands for a list of one, unless it is `each` pile's."""

    kind: Kind
    each: bool = False

    @property
    def allowed(self) -> str:
        if self.each:
            return f"{self.kind.allowed}; or a list with one for each pile"
        return f"a list, each being {self.kind.allowed}"

    def read(self, written: object) -> Any:
        if not isinstance(written, list | tuple):
            return self.kind.read(written) if self.each else [self.kind.read(written)]
        if len(written) > MOST_PILES or (self.each and not written):
            raise Unfit
        return [self.kind.read(item) for item in written]


@attrs.frozen
class Table(Kind):
    key: Kind
    value: Kind

    @property
    def allowed(self) -> str:
        return f"a table that gives, for {self.key.allowed}, {self.value.allowed}"

    def read(self, written: object) -> dict[str, Any]:
        if not isinstance(written, Mapping) or len(written) > MOST_PILES:
            raise Unfit
        return {self.key.read(key): self.value.read(value) for key, value in written.items()}


@attrs.frozen(init=False)
class Either(Kind):
    kinds: tuple[Kind, ...]

    def __init__(self, *kinds: Kind) -> None:
        self.__attrs_init__(kinds)

    @property
    def allowed(self) -> str:
        return ", or ".join(kind.allowed for kind in self.kinds)

    def read(self, written: object) -> Any:
        for kind in self.kinds:
            try:
                return kind.read(written)
            except Unfit:
                continue
        raise Unfit
