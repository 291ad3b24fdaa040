"""A word's value as it is typed and stepped through in a form, with no quotes or brackets."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from parlour._base.errors import BadInput
from parlour._base.text import nearest, quoted
from parlour.kit._language.kinds import Kind, Table, Unfit, members, singles


def spelt(kind: Kind, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return "; ".join(f"{name}: {_spelt_entry(each)}" for name, each in _entries(value))
    if not isinstance(value, list):
        return str(value)
    text = ", ".join(map(str, value))
    # A comma tells a list of one from the same value alone.
    return text if not value or read_typed(kind, text) == value else f"{text},"


def read_typed(kind: Kind, text: str) -> Any:
    text = text.strip()
    readings = _readings(kind, text)
    if isinstance(kind, Table) or (kind.inner is not kind and ":" in text):
        readings = [_table_in(kind, text)]
    for reading in readings:
        with suppress(Unfit):
            return kind.read(reading)
    if hint := nearest(
        text, (value for value in values_of(singles(kind)) if isinstance(value, str))
    ):
        raise BadInput("{text} is not allowed{hint}", text=quoted(text), hint=hint)
    raise BadInput("it must be {allowed}, not {text}", allowed=kind.allowed, text=quoted(text))


def _readings(kind: Kind, text: str) -> list[object]:
    """A phrase may itself have a comma or a space, so a list of phrases is tried first."""
    lists: list[object] = [_items(text, ","), _items(text, r"[,\s]")]
    return [text, *lists] if singles(kind) or not members(kind)[0].is_open else [*lists, text]


def _table_in(kind: Kind, text: str) -> dict[str, Any]:
    """`palace.red: d1 to f3` is an entry of a table within the table."""
    table: dict[str, Any] = {}
    each = (kind.value if isinstance(kind, Table) else kind).inner
    for name, colon, said in (entry.partition(":") for entry in _items(text, ";")):
        outer, dot, inner = name.strip().lower().partition(".")
        within = table.setdefault(outer, {}) if dot else table
        if not colon or not isinstance(within, dict) or (inner or outer) in within:
            raise BadInput("give each entry once, as {example}", example=example_of(kind))
        within[inner or outer] = read_typed(each, said)
    return table


def example_of(kind: Kind) -> str:
    if not isinstance(kind, Table):
        return "first: …; second: …"
    return "middle: d4 to e5; camp: ranks 1 and 2" if kind.key.is_open else "t1: t2 t3; t4: t5"


def _entries(table: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        inner = value.items() if isinstance(value, dict) else [("", value)]
        yield from ((f"{name}.{key}".rstrip("."), each) for key, each in inner)


def _spelt_entry(value: Any) -> str:
    if not isinstance(value, list):
        return str(value).lower() if isinstance(value, bool) else str(value)
    return (", " if any(" " in str(each) for each in value) else " ").join(map(str, value))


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
