"""Writing a player's game file."""

from collections.abc import Mapping

from parlour._base.errors import BadInput
from parlour._base.files import TOML_LIMIT, as_written, mods_folder, read_text, write_text
from parlour._base.words import id_from, quoted
from parlour._catalogue.listing import Listing
from parlour._catalogue.variants import TEXTS
from parlour._contract.options import Value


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
        if not name or len(title) > TEXTS["title"]:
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
