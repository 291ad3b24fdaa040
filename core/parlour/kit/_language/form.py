"""A description's words as the rows of a form."""

import re
from collections.abc import Iterator
from functools import partial

import attrs

from parlour._base.phrases import Language, Phrase, joined, looked_up, say, translated
from parlour.kit._language.description import Description
from parlour.kit._language.kinds import (
    Either,
    Flag,
    Kind,
    Number,
    Table,
    is_for_each,
    members,
    singles,
)
from parlour.kit._language.typed_values import example_of, spelt, values_of


@attrs.frozen(kw_only=True)
class Field:
    """One word of a description, as a form asks for it."""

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


def field_of(key: str, words: Description, base: Description, at_fault: bool = False) -> Field:
    kind, value = words.words[key].kind, words[key]
    text, alone = spelt(kind, value), singles(kind)
    parts = (readable(part, words.sense) for part in text.rstrip(",").split(", "))
    return Field(
        key=key,
        label=words.labels[key][1],
        help=looked_up(words.words[key].help),
        text=text,
        shown=words.shown(key) or joined(", ", parts) or readable("none", words.sense),
        switch=value if isinstance(kind, Flag) else None,
        steps=bool(values_of(alone)),
        choices=_named(alone, words.sense),
        members=() if alone else _named(members(kind), words.sense),
        typing=_typing(kind),
        changed=value != base[key],
        at_fault=at_fault,
    )


def differences(words: Description, base: Description) -> list[str]:
    """Each word that differs, with its place in the form and its new value."""
    return [
        say("{label}: {value}", label=_place(words, key), value=field_of(key, words, base).shown)
        for key in words.labels
        if words[key] != base[key]
    ]


def every_text(words: Description) -> Iterator[str]:
    """All that a form of this language can show, for translators."""
    for key, (heading, _) in words.labels.items():
        field = field_of(key, words, words)
        yield from (heading, field.label, field.help, field.shown, *field.choices)
        yield from _named(members(words.words[key].kind), words.sense)


def readable(value: str, sense: str) -> str:
    is_code = re.search(r"\d|^[A-Z]{2}$", value)
    return value if is_code else looked_up(str.__str__(value), sense)


def in_form_words(message: str, words: Description) -> str:
    """A message about a file, with each key as the form shows it."""
    return Phrase(partial(_in_form_words, words), message)


def _in_form_words(words: Description, language: Language, message: str) -> str:
    def named(found: re.Match[str]) -> str:
        if found[2] not in words.labels:
            return found[0]
        place = say("“{label}”", label=_place(words, found[2]))
        if not found[3]:
            return (found[1] or "") + translated(place, language)
        setting = (
            say("set {label} to", label=place) if found[1] else say("{label} set to", label=place)
        )
        return f"{translated(setting, language)} "

    return re.sub(r"\b(set )?([a-z]+[._][a-z_.]*[a-z])( = )?", named, translated(message, language))


def _place(words: Description, key: str) -> str:
    return joined(" › ", dict.fromkeys(words.labels[key]))


def _named(kinds: list[Kind], sense: str) -> tuple[str, ...]:
    named = [kind for kind in kinds if not isinstance(kind, Number)]
    return tuple(readable(spelt(kind, value), sense) for kind in named for value in kind.values)


def _typing(kind: Kind) -> str:
    if isinstance(kind, Table):
        return say("Type each name and what it stands for, as {example}.", example=example_of(kind))
    by_side = (
        say("For sides that differ, type {example}", example=example_of(kind))
        if kind.inner is not kind
        else ""
    )
    if any(each.is_open for each in (*singles(kind), *members(kind))):
        own = (
            say("Choose, or type your own.")
            if singles(kind)
            else say("Choose, or type your own with commas between.")
        )
        return joined(" ", [own, by_side])
    numbers = [
        say("Type {allowed}.", allowed=each.allowed)
        for each in singles(kind)
        if isinstance(each, Number)
    ]
    if not (listed := members(kind)):
        return joined(" ", [*numbers, by_side])
    if is_for_each(kind):
        return joined(
            " ", [*numbers, say("For piles that differ, type a value for each, with commas.")]
        )
    return joined(
        " ",
        [
            *numbers,
            say("A list has commas, each being {allowed}.", allowed=Either(*listed).allowed),
        ],
    )
