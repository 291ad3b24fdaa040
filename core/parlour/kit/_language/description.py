"""A game in words: read from a file's tables, and laid over its base's.

A language is a subclass of `Description` that gives its `words`. It gets reading, errors, `base`,
the schema and the Customise form, and overrides the rest only where its words bear on each other.
"""

import json
from collections.abc import Iterator, Mapping, Sequence, ValuesView
from typing import Any, ClassVar, NamedTuple, Self

from parlour._base.errors import BadInput
from parlour._base.files import key_from
from parlour._base.phrases import joined, say
from parlour._base.text import choices, nearest, quoted
from parlour.kit._language.kinds import Kind, Table, Unfit, members, singles
from parlour.kit._language.typed_values import stepped, values_of

_HEADING = ("base", "title", "blurb", "family", "other_names")


class Word(NamedTuple):
    key: str  # such as `packs`, or `stock.draw` for one in a table
    kind: Kind
    default: Any
    help: str


class Flaw(BadInput):
    """A mistake, with the `keys` that could mend it, the likeliest first."""

    def __init__(self, message: str, *keys: str, **gaps: object) -> None:
        super().__init__(message, **gaps)
        self.keys = keys


class Description(Mapping[str, Any]):
    """The words that differ from their defaults, by dotted key. Any word can be looked up."""

    words: Mapping[str, Word] = {}
    labels: Mapping[str, tuple[str, str]] = {}  # each word's section and row in a form
    sense: ClassVar[str] = ""  # in which its phrases are translated

    def __init__(
        self, written: Mapping[str, object], base: Mapping[str, Any] | None = None
    ) -> None:
        given = dict(self._read(written))
        merged = self._inherited(dict(base or {}), given) | given
        self._said = {
            k: merged[k] for k, w in self.words.items() if k in merged and merged[k] != w.default
        }

    def __getitem__(self, key: str) -> Any:
        return self._said.get(key, self.words[key].default)

    def __iter__(self) -> Iterator[str]:
        return iter(self._said)

    def __len__(self) -> int:
        return len(self._said)

    def __contains__(self, key: object) -> bool:
        return key in self._said

    def __hash__(self) -> int:
        return hash(json.dumps(self._said))

    def edited(self, edits: Mapping[str, Any]) -> Self:
        """With these values, which have been read already."""
        return type(self)({}, {**self, **edits})

    def applying(self) -> list[str]:
        """The words that make a difference, given the others."""
        return list(self.words)

    def essential(self) -> set[str]:
        """The words that a starting file spells out even at their defaults."""
        return set()

    def examples(self, key: str) -> Sequence[str]:
        """The phrases that a starting file suggests."""
        return [v for v in values_of(singles(self.words[key].kind)) if isinstance(v, str)]

    def keys_for_a_file(self) -> list[str]:
        return [key for key in self.words if key in self or key in self.essential()]

    def as_written(self, key: str) -> Any:
        """What a starting file gives a word, or None if it leaves it out."""
        return self[key]

    def shown(self, key: str) -> str | None:
        """A better way to show a value than as it is typed, if there is one."""
        return None

    def next_value(self, key: str, step: int) -> Any:
        return stepped(self.words[key].kind, self[key], step)

    def edits_for(self, key: str, value: Any, base: Self) -> dict[str, Any]:
        """What setting one word in a form changes."""
        return {key: value}

    def as_changes(self, edits: Mapping[str, Any]) -> dict[str, Any]:
        """What a file must say over its base, if these edits made this description."""
        return dict(edits)

    def _inherited(self, base: dict[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
        return base

    def _read(self, written: Mapping[str, object]) -> Iterator[tuple[str, Any]]:
        seen: set[str] = set()
        for key, value in self.flattened(written):
            if key not in self.words:
                raise Flaw(
                    "there is no key {key}{hint}", key, key=quoted(key), hint=self._meant(key)
                )
            if key in seen:
                raise Flaw("{key} is given twice", key, key=key)
            seen.add(key)
            yield key, value_of(self.words[key], value)

    @classmethod
    def flattened(cls, written: Mapping[str, object]) -> Iterator[tuple[str, object]]:
        for key, value in written.items():
            if not (keys := cls._keys_in(name := key_from(key))) or not name:
                yield name, value
            elif isinstance(value, Mapping):
                yield from ((f"{name}.{key_from(inner)}", each) for inner, each in value.items())
            else:
                raise Flaw(
                    say(
                        "{name} must be a table, headed [{name}]{hint}",
                        name=name,
                        hint=choices("", keys),
                    ),
                    name,
                )

    @classmethod
    def _keys_in(cls, table: str) -> list[str]:
        return [key.rpartition(".")[2] for key in cls.words if key.rpartition(".")[0] == table]

    def _keys_near(self, table: str) -> list[str]:
        return self._keys_in(table)

    def _meant(self, key: str) -> str:
        """Where a key belongs, if it was only put under the wrong heading; or else one like it."""
        table, dot, name = key.rpartition(".")
        if name in (*self.words, *_HEADING):
            where = say("{name} goes at the top, above every [heading]", name=name)
            return joined("", ["; ", where])
        if homes := [key for key in self.words if key.endswith(f".{name}")]:
            return joined("", ["; ", say("there is {name}", name=homes[0])])
        tables = dict.fromkeys(key.partition(".")[0] for key in self.words if "." in key)
        at_top = [] if dot else [*_HEADING[:-1], "options", *tables]
        return choices(name, [*self._keys_near(table), *at_top])


def value_of(word: Word, written: object) -> Any:
    try:
        return word.kind.read(written)
    except Unfit:
        allowed, written = word.kind.allowed, _culprit(word.kind, written)
        raise Flaw(
            "{key} must be {allowed}, not {value}{hint}",
            word.key,
            key=word.key,
            allowed=allowed,
            value=quoted(written),
            hint=nearest(written, allowed.split('"')[1::2]) if isinstance(written, str) else "",
        ) from None


def _culprit(kind: Kind, written: object) -> object:
    """Of a list or a table of phrases, the first that cannot be read."""
    if isinstance(kind, Table) and isinstance(written, Mapping):
        tried = (
            each
            for key, value in written.items()
            for each in ((kind.key, key), (kind.value, value))
        )
        return next((part for own, part in tried if not _fits(own, part)), written)
    parts = written.values() if isinstance(written, Mapping) else written
    is_phrased = any(each.is_open for each in members(kind)) and not isinstance(kind, Table)
    for part in parts if is_phrased and isinstance(parts, list | ValuesView) else ():
        if not _fits(kind, part):
            return _culprit(kind, part)
    return written


def _fits(kind: Kind, written: object) -> bool:
    try:
        kind.read(written)
    except Unfit:
        return False
    return True
