"""The JSON Schema of a game file, made from the declarations that its reader uses."""

from typing import Any

from parlour._catalogue.game_files.descriptions import languages
from parlour._catalogue.game_files.reading import TEXTS
from parlour.kit._language.kinds import any_of

_GAP = {"type": "string", "pattern": r"\{\w+\}"}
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
    for language in languages():
        has_gaps = "gaps" in language.WORDS.words
        for word in (word for word in language.WORDS.words.values() if word.key != "gaps"):
            allowed = word.kind.schema()
            if has_gaps and isinstance(each := allowed.get("additionalProperties"), dict):
                allowed["additionalProperties"] = any_of(each, _GAP)
            _put(
                keys,
                word.key,
                {"description": word.help, "default": word.default}
                | (any_of(allowed, _GAP) if has_gaps else allowed),
            )
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A game file for Parlour",
        **_table(keys),
        "anyOf": [
            {"required": [key]} for key in ("base", "tableau", "board", "ends", "trumps", "match")
        ],
        "dependencies": {"options": ["base"]},
    }


def _put(keys: dict[str, Any], key: str, schema: dict[str, Any]) -> None:
    """In a key, * stands for any name."""
    name, _, rest = key.partition(".")
    if rest.startswith("*."):
        table = keys.setdefault(name, {"type": "object", "additionalProperties": _table({})})
        _put(table["additionalProperties"]["properties"], rest[2:], schema)
    elif rest:
        _put(keys.setdefault(name, _table({}))["properties"], rest, schema)
    elif name in keys and keys[name] != schema:  # two languages have the word
        keys[name] = {"description": schema["description"]} | any_of(keys[name], schema)
    else:
        keys[name] = schema


def _table(keys: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": keys, "additionalProperties": False}
