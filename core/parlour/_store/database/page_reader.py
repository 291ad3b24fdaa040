"""Every row that SQLite can still read in a damaged file, whatever has become of its trees.

A database file is a row of 4096-byte *pages*. The first has the header and the schema, which gives
each table's *root* page. A table is a tree of pages, and only its *leaves* hold rows:

    page 1: header, schema → root → … → leaf: type 13, a count of rows, the rows

Damage above a leaf hides its rows, but a leaf is by itself a valid tree. So a copy of the file is
given a new first page that declares one table (`graft`), and that table is rooted at each leaf in
turn (`rows`). The layout is described at https://sqlite.org/fileformat2.html.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from parlour._store.database.connections import connect, is_damage

PAGE = 4096
_TABLE_LEAF = 13  # the first byte of such a page
_MOST_ROWS = PAGE // 6  # a row takes at least four bytes, and its pointer two
_WIDTH = 9  # of the widest table

Row = tuple[Any, ...]


def first_page(scratch: Path) -> bytes:
    """A header and a schema that fit a file of any length. `scratch` is a name to make them in."""
    with closing(connect(scratch)) as model:
        model.execute(f"PRAGMA page_size = {PAGE}")
        model.execute("PRAGMA synchronous = OFF")
        model.execute("PRAGMA journal_mode = WAL")
        model.execute(f"CREATE TABLE leaf ({', '.join(f'c{n}' for n in range(_WIDTH))})")
    page = bytearray(scratch.read_bytes()[:PAGE])
    page[28:32] = bytes(4)  # with no count of pages here, SQLite goes by the file's size
    return bytes(page)


def graft(page: bytes, path: Path) -> None:
    with path.open("r+b") as file:
        file.write(page)


def rows(copy: Path, page: bytes) -> Iterator[Row]:
    """Each row's rowid and then its values, padded with None. This spoils the copy."""
    graft(page, copy)
    _fold_in_log(copy)
    graft(page, copy)  # the log may have brought back the old one
    leaves = _leaves(copy)
    with closing(connect(copy)) as connection:
        connection.execute("PRAGMA writable_schema = ON")
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        for number, count in leaves:
            connection.execute("PRAGMA writable_schema = ON")
            connection.execute("UPDATE sqlite_master SET rootpage = ?", (number,))
            connection.execute("PRAGMA writable_schema = RESET")
            if found := _select(connection, count, 0):
                yield from found
            else:  # one bad row fails the whole query, so ask for each alone
                for offset in range(count):
                    yield from _select(connection, 1, offset)


def _fold_in_log(copy: Path) -> None:
    with closing(connect(copy)) as connection:
        connection.execute("PRAGMA writable_schema = ON")
        connection.execute("PRAGMA synchronous = OFF")
        # SQLite will not fold a log into a file that has been cut short.
        os.truncate(copy, connection.execute("PRAGMA page_count").fetchone()[0] * PAGE)
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _leaves(copy: Path) -> list[tuple[int, int]]:
    """The number of each page that looks like a table's leaf, and how many rows it claims."""
    with copy.open("rb") as file:
        pages = enumerate(iter(lambda: file.read(PAGE), b""), 1)
        claims = [(n, int.from_bytes(page[3:5])) for n, page in pages if page[0] == _TABLE_LEAF]
    return [(number, count) for number, count in claims if count <= _MOST_ROWS]


def _select(connection: sqlite3.Connection, limit: int, offset: int) -> list[Row]:
    query = "SELECT rowid, * FROM leaf LIMIT ? OFFSET ?"
    try:
        with suppress(sqlite3.DataError):  # a damaged length can be too big for any value
            return connection.execute(query, (limit, offset)).fetchall()
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
    return []
