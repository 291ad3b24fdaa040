"""Wording that shells share."""

import math
from collections.abc import Sequence

from parlour._base.words import (
    blocks,
    capitalised,
    choices,
    counted,
    duration,
    folded,
    id_from,
    listed,
    plain,
    quoted,
)
from parlour._contract.options import spell

__all__ = [
    "blocks",
    "capitalised",
    "choices",
    "counted",
    "duration",
    "folded",
    "id_from",
    "listed",
    "plain",
    "quoted",
    "share",
    "spell",
    "winnable_share",
]


def share(hits: float, tries: int, undecided: int = 0) -> tuple[str, str]:
    """A share and Wilson's 95% interval for it. The undecided widen that: they might be either."""
    low, high = _wilson(hits, tries)[0], _wilson(hits + undecided, tries)[1]
    return f"{hits / tries:.1%}", f"95% interval {low:.1%} to {high:.1%}"


def winnable_share(verdicts: Sequence[str]) -> tuple[str, str]:
    """A survey's result, and the counts behind it."""
    won, lost, unknown = map(verdicts.count, ("won", "lost", "unknown"))
    percentage, interval = share(won, len(verdicts), unknown)
    return f"{percentage} winnable ({interval})", counted(
        len(verdicts),
        "{won} won, {lost} lost and {unknown} unknown in 1 deal",
        "{won} won, {lost} lost and {unknown} unknown in {count} deals",
        won=won,
        lost=lost,
        unknown=unknown,
    )


def _wilson(hits: float, tries: int) -> tuple[float, float]:
    z = 1.959964
    middle = (hits + z * z / 2) / (tries + z * z)
    spread = z * math.sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)
