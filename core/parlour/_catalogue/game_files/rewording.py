"""Changing a game's words in the text of its file, and leaving the rest as it was typed."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from parlour._base.errors import BadInput
from parlour._base.files import as_written, key_from
from parlour._catalogue.game_files.descriptions import described
from parlour._catalogue.game_files.reading import OWN_KEYS
from parlour._catalogue.listing import Listing, Recipe
from parlour._contract.options import Value
from parlour.kit._language.writing import toml_value


def reworded(
    text: str, words: Mapping[str, Any], start: Listing, values: Mapping[str, Value]
) -> str:
    """It is refused unless the new text makes the very game that the words do."""
    recipe = Recipe(start.game, values)
    wanted = described(words, start, recipe, start.id, start.title).words or {}
    with suppress(TOMLKitError, tomllib.TOMLDecodeError):
        document = tomlkit.parse(text)
        for key, value in words.items():
            _put(*_place(document, key), value)
        said = _words_in(text := tomlkit.dumps(document))
        if described(said, start, recipe, start.id, start.title).words == wanted:
            return text
    raise BadInput("its file cannot be changed as it is now written; save under another name")


def _place(document: Any, key: str) -> tuple[Any, str]:
    """The table that holds a word, and its key there as the file spells it."""
    heading, dot, rest = key.partition(".")
    if not dot or as_written(document, key) in document:
        return document, as_written(document, key)
    if (heading := as_written(document, heading)) not in document:
        document[heading] = tomlkit.table(is_super_table="." in rest)
    return _place(document[heading], rest)


def _put(table: Any, name: str, value: Any) -> None:
    """A table is changed entry by entry, since each may have a comment."""
    if not (isinstance(value, dict) and isinstance(old := table.get(name), dict)):
        table[name] = toml_value(value)
        return
    for key in [key for key in old if key_from(key) not in value]:
        del old[key]
    for key, each in value.items():
        if old.get(as_written(old, key)) != each:
            old[as_written(old, key)] = each


def _words_in(text: str) -> dict[str, Any]:
    return {k: v for k, v in tomllib.loads(text).items() if key_from(k) not in OWN_KEYS}
