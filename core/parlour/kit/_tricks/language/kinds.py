"""The kinds of value that only a trick file's words take."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour.kit._language.kinds import Kind
from parlour.kit._patience_language.kinds import Rank
from parlour.kit.cards import SUITS, Card, rank_name


@attrs.frozen
class Faces(Kind):
    """One card, or every card of a rank or of a suit."""

    is_open = True

    @property
    def allowed(self) -> str:
        return say('a card, a rank or a suit, such as "QS", "ace" or "hearts"')

    def read(self, written: object) -> str:
        text = str(written).strip().lower()
        with suppress(BadInput):  # first, since "4S" is no plural
            return text if text in SUITS.values() else Card.parse(text).code
        return str.__str__(Rank().read(written))

    def schema(self) -> dict[str, Any]:
        return {"type": ["string", "integer"]}

    @property
    def values(self) -> Sequence[str]:
        return [*SUITS.values(), *Rank().values]


def is_among(card: Card, faces: str) -> bool:
    return faces in (card.code, rank_name(card.rank), SUITS.get(card.suit))
