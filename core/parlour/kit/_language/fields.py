"""A word as a row of a form."""

from collections.abc import Mapping

import attrs

from parlour.kit._language.description import Description
from parlour.kit._language.kinds import Either, Flag, Kind, Number, Several, Table, members, singles
from parlour.kit._language.labels import PLACES
from parlour.kit._language.typing_in import spelt, values_of
from parlour.kit._language.words import AUTO, WORDS


@attrs.frozen(kw_only=True)
class Field:
    """One word of a patience's description, as a form asks for it."""

    key: str
    label: str
    help: str
    text: str  # the value, as it would be typed
    shown: str  # the same, to be read
    switch: bool | None  # its state, if it can only be on or off
    steps: bool
    choices: tuple[str, ...]  # whole answers
    members: tuple[str, ...]  # what a list may be made of
    typing: str  # what else may be typed, as a sentence
    changed: bool
    at_fault: bool


def field_of(
    key: str, words: Description, base: Description, counts: Mapping[str, int], at_fault: bool
) -> Field:
    word, value, (table, _, name) = WORDS[key], words[key], key.partition(".")
    alone, listed = singles(word.kind), members(word.kind)
    shown = (text := spelt(word.kind, value)).rstrip(",") or "none"
    if name == "count" and value == AUTO:
        shown = f"{counts[table]} (auto)" if counts[table] else "0"
    if key == "ranks" and len(value) > 3 and ", ".join(value) in ", ".join(word.default):
        shown = f"{value[0]} to {value[-1]}"
    if key == "suits" and value == word.default:
        shown = "all four"
    return Field(
        key=key,
        label=PLACES[key][1],
        help=word.help,
        text=text,
        shown=shown,
        switch=value if isinstance(word.kind, Flag) else None,
        steps=bool(alone),
        choices=_named(alone),
        members=() if alone else _named(listed),
        typing=_typing(key),
        changed=value != base[key],
        at_fault=at_fault,
    )


def is_for_each_pile(key: str) -> bool:
    """Whether a list gives this word a value for each pile."""
    kind = WORDS[key].kind
    kinds = kind.kinds if isinstance(kind, Either) else (kind,)
    return any(isinstance(each, Several) and each.each for each in kinds)


def _named(kinds: list[Kind]) -> tuple[str, ...]:
    named = [kind for kind in kinds if not isinstance(kind, Number)]
    return tuple(spelt(kind, value) for kind in named for value in values_of([kind]))


def _typing(key: str) -> str:
    kind = WORDS[key].kind
    if isinstance(kind, Table):
        return "Type each pile and those that cover it, as t1: t2 t3; t4: t5."
    numbers = [f"Type {each.allowed}." for each in singles(kind) if isinstance(each, Number)]
    if not (listed := members(kind)):
        return " ".join(numbers)
    if is_for_each_pile(key):
        return " ".join([*numbers, "For piles that differ, type a value for each, with commas."])
    return " ".join([*numbers, f"A list has commas, each being {Either(*listed).allowed}."])
