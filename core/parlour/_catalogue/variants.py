"""Variant files: a game as a base and some option values, in TOML. They never run anything."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs

from parlour._base.errors import BadInput, ParlourError
from parlour._base.files import (
    TOML_LIMIT,
    as_written,
    key_from,
    mods_folder,
    read_text,
    read_toml,
    write_text,
)
from parlour._base.words import id_from, listed, nearest, quoted
from parlour._catalogue.listing import Listing, title_from
from parlour._contract.options import Value, read_values

_TEXTS = {"base": 100, "title": 80, "blurb": 400, "family": 80}  # with the longest that each may be


@attrs.frozen
class Variant:
    id: str
    path: Path
    source: str
    texts: dict[str, str]
    options: dict[str, Any]

    @property
    def base(self) -> str:
        return self.texts["base"]

    def listing(self, base: Listing, key: str) -> Listing:
        try:
            # `players` may restate the number of a game that has no such option.
            written = {**self.options}
            if "players" not in base.options and written.get("players") == base.seats[0]:
                del written["players"]
            listing = attrs.evolve(
                base,
                id=self.id,
                key=key,
                title=self.texts.get("title") or title_from(self.id),
                blurb=self.texts.get("blurb") or f"A variant of {base.title}.",
                family=self.texts.get("family") or base.family,
                values={**base.values, **read_values(base.game, written.items())},
                source=self.source,
            )
            listing.build()
        except ParlourError as error:
            raise BadInput(f"{self.path}: in [options], {error}") from None
        return listing


def read_variant(path: Path, source: str) -> Variant:
    written = read_toml(path)
    texts = {key_from(key): value for key, value in written.items()}
    options = texts.pop("options", {})
    if not id_from(path.stem):
        raise BadInput(f"{path}: its name has no letter")
    if problem := _problem(texts, options) or _repeated(written) or _repeated(options):
        raise BadInput(f"{path}: {problem}")
    return Variant(id_from(path.stem), path, source, texts, options)


def _problem(texts: dict[str, Any], options: object) -> str:
    keys = [*_TEXTS, "options"]
    for key, text in texts.items():
        if key not in _TEXTS:
            allowed = f"the keys are {listed(keys)}, and option values go under [options]"
            return f"there is no key {quoted(key)}{nearest(key, keys)}; {allowed}"
        if not isinstance(text, str) or len(text) > _TEXTS[key]:
            return (
                f"{key} must be quoted text of at most {_TEXTS[key]} characters, not {quoted(text)}"
            )
    if not isinstance(options, dict):
        return "options must be a table, headed [options]"
    return "" if "base" in texts else 'base is missing; it is the id of a game, as base = "my-game"'


def _repeated(table: Mapping[str, object]) -> str:
    seen: dict[str, str] = {}
    for key in table:
        if (first := seen.setdefault(key_from(key), key)) != key:
            return f"{quoted(first)} and {quoted(key)} are the same key"
    return ""


def save_variant(
    title: str, start: Listing, values: Mapping[str, Value], games: Mapping[str, Listing]
) -> str:
    """Save a variant of `start`, or update `start` if it keeps its name. Returns the id."""
    import tomlkit

    start.build(values)
    title, path = title.strip(), start.own_file
    if path and title == start.title:
        name, document = start.id, tomlkit.parse(read_text(path, TOML_LIMIT))
    else:
        name, document = id_from(title), tomlkit.document()
        path = mods_folder() / f"{name}.toml"
        if not name or len(title) > _TEXTS["title"]:
            raise BadInput("give the variant a name, of at most 80 characters")
        if name in games or path.exists():
            raise BadInput(f"there is already a game called {quoted(name)}; choose another name")
        document["base"] = start.id
    document[as_written(document, "title")] = title
    options = document.setdefault(as_written(document, "options"), tomlkit.table())
    for key, value in values.items():
        if value != start.defaults[key]:
            options[as_written(options, key)] = value
    write_text(path, tomlkit.dumps(document))
    return name
