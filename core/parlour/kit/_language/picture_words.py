"""The words that name picture files.

A saved game holds its words and not its file's folder, so a name is from the mods folder, and a
file that lies anywhere else has its names made whole when it is read.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from parlour._base.errors import BadInput
from parlour._base.files import key_from, mods_folder
from parlour._base.text import quoted
from parlour._contract.pictures import Cut, Picture
from parlour.kit._language.description import Flaw


def names_in(words: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each dotted key that names a picture, with that name."""
    for key in (key for key in words if key.endswith(".picture")):
        names = words[key].values() if isinstance(words[key], Mapping) else [words[key]]
        yield from ((key, name) for name in names if name)


def beside(written: Any, folder: Path, key: str = "") -> Any:
    """What a file in that folder has written, with names that will be found from anywhere."""
    if isinstance(written, dict) and key.count(".") < 4:
        return {k: beside(v, folder, f"{key}.{key_from(k)}") for k, v in written.items()}
    is_name = key == ".look.picture" or key.split(".")[1:4:2] == ["pieces", "picture"]
    if not (is_name and isinstance(written, str) and written):
        return written
    name = PureWindowsPath(written.strip())  # which takes either kind of slash
    if name.anchor or ".." in name.parts:
        raise Flaw(
            "a picture must be in this file's folder or beneath it, and {name} is not",
            ".".join(key.split(".")[1:4]),
            name=quoted(written),
        )
    return name.as_posix() if folder == mods_folder() else (folder.absolute() / name).as_posix()


def check_pictures(words: Mapping[str, Any]) -> None:
    for key, name in names_in(words):
        try:
            Picture(mods_folder() / name)
        except BadInput as error:
            raise Flaw(str(error), key) from None


def picture_named(name: str, shape: Cut = "square", letter: str = "") -> Picture | None:
    """None if it has gone, since a saved game must still open."""
    with suppress(BadInput):
        return Picture(mods_folder() / name, shape=shape, letter=letter) if name else None
    return None
