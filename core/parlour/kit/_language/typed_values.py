"""A word's value as it is typed and stepped through in a form, with no quotes or brackets."""

import re
from contextlib import suppress
from typing import Any

from parlour._base.errors import BadInput
from parlour._base.text import nearest, quoted
from parlour.kit._language.kinds import Kind, Table, Unfit, singles


def spelt(kind: Kind, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return "; ".join(f"{pile}: {' '.join(others)}" for pile, others in value.items())
    if not isinstance(value, list):
        return str(value)
    text = ", ".join(map(str, value))
    # A comma tells a list of one from the same value alone.
    return text if not value or read_typed(kind, text) == value else f"{text},"


def read_typed(kind: Kind, text: str) -> Any:
    text = text.strip()
    readings: list[object] = [text, _items(text, ","), _items(text, r"[,\s]")]
    if isinstance(kind, Table):
        entries = [entry.partition(":") for entry in _items(text, ";")]
        table = {pile.lower(): _items(others, r"[,\s]") for pile, _, others in entries}
        if len(table) < len(entries) or not all(colon for _, colon, _ in entries):
            raise BadInput("give each covered pile once, as t1: t2 t3; t4: t5")
        readings = [table]
    for reading in readings:
        with suppress(Unfit):
            return kind.read(reading)
    if hint := nearest(
        text, (value for value in values_of(singles(kind)) if isinstance(value, str))
    ):
        raise BadInput("{text} is not allowed{hint}", text=quoted(text), hint=hint)
    raise BadInput("it must be {allowed}, not {text}", allowed=kind.allowed, text=quoted(text))


def values_of(kinds: list[Kind]) -> list[Any]:
    return [value for kind in kinds for value in kind.values]


def stepped(kind: Kind, value: Any, step: int) -> Any:
    """The next value along. Phrases go round, and numbers stop at their ends."""
    ring = values_of(singles(kind))
    if value not in ring:
        return ring[0] if ring else value
    index = ring.index(value) + step
    return ring[max(0, min(index, len(ring) - 1)) if type(ring[-1]) is int else index % len(ring)]


def _items(text: str, between: str) -> list[str]:
    return [item.strip() for item in re.split(between, text) if item.strip()]
