"""The kinds of value that only a patience's words take."""

import re
from collections.abc import Sequence
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour.kit._language.kinds import MOST_ITEMS, Kind, Unfit
from parlour.kit.cards import ALL_RANKS, RANKS, SUITS, Card, rank_name

MOST_PILES = MOST_ITEMS
_PILE = "[tcr][1-9][0-9]{0,2}"


@attrs.frozen
class Rank(Kind):
    @property
    def allowed(self) -> str:
        return say('a rank such as "ace", "7" or "king"')

    def read(self, written: object) -> str:
        text = (
            str(written).strip().lower() if isinstance(written, str) or written in ALL_RANKS else ""
        )
        for rank in ALL_RANKS:
            if text in (rank_name(rank), f"{rank_name(rank)}s", RANKS[rank - 1].lower(), str(rank)):
                return rank_name(rank)
        raise Unfit

    def schema(self) -> dict[str, Any]:
        return {"enum": [*dict.fromkeys([*map(rank_name, ALL_RANKS), *RANKS]), *ALL_RANKS]}

    @property
    def values(self) -> Sequence[str]:
        return list(map(rank_name, ALL_RANKS))


def rank_of(name: str) -> int:
    return next(rank for rank in ALL_RANKS if rank_name(rank) == name)


@attrs.frozen
class OneCard(Kind):
    @property
    def allowed(self) -> str:
        return say('a card such as "AS"')

    def read(self, written: object) -> str:
        try:
            return Card.parse(written.strip() if isinstance(written, str) else "").code
        except BadInput:
            raise Unfit from None

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^([{RANKS}]|10)[{''.join(SUITS)}]$"}


@attrs.frozen
class PileId(Kind):
    @property
    def allowed(self) -> str:
        return say('a pile such as "t1" or "r3"')

    def read(self, written: object) -> str:
        if not (isinstance(written, str) and re.fullmatch(_PILE, written.strip().lower())):
            raise Unfit
        return written.strip().lower()

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^{_PILE}$"}
