"""A file's `[choices]`: the options that it offers, and the {gaps} in its words that they fill."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from parlour._base.phrases import GAP
from parlour._contract.options import UNLIMITED, option

Choices = Mapping[str, Mapping[str, Any]]
_HALVES = r"-?\d{1,3}(\.5)?"


def option_for(choice: Mapping[str, Any]) -> Any:
    """The field of a game's class that offers it."""
    default, values = choice["default"], choice.get("values", ())
    low, high = (*choice.get("between", ()), None, None)[:2]
    has_halves = isinstance(default, float)
    return option(
        (lambda game: default_of(choice, game.players))
        if isinstance(default, list)
        else None
        if default == UNLIMITED
        else default_of(choice, 0),
        choice.get("help", ""),
        between=None if low is None else (low, high),
        choices=[f"{each:g}" for each in values or [default]] if has_halves else values,
        pattern=_HALVES if has_halves else "",
        unlimited=choice.get("unlimited", False),
    )


def default_of(choice: Mapping[str, Any], players: int) -> Any:
    """A list has a default for two players, one for three, and so on."""
    default = choice["default"]
    if isinstance(default, list):
        return default[max(0, min(players - 2, len(default) - 1))]
    return f"{default:g}" if isinstance(default, float) else default


def gaps_in(value: object) -> set[str]:
    if isinstance(value, list | Mapping):
        parts = value.values() if isinstance(value, Mapping) else value
        return {gap for part in parts for gap in gaps_in(part)}
    return set(GAP.findall(value)) if isinstance(value, str) else set()


def filled_in(value: Any, choices: Choices, chosen: Mapping[str, Any]) -> Any:
    """A gap alone may stand for a value of any kind. A phrase with no limit leaves its list."""
    if isinstance(value, Mapping):
        return {key: filled_in(each, choices, chosen) for key, each in value.items()}
    if isinstance(value, list):
        limited = (v for v in value if UNLIMITED not in [chosen[gap] for gap in gaps_in(v)])
        parts = (filled_in(each, choices, chosen) for each in limited)
        return [each for part in parts for each in (part if isinstance(part, list) else [part])]
    if not isinstance(value, str):
        return value
    if whole := GAP.fullmatch(value):
        return _given_by(choices[whole[1]], chosen[whole[1]])
    if UNLIMITED in [chosen[gap] for gap in gaps_in(value)]:
        return []
    return re.sub(GAP, lambda gap: str(_given_by(choices[gap[1]], chosen[gap[1]])), value)


def _given_by(choice: Mapping[str, Any], value: Any) -> Any:
    with suppress(KeyError, ValueError):
        return choice["gives"][list(choice.get("values", (False, True))).index(value)]
    return value
