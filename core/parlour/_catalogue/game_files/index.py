"""A plugin's folder of game files. With an index, listing hundreds of them takes one read."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from parlour._base.files import MIB, read_bytes
from parlour._catalogue.game_files.reading import Variant
from parlour._catalogue.listing import Listing

INDEX = "index.json"


def files_in(folder: Path) -> dict[Path, dict[str, Any] | None]:
    """Each file, with its heading if the index gives it."""
    if not (folder / INDEX).exists():
        return dict.fromkeys(sorted(folder.rglob("*.toml")))
    headings = json.loads(read_bytes(folder / INDEX, MIB))
    return {folder / name: heading for name, heading in headings.items()}


def index_of(folder: Path, listing_of: Callable[[Path], Listing]) -> str:
    """The text of a folder's index, with a line for each file."""
    lines = (
        f"{json.dumps(path.relative_to(folder).as_posix())}: "
        + json.dumps(Variant(path, str(folder)).heading(listing_of(path)))
        for path in sorted(folder.rglob("*.toml"))
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"
