"""A game's options: declared once as fields, then parsed, checked and described from that."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.words import listed, nearest, quoted

AUTO = "auto"
UNLIMITED = "unlimited"

# An option's value as people write it, so including the words above.
Value = bool | int | str

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@attrs.frozen
class Option:
    name: str
    help: str
    default: Value
    low: int | None
    high: int | None
    choices: tuple[Value, ...]
    pattern: str
    words: tuple[str, ...]  # which of `auto` and `unlimited` it accepts

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def allowed(self) -> str:
        kinds = [spell(choice) for choice in self.choices]
        if self.low is not None:
            upper = "or more" if self.high is None else f"to {self.high}"
            kinds.append(f"a whole number{'' if self.high is None else ' from'} {self.low} {upper}")
        if self.pattern:
            kinds.append("the like")
        return listed([*kinds, *self.words], "or")

    def check(self, value: object) -> Value:
        if value is None and UNLIMITED in self.words:
            return UNLIMITED
        if isinstance(value, bool | int | str) and self._accepts(value):
            return value
        words = [word for word in (*self.choices, *self.words) if isinstance(word, str)]
        hint = nearest(value, words) if isinstance(value, str) and self.low is None else ""
        shown = spell(value) if isinstance(value, bool) else quoted(value)
        raise BadInput(f"{self.name} must be {self.allowed}, not {shown}{hint}")

    def _accepts(self, value: Value) -> bool:
        if any(type(value) is type(c) and value == c for c in (*self.choices, *self.words)):
            return True
        if isinstance(value, str):
            return bool(self.pattern and re.fullmatch(self.pattern, value))
        if isinstance(value, bool) or self.low is None:
            return False
        return self.low <= value <= (2**63 - 1 if self.high is None else self.high)

    def read(self, text: str) -> Value:
        """The value that typed text stands for."""
        text = text.strip()
        if self._accepts(text):
            return text
        if re.fullmatch(r"[-+]?\d{1,30}", text):
            return self.check(int(text))
        if isinstance(self.default, bool):
            return self.check(_TRUTHS.get(text.lower(), text))
        return self.check(text.lower())


def option(
    default: bool | int | str | Callable[[Any], int | str] | None,
    help: str,
    *,
    between: tuple[int, int | None] | None = None,
    choices: Sequence[int | str] = (),
    pattern: str = "",
    unlimited: bool = False,
) -> Any:
    """Declare a field of a game as an option.

    A `default` that is a function of the game is `auto`, and `None` is `unlimited`. A number needs
    `between` or `choices`. Text needs `choices`, and may also be anything that matches `pattern`.
    """
    if isinstance(default, bool):
        choices = (False, True)
    if not (between or choices):
        raise TypeError("an option needs between=(low, high) or choices=(...)")
    low, high = between or (None, None)
    words = (AUTO,) * callable(default) + (UNLIMITED,) * (unlimited or default is None)
    spelt = AUTO if callable(default) else UNLIMITED if default is None else default
    declared = Option("", help, spelt, low, high, tuple(choices), pattern, words)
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
        known = f"; the options are {listed(options)}" if options else "; there are none"
        raise BadInput(f"there is no option {quoted(name)}{nearest(name, options)}{known}")
    return options[name]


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
    return str(value).lower() if isinstance(value, bool) else str(value)
