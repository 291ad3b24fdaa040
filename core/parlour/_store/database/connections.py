"""Opening and closing an SQLite file, and telling its errors apart."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from parlour._base.errors import ParlourError

CREATE = "mode=rwc"
EXISTING = "mode=rw"
READ_ONLY = "mode=ro"
FROZEN = "mode=ro&immutable=1"  # takes no lock, writes nothing and ignores the log


class Unavailable(ParlourError):
    """The database cannot be used just now."""


class Damaged(sqlite3.DatabaseError):
    """Damage that Parlour has found, where SQLite raised nothing."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def connect(path: PurePath | str, mode: str = CREATE, wait: float = 0) -> sqlite3.Connection:
    # With its slashes escaped, a UNC path's server is not taken for the URI's authority.
    uri = f"file:{quote(os.fsencode(path), safe='')}?{mode}"
    connection = sqlite3.connect(uri, wait, isolation_level=None, check_same_thread=False, uri=True)
    connection.text_factory = _text
    return connection


def close_untouched(connection: sqlite3.Connection, path: PurePath) -> None:
    """Close without folding the log into the file, which the last writer to leave would do."""
    with suppress(sqlite3.Error), closing(connect(path, READ_ONLY)) as reader:
        with suppress(sqlite3.Error):
            reader.execute("PRAGMA user_version")
        connection.close()
    connection.close()


def bench_of(path: Path) -> Path:
    """The folder that exists while a file's repair is going on, or after one was cut short."""
    return path.with_name(f".{path.stem}.repair")


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int:
    """The primary result code. Errors that Python's module raises by itself have none."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def _text(data: bytes) -> str | bytes:
    """Text that is not UTF-8 stays as bytes, so that it spoils one row and not the whole query."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data
