"""A game written out in full, for a modder to start from."""

import json
from pathlib import Path

from parlour._base.files import home, write_text
from parlour._catalogue.game_files.descriptions import has_python, language_for, words_of
from parlour._catalogue.game_files.reading import TEXTS
from parlour._catalogue.game_files.saving import new_file
from parlour._catalogue.game_files.schema import file_schema
from parlour._catalogue.listing import Listing, title_from
from parlour._catalogue.registry import catalogue
from parlour.kit._language.writing import assignment, comment, words_as_toml

_SCHEMA = "game.schema.json"


def description_of(listing: Listing) -> str | None:
    """A game's whole description as TOML, or None if its rules are not in words."""
    words = words_of(listing.build())
    return None if words is None else words_as_toml(language_for(listing.game).trimmed(words))


def save_copy(name: str, start: Listing) -> Path:
    """Write a file in the mods folder that plays as `start` does, and a schema for editors."""
    path, words = new_file(name, catalogue().games), description_of(start)
    heading = {
        "title": title_from(path.stem) if name == path.stem else name.strip(),
        "blurb": f"A relative of {start.title}."[: TEXTS["blurb"]],
        "family": start.family[: TEXTS["family"]],
    }
    text = f"#:schema ../{_SCHEMA}\n"
    text += comment(f"As it stands, this plays exactly as {start.title} does.") + "\n"
    if words is None or has_python(start.game):
        text += comment("The base has rules in Python, which no file can say.")
        text += assignment("base", start.id)
    text += "".join(assignment(key, value) for key, value in heading.items())
    # Not in the mods folder, where any other kind of file is reported as a mistake.
    write_text(home() / _SCHEMA, json.dumps(file_schema(), indent=2) + "\n")
    write_text(path, f"{text}\n{words or _options(start)}".rstrip() + "\n")
    return path


def _options(start: Listing) -> str:
    entries = [
        comment(f"{option.help} It may be {option.allowed}.")
        + assignment(name, start.defaults[name])
        for name, option in start.options.items()
    ]
    return "[options]\n" + "\n".join(entries) if entries else ""
