"""A game's options: declared once as fields, then parsed, checked and described from that."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.files import key_from
from parlour._base.phrases import listed, looked_up, say
from parlour._base.text import TOO_LARGE, nearest, quoted

AUTO = "auto"
UNLIMITED = "unlimited"

# An option's value as people write it, so including the words above.
Value = bool | int | str

_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "off", "0"), False)


def _said(help: object) -> str:
    return looked_up(str(help))


@attrs.frozen
class Option:
    """One option's declaration, from which a shell can make a form."""

    name: str
    help: str = attrs.field(converter=_said)
    default: Value
    low: int | None
    high: int | None
    choices: tuple[Value, ...]
    pattern: str
    words: tuple[str, ...]  # which of `auto` and `unlimited` it accepts
    title: str = attrs.field(default="", kw_only=True)
    names: Mapping[Value, str] = attrs.field(factory=dict, kw_only=True, hash=False)

    @property
    def label(self) -> str:
        return looked_up(self.title or self.name.replace("_", " ").capitalize(), "option")

    def shown(self, value: Value) -> str:
        """A value as a form or a rules page gives it."""
        if isinstance(value, bool):
            return say("yes") if value else say("no")
        if value in self.words:
            return say("auto") if value == AUTO else say("unlimited")
        if value in self.names or (isinstance(value, str) and value in self.choices):
            return looked_up(self.names.get(value) or str(value), self.name)
        return str(value)

    def stated(self, value: Value) -> str:
        """The label with a value, or alone for a switch that is on."""
        if value is True:
            return self.label
        return say("{label}: {value}", label=self.label, value=self.shown(value))

    @property
    def allowed(self) -> str:
        kinds = [spell(choice) for choice in self.choices]
        if self.low is not None:
            high = "2^63 − 1" if self.high is None else self.high
            kinds.append(say("a whole number from {low} to {high}", low=self.low, high=high))
        if self.pattern:
            kinds.append(say("the like"))
        return listed([*kinds, *self.words], "or")

    def check(self, value: object) -> Value:
        """The value, if a program may give exactly that."""
        if value is None and UNLIMITED in self.words:
            return UNLIMITED
        if isinstance(value, bool | int | str) and self._accepts(value):
            return value
        if type(value) in (int, float) and self.pattern and self._accepts(text := f"{value:g}"):
            return text
        words = [word for word in (*self.choices, *self.words) if isinstance(word, str)]
        hint = nearest(value, words) if isinstance(value, str) else ""
        shown = spell(value) if isinstance(value, bool) else quoted(value)
        raise BadInput(
            "{name} must be {allowed}, not {shown}{hint}",
            name=self.name,
            allowed=self.allowed,
            shown=shown,
            hint=hint,
        )

    def read(self, written: object) -> Value:
        """The value that a person means: case, quotes and spare spaces make no difference."""
        if not isinstance(written, bool | int | float | str) or quoted(written) == TOO_LARGE:
            return self.check(written)
        text = written.strip() if isinstance(written, str) else str(written).lower()
        meanings: list[object] = [written if not isinstance(written, str) else text, text.lower()]
        meanings += [
            c for c in self.choices if isinstance(c, str) and key_from(c) == key_from(text)
        ]
        if whole := re.fullmatch(r"([-+]?\d{1,30})(\.0+)?", text):
            meanings.insert(1, int(whole[1]))
        meanings.append(_TRUTHS.get(text.lower()))
        fitting = [m for m in meanings if isinstance(m, bool | int | str) and self._accepts(m)]
        return fitting[0] if fitting else self.check(int(whole[1]) if whole else written)

    def _accepts(self, value: Value) -> bool:
        if any(type(value) is type(c) and value == c for c in (*self.choices, *self.words)):
            return True
        if isinstance(value, str):
            return bool(self.pattern and re.fullmatch(self.pattern, value))
        if isinstance(value, bool) or self.low is None:
            return False
        return self.low <= value <= (2**63 - 1 if self.high is None else self.high)


def option(
    default: bool | int | str | Callable[[Any], int | str] | None,
    help: str,
    *,
    between: tuple[int, int | None] | None = None,
    choices: Sequence[int | str] = (),
    pattern: str = "",
    unlimited: bool = False,
    label: str = "",
    names: Mapping[Any, str] | None = None,
) -> Any:
    """Declare a field of a game as an option.

    A `default` that is a function of the game is `auto`, and `None` is `unlimited`. A number needs
    `between` or `choices`. Text needs `choices`, and may also be anything that matches `pattern`.
    Forms show its `label` in place of its name, and the `names` of any choices that need one.
    """
    if isinstance(default, bool):
        choices = (False, True)
    if not (between or choices):
        raise TypeError("an option needs between=(low, high) or choices=(...)")
    low, high = between or (None, None)
    accepted = {AUTO: callable(default), UNLIMITED: unlimited or default is None}
    words = tuple(word for word in accepted if accepted[word])
    spelt = AUTO if callable(default) else UNLIMITED if default is None else default
    declared = Option("", help, spelt, low, high, tuple(choices), pattern, words)
    declared = attrs.evolve(declared, title=label, names=names or {})
    named = cache(lambda name: attrs.evolve(declared, name=name))
    return attrs.field(
        default=attrs.Factory(default, takes_self=True) if callable(default) else default,
        validator=lambda _, field, value: named(field.name).check(value),
        metadata={Option: declared},
        kw_only=True,
    )


@cache
def options_of(game: type) -> dict[str, Option]:
    return {
        field.name: attrs.evolve(field.metadata[Option], name=field.name)
        for field in attrs.fields(game)
        if Option in field.metadata
    }


def find_option(game: type, name: str) -> Option:
    options = options_of(game)
    if name not in options:
        known = (
            say("; the options are {options}", options=listed(options))
            if options
            else say("; there are none")
        )
        raise BadInput(
            "there is no option {name}{hint}{known}",
            name=quoted(name),
            hint=nearest(name, options),
            known=known,
        )
    return options[name]


def read_values(game: type, written: Iterable[tuple[str, object]]) -> dict[str, Value]:
    """Option values from a file or a command line, with their names as people write them."""
    values: dict[str, Value] = {}
    for name, value in written:
        declared = find_option(game, name if name in options_of(game) else key_from(name))
        values[declared.name] = declared.read(value)
    return values


def arguments(game: type, values: Mapping[str, object]) -> dict[str, object]:
    """The constructor's arguments for values as people write them."""
    built: dict[str, object] = {}
    for name, given in values.items():
        declared = find_option(game, name)
        value = declared.check(given)
        if value not in declared.words:
            built[name] = value
        elif value == UNLIMITED:
            built[name] = None
    return built


def resolved(game: object) -> dict[str, Value]:
    """Every option's value in this game, with `auto` worked out."""
    declaring: type = type(game)
    values = {name: getattr(game, name) for name in options_of(declaring)}
    return {name: UNLIMITED if value is None else value for name, value in values.items()}


def spell(value: Value) -> str:
    """An option's value as it is typed."""
    return str(value).lower() if isinstance(value, bool) else str(value)
