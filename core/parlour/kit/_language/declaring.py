"""What a class takes from its description when it is made: its names and its options.

This reads the TOML and nothing more, so that listing the games never loads the language.
"""

import tomllib
from abc import ABCMeta
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import attrs

from parlour._base.files import TOML_LIMIT, key_from, parse_toml, read_text
from parlour.kit._language.choices import gaps_in, option_for

_HEADING = ("title", "blurb", "family", "other_names")
_WHOLE = ("choices", "regions", "gaps")
# What a class has worked out for its own words need not hold for others.
TAILORED = ("estimate", "forcing_moves", "can_win", "search_priority", "playout_move")


class Declaring(ABCMeta):
    """It puts a frozen class with those options between a described class and its bases.

    The root class has `_written`, `_offers`, and `_declared`, which gives any other members.
    """

    def __new__(
        mcs, name: str, bases: tuple[type, ...], members: dict[str, Any], **more: Any
    ) -> "Declaring":
        if members.get("description") and "_written" not in members:
            parent: Any = next(base for base in bases if isinstance(base, Declaring))
            bases = (_with_options(parent, bases, members),)
        return super().__new__(mcs, name, bases, members, **more)


def _with_options(parent: Any, bases: tuple[type, ...], members: dict[str, Any]) -> type:
    written = _read(members["description"])
    for key in _HEADING:
        if said := written.pop(key, None):
            members.setdefault(key, tuple(several(said)) if key == "other_names" else said)
    is_whole = "gaps" in written or not isinstance(members["description"], str | Path | dict)
    layers = members["_written"] = (written,) if is_whole else (*parent._written, written)  # noqa: SLF001
    words: dict[str, Any] = {}
    for layer in layers:
        own = dict(_flattened(layer))
        words |= (
            own
            | own.get("gaps", {})
            | {"choices": words.get("choices", {}) | own.get("choices", {})}
        )
    live = gaps_in(
        [value for key, value in words.items() if key not in ("choices", "gaps", "rulings")]
    )
    offers = {
        key_from(name): offer for name, offer in words["choices"].items() if key_from(name) in live
    }
    offers = dict(sorted(offers.items(), key=lambda pair: pair[0] != "players"))
    root: Any = [cls for cls in parent.__mro__ if isinstance(cls, Declaring)][-1]
    for name, value in root._declared(words, written, offers).items():  # noqa: SLF001
        members.setdefault(name, value)
    shared: dict[str, Any] = {"__module__": members.get("__module__"), "_offers": offers}
    if parent._written:  # noqa: SLF001
        shared |= {name: getattr(root, name) for name in TAILORED}
    if "players" not in offers:
        shared["players"] = int(words.get("players", root.players))
    # An inherited option whose gap has gone keeps its field, and is no longer offered.
    gone = parent._offers.keys() - offers.keys()  # noqa: SLF001
    fields = {name: attrs.field(default=shared.pop(name, None), init=False) for name in gone}
    fields |= {name: option_for(offer) for name, offer in offers.items()}
    made = Declaring(
        parent.__name__, bases, shared | fields | {"__annotations__": dict.fromkeys(fields, Any)}
    )
    return attrs.frozen(made) if fields else made


def _read(description: str | Path | Mapping[str, Any]) -> dict[str, Any]:
    if isinstance(description, Path):
        description = parse_toml(read_text(description, TOML_LIMIT), description)
    written = tomllib.loads(description) if isinstance(description, str) else description
    return {key if "." in key else key_from(key): value for key, value in written.items()}


def _flattened(table: Mapping[str, Any], within: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        key = within + key_from(name)
        depth = 2 if key.startswith("pieces") else 1
        if isinstance(value, Mapping) and key not in _WHOLE and key.count(".") < depth:
            yield from _flattened(value, f"{key}.")
        else:
            yield key, value


def several(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
