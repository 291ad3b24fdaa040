"""A description as the text of a file, with comments that teach its words."""

import textwrap
from typing import Any

import tomlkit

from parlour._base.phrases import listed
from parlour._base.text import plain
from parlour.kit._language.description import Description

_WIDTH = 88


def words_as_toml(words: Description) -> str:
    """It must come after the file's other top-level keys, and before its other tables."""
    useful = words.applying()
    shown = [key for key in words.keys_for_a_file() if words.as_written(key) is not None]
    tables = dict.fromkeys(["", *map(_table, shown)])
    parts = []
    for table in tables:
        entries = [_entry(words, key) for key in shown if _table(key) == table]
        if more := [_name(k) for k in useful if _table(k) == table and k not in shown]:
            entries.append(comment(f"Also allowed here: {listed(more)}."))
        parts.append((f"[{table}]\n" if table else "") + "\n".join(entries))
    if unused := dict.fromkeys(f"[{_table(k)}]" for k in useful if _table(k) not in tables):
        parts.append(comment(f"Other tables: {listed(unused)}."))
    return "\n".join(parts)


def comment(text: str) -> str:
    lines = textwrap.wrap(plain(text), _WIDTH - 2, break_on_hyphens=False)
    return "".join(f"# {line}\n" for line in lines)


def assignment(key: str, value: object) -> str:
    return f"{tomlkit.key(key).as_string()} = {toml_value(value).as_string()}\n"


def toml_value(value: Any) -> Any:
    """A value that stays on its key's line, whatever table it is put in."""
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        (array := tomlkit.array()).extend(map(toml_value, value))
        return array
    if not isinstance(value, dict):
        return tomlkit.item(value)
    table = tomlkit.inline_table()
    table.update({key: toml_value(each) for key, each in value.items()})
    return table


def _entry(words: Description, key: str) -> str:
    others = [f'"{each}"' for each in words.examples(key) if each not in (words[key], "auto")]
    advice = f" Try {listed(others, 'or')}." if others else ""
    return comment(words.words[key].help + advice) + assignment(_name(key), words.as_written(key))


def _table(key: str) -> str:
    return key.rpartition(".")[0]


def _name(key: str) -> str:
    return key.rpartition(".")[2]
