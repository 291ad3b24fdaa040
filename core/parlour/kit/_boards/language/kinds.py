"""The kinds of value, other than phrases, that only a board game's words take."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from parlour._base.files import key_from
from parlour._base.phrases import say
from parlour.kit._language.kinds import Kind, Number, Unfit, any_of

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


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
