"""The JSON Schema of a game file, made from the declarations that its reader uses."""

from typing import Any

from parlour._catalogue.game_files.descriptions import LANGUAGES
from parlour._catalogue.game_files.reading import TEXTS

_HEADING = {
    "base": "The id of the game that this one changes.",
    "title": "Its name. By default the file's name gives it.",
    "blurb": "The line on its tile.",
    "family": "Its group in the launcher.",
}


def file_schema() -> dict[str, Any]:
    """The JSON Schema of game files, in draft 7: the latest that editors of TOML all read."""
    name = {"type": "string", "maxLength": TEXTS["title"]}
    keys: dict[str, Any] = {
        key: {"description": _HEADING[key], "type": "string", "maxLength": longest}
        for key, longest in TEXTS.items()
    }
    keys["other_names"] = {
        "description": "Other names by which it can be found.",
        "anyOf": [name, {"type": "array", "items": name, "maxItems": 20}],
    }
    keys["options"] = {
        "description": "Values for the options of the base.",
        "type": "object",
        "additionalProperties": {"type": ["boolean", "integer", "string"]},
    }
    for word in (word for language in LANGUAGES for word in language.words.values()):
        table, _, key = word.key.rpartition(".")
        within = keys.setdefault(table, _table({}))["properties"] if table else keys
        within[key] = {"description": word.help, "default": word.default, **word.kind.schema()}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A game file for Parlour",
        **_table(keys),
        "anyOf": [{"required": ["base"]}, {"required": ["tableau"]}],
        "dependencies": {"options": ["base"]},
    }


def _table(keys: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": keys, "additionalProperties": False}
