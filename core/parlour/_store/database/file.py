"""The SQLite file, and what to do when it is missing, busy, unwritable, damaged or too new."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from parlour._base.files import make_private
from parlour._base.phrases import say
from parlour._base.text import located
from parlour._store.database.connections import (
    FROZEN,
    Unavailable as Unavailable,
    bench_of,
    close_untouched,
    connect,
    is_busy,
    is_damage,
)
from parlour._store.database.migrations import MIGRATIONS
from parlour._store.database.schema import Schema, TooNew

if TYPE_CHECKING:
    from parlour._store.database.snapshot import Snapshot

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_PATIENCE = 0.25  # seconds for which a lock may hold up the player
_POLL = 0.002
_REST = 10  # a slow failure is left alone for this many times as long as it took


class Database:
    """Any thread may use it."""

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path, self.tell = path, tell
        self._schema = Schema(MIGRATIONS)
        self._name, self._bench = str(path), str(bench_of(path))  # text is quicker to look up
        self._snapshot: Snapshot | None = None
        self._turn = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._locked = False  # a lock has outlasted our patience, and nothing was written since
        self._failure, self._rest_until = "", 0.0

    def read(self, query: Work[T]) -> T:
        """Reading creates nothing, and works in a home that is locked or cannot be written to."""
        with self._turn:
            if self._identity() is None:
                with closing(connect(":memory:")) as empty:
                    self._schema.migrate(empty)
                    return query(empty)
            try:
                return self._run(query, writing=False)
            except TooNew:
                raise
            except Unavailable:
                with suppress(sqlite3.Error, OSError):
                    from parlour._store.database.snapshot import Snapshot

                    self._snapshot = self._snapshot or Snapshot(self.path, self._schema)
                    return self._snapshot.read(query)
                raise

    def write(self, change: Work[T]) -> T:
        with self._turn:
            result = self._run(change, writing=True)
            self._locked = False
            return result

    def close(self) -> None:
        with self._turn:
            self._disconnect()
            if self._snapshot:
                self._snapshot.close()

    def _run(self, work: Work[T], writing: bool) -> T:
        began = time.monotonic()
        if began < self._rest_until:
            raise Unavailable(self._failure)
        try:
            return self._patiently(work, writing)
        except OSError as error:
            self._failure = located(self.path.parent, error.strerror)
        except sqlite3.Error as error:
            if is_busy(error):
                self._locked = True
                raise Unavailable(
                    say("another program has locked {path}", path=self.path)
                ) from error
            self._failure = located(self.path, error)
        self._disconnect()
        # A repair or a migration that fills the disk must not begin again at every move.
        if (took := time.monotonic() - began) > _PATIENCE:
            self._rest_until = time.monotonic() + _REST * took
        raise Unavailable(self._failure)

    def _patiently(self, work: Work[T], writing: bool) -> T:
        # SQLite's own timeout starts afresh for each statement, and some statements ignore it.
        deadline = None
        while True:
            try:
                return self._repairing(work, writing)
            except sqlite3.Error as error:
                deadline = deadline or time.monotonic() + _PATIENCE
                if self._locked or not is_busy(error) or time.monotonic() > deadline:
                    raise
            time.sleep(_POLL)

    def _repairing(self, work: Work[T], writing: bool) -> T:
        # What is written during a repair would be missing from the repaired file.
        if not (writing and os.access(self._bench, os.F_OK)):  # `exists` is slower
            try:
                return self._transact(work, writing)
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
        if self._connection:
            close_untouched(self._connection, self.path)
            self._connection = None
        from parlour._store.database.repair import Repair

        Repair(self.path, self._schema, self.tell).run()
        return self._transact(work, writing)

    def _transact(self, work: Work[T], writing: bool) -> T:
        with self._connect() as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            self._schema.refuse_newer(connection)
            return work(connection)

    def _connect(self) -> sqlite3.Connection:
        if self._connection and self._identity() == self._inode:
            return self._connection
        self._disconnect()
        # Look before opening it properly, which would leave a log beside a newer Parlour's file.
        with suppress(sqlite3.Error), closing(connect(self.path, FROZEN)) as frozen:
            frozen.execute("PRAGMA writable_schema = ON")  # read the header of a cut file too
            self._schema.refuse_newer(frozen)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._keep_private()
        connection = connect(self.path)
        self._inode = self._identity()
        try:
            self._schema.check(connection)
            # With a write-ahead log a commit needs no fsync to outlive the process.
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA secure_delete = ON")  # or salvage would find deleted rows
            self._schema.migrate(connection)
        except BaseException:
            close_untouched(connection, self.path)
            raise
        self._connection = connection
        return connection

    def _keep_private(self) -> None:
        """It holds hosted games' deals. SQLite gives a new log the mode of its database."""
        with suppress(FileExistsError):  # opening one that exists would drop this process's locks
            os.close(os.open(self.path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        for file in self.path.parent.glob(f"{self.path.stem}*{self.path.suffix}*"):
            make_private(file)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _identity(self) -> int | None:
        try:
            return os.stat(self._name).st_ino
        except OSError:
            return None
