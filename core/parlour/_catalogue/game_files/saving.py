"""Writing a player's game file."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from parlour._base.errors import BadInput
from parlour._base.files import (
    TOML_LIMIT,
    as_written,
    mods_folder,
    parse_toml,
    read_text,
    write_text,
)
from parlour._base.text import id_from, quoted
from parlour._catalogue.game_files.reading import TEXTS
from parlour._catalogue.listing import Listing
from parlour._contract.options import Value


def can_customise(listing: Listing) -> bool:
    """Whether it has options or a description. It reads no file, so a launcher may ask of all."""
    return bool(listing.defaults) or listing.has_words


def new_file(title: str, games: Mapping[str, Listing]) -> Path:
    """Where a new game of that name would be kept, if the name is free."""
    name = id_from(title)
    if not name or len(title) > TEXTS["title"]:
        raise BadInput("give the variant a name, of at most 80 characters")
    path = mods_folder() / f"{name}.toml"
    if name in games or os.path.lexists(path):
        raise BadInput(
            "there is already a game called {name}; choose another name", name=quoted(name)
        )
    return path


def save_variant(
    title: str,
    start: Listing,
    values: Mapping[str, Value],
    games: Mapping[str, Listing],
    *,
    words: Mapping[str, Any] | None = None,
) -> str:
    """Save a variant of `start`, or update `start` if it keeps its name. Returns the id.

    `words` are changes to a description, by dotted key.
    """
    import tomlkit

    start.build(values)
    title, path = title.strip(), start.own_file
    if path and title == start.title:
        name, document = start.id, _document(path)
    else:
        path, document = new_file(title, games), tomlkit.document()
        name, document["base"] = path.stem, start.id
    document[as_written(document, "title")] = title
    for key, value in values.items():
        if value != start.defaults[key]:
            options = document.setdefault(as_written(document, "options"), tomlkit.table())
            options[as_written(options, key)] = value
    text = tomlkit.dumps(document)
    if words:
        from parlour._catalogue.game_files.rewording import reworded

        text = reworded(text, words, start, values)
    write_text(path, text)
    return name


def _document(path: Path) -> Any:
    import tomlkit

    parse_toml(text := read_text(path, TOML_LIMIT), path)  # it may have been edited meanwhile
    return tomlkit.parse(text)
