"""Reading a database that cannot be opened for writing."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from parlour._store.database.connections import FROZEN, READ_ONLY, connect
from parlour._store.database.schema import Schema

T = TypeVar("T")


class Snapshot:
    def __init__(self, path: Path, schema: Schema) -> None:
        self._path, self._schema = path, schema
        self._copy: sqlite3.Connection | None = None
        self._copied: list[tuple[int, int]] = []

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        # The log has the latest moves, but needs a lock and an index that may not be had.
        with suppress(sqlite3.OperationalError):
            return self._read(query, READ_ONLY)
        return self._read(query, FROZEN)

    def close(self) -> None:
        if self._copy:
            self._copy.close()
        self._copy = None

    def _read(self, query: Callable[[sqlite3.Connection], T], mode: str) -> T:
        with closing(connect(self._path, mode)) as file:
            if self._schema.is_current(file):
                file.execute("BEGIN")
                return query(file)
            return query(self._migrated(file))

    def _migrated(self, file: sqlite3.Connection) -> sqlite3.Connection:
        """An old file is brought forward in memory, and that copy serves until the file changes."""
        parts = (self._path, Path(f"{self._path}-wal"))
        stats = [part.stat() for part in parts if part.exists()]
        stamp = [(stat.st_mtime_ns, stat.st_size) for stat in stats if stat.st_size]
        if self._copy is None or stamp != self._copied:
            self.close()
            self._schema.check(file)
            copy = connect(":memory:")
            file.backup(copy)
            self._schema.migrate(copy)
            self._copy, self._copied = copy, stamp
        return self._copy
