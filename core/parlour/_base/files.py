"""Where the player's files live, and the one way that they are read."""

import itertools
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from typing import Any, BinaryIO

import platformdirs

from parlour._base.errors import BadInput
from parlour._base.phrases import say
from parlour._base.text import located, quoted

KIB = 1024
MIB = 1024 * KIB
TOML_LIMIT = 64 * KIB
_MOST_DOTS = 100


def home() -> Path:
    return Path(os.environ.get("PARLOUR_HOME") or platformdirs.user_data_dir("parlour", False))


def mods_folder() -> Path:
    """Where the player's mods are."""
    return home() / "mods"


def read_text(path: Path, limit: int) -> str:
    """A file's text. No more than `limit` bytes are ever read."""
    return _text_of(read_bytes(path, limit), str(path))


def decoded(data: bytes, charset: str = "") -> str:
    """Text as editors and other programs save it, or in the `charset` that it says it has."""
    from charset_normalizer import from_bytes

    charsets = [charset] if charset else ["utf_8", "utf_16", "cp1252"]
    # The library's own choice is by how natural the text looks, which misjudges short files.
    readings = from_bytes(data, cp_isolation=charsets, threshold=inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if best is None and charset:
        raise BadInput("it cannot be read in its character set, {charset}", charset=quoted(charset))
    if best is None or "\0" in str(best):
        raise BadInput("this is not plain text; save it as UTF-8")
    return str(best)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with open(path, "rb", KIB) as file:
            return _limited(file, str(path), limit)
    except OSError as error:
        raise BadInput(located(path, error.strerror)) from error


def read_stream(file: BinaryIO, name: str, limit: int) -> str:
    return _text_of(_limited(file, name, limit), name)


def _limited(file: BinaryIO, name: str, limit: int) -> bytes:
    data = file.read(limit + 1)
    if len(data) > limit:
        size = f"{limit // MIB} MiB" if limit >= MIB else f"{limit // KIB} KiB"
        raise BadInput("{name}: the file is over the limit of {size}", name=name, size=size)
    return data


def _text_of(data: bytes, name: str) -> str:
    try:
        return decoded(data)
    except BadInput as error:
        raise BadInput(located(name, error)) from None


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path, TOML_LIMIT), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    import tomllib

    # tomllib's time and memory grow with the square of a dotted key's length.
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") - line.count("..") * 2 > _MOST_DOTS:
            raise BadInput(
                "{path}: line {number} is over the limit of {most} dots",
                path=path,
                number=number,
                most=_MOST_DOTS,
            )
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        why = say("it is nested too deeply") if isinstance(error, RecursionError) else error
        raise BadInput("{path}: this is not valid TOML: {why}", path=path, why=why) from None


def key_from(written: str) -> str:
    """The key or option that people mean by `Take back` or `take-back`."""
    return "_".join(written.lower().replace("-", " ").split())


def line_of(text: str, key: str) -> int | None:
    """The line of a TOML text that sets a dotted key, or opens the inline table that holds it."""
    table: list[str] = []
    wanted = key.split(".")
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.match(r"\s*(?:\[+([^]=]+)\]|([^#=[]+)=\s*(\{)?)", line):
            parts = [key_from(part.strip("\"' \t")) for part in (found[1] or found[2]).split(".")]
            table, path = (parts, parts) if found[1] else (table, [*table, *parts])
            inline = found[3] and path == wanted[: len(path)] and wanted[-1] in key_from(line)
            if inline or path[: len(wanted)] == wanted:
                return number
    return None


def as_written(keys: Iterable[str], key: str) -> str:
    """A key as the file already spells it."""
    return next((written for written in keys if key_from(written) == key), key)


def write_text(path: Path, text: str) -> None:
    """Replace a file whole, so that a crash leaves the old one or the new."""
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace a file whole, so that a crash or a full disk leaves the old one."""
    target = Path(os.path.realpath(path))  # a link is written through, and stays a link
    draft = target.parent / f".{target.name}.{os.getpid()}"
    if os.path.exists(target) and not os.path.isfile(target):
        raise BadInput("cannot write {path}: it is not an ordinary file", path=path)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "wb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadInput("cannot write {path}: {why}", path=path, why=error.strerror) from error


def has_contents(path: Path) -> bool:
    """Whether writing there would destroy anything."""
    return os.path.isfile(path) and os.path.getsize(path) > 0


def make_private(path: Path) -> None:
    """Take away any rights of other users. It is left as it is if that cannot be done."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def names_for_damaged(path: Path) -> Iterator[Path]:
    return (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in itertools.count(1))


def set_aside(path: Path) -> Path:
    """Rename a damaged file, overwriting nothing."""
    return path.rename(next(name for name in names_for_damaged(path) if not name.exists()))
