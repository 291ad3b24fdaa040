"""What a notation needs of a described game."""

from typing import Any

from parlour.kit._boards.rules.turns import PieceRules


def rules_of(game: Any) -> PieceRules:
    rules: PieceRules = game._parts.pieces  # noqa: SLF001
    return rules
