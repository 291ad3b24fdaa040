"""Wording that shells share."""

from collections.abc import Sequence

from parlour._base.intervals import wilson
from parlour._base.phrases import (
    Language,
    counted,
    filled,
    joined,
    listed,
    looked_up,
    number,
    percent,
    say,
    translated,
)
from parlour._base.text import (
    blocks,
    capitalised,
    choices,
    duration,
    folded,
    id_from,
    itemised,
    legible,
    located,
    plain,
    quoted,
    section,
    sentence,
    stopped,
)
from parlour._contract.options import spell

__all__ = [
    "Language",
    "blocks",
    "capitalised",
    "choices",
    "counted",
    "duration",
    "filled",
    "folded",
    "id_from",
    "itemised",
    "joined",
    "legible",
    "listed",
    "located",
    "looked_up",
    "number",
    "percent",
    "plain",
    "quoted",
    "say",
    "section",
    "sentence",
    "share",
    "spell",
    "stopped",
    "translated",
    "wilson",
    "winnable_share",
]


def share(hits: float, tries: int, undecided: int = 0) -> tuple[str, str]:
    """A share and Wilson's 95% interval for it. The undecided widen that: they might be either."""
    low, high = wilson(hits, tries)[0], wilson(hits + undecided, tries)[1]
    interval = say("95% interval {low} to {high}", low=percent(low, 1), high=percent(high, 1))
    return percent(hits / tries, 1), interval


def winnable_share(verdicts: Sequence[str]) -> tuple[str, str]:
    """A survey's result, and the counts behind it."""
    won, lost, unknown = map(verdicts.count, ("won", "lost", "unknown"))
    percentage, interval = share(won, len(verdicts), unknown)
    result = say("{percentage} winnable ({interval})", percentage=percentage, interval=interval)
    return result, counted(
        len(verdicts),
        "{won} won, {lost} lost and {unknown} unknown in 1 deal",
        "{won} won, {lost} lost and {unknown} unknown in {count} deals",
        won=won,
        lost=lost,
        unknown=unknown,
    )
