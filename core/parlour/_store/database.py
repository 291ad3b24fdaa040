"""The SQLite file, and what to do when it is missing, busy, unwritable, damaged or too new."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from parlour._base.errors import ParlourError
from parlour._base.files import set_aside

T = TypeVar("T")

_APPLICATION_ID = 0x50524C52  # "PRLR"
_PATIENCE = 10  # seconds to wait for another copy of Parlour

# The nth script takes a database from version n to n + 1. Released scripts never change.
MIGRATIONS = [
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        revision TEXT NOT NULL,
        updated REAL NOT NULL,
        status TEXT NOT NULL,
        outcome TEXT,
        seconds REAL NOT NULL,
        rules TEXT NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX games_by_time ON games (updated);
    CREATE INDEX games_by_status ON games (status, updated);
    CREATE TABLE results (
        id INTEGER NOT NULL REFERENCES games,
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        ended REAL NOT NULL,
        won INTEGER NOT NULL,
        aided INTEGER NOT NULL,
        seconds REAL NOT NULL,
        moves INTEGER NOT NULL,
        PRIMARY KEY (id, player)
    );
    CREATE INDEX results_by_game ON results (player, game, ended, won, aided, seconds, moves);
    CREATE INDEX results_by_player ON results (player, ended, won, aided, seconds, moves);
    CREATE TABLE forms (game TEXT PRIMARY KEY, updated REAL NOT NULL, answers TEXT NOT NULL)
    """
]


class Unavailable(ParlourError):
    """The database cannot be used just now."""


class _Foreign(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_NOTADB


class Database:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path, self._tell = path, tell
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Reading creates nothing, and works in a home that cannot be written to."""
        if self._identity() is None:
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
                _migrate(empty)
                return query(empty)
        try:
            return self._run(query, "BEGIN")
        except Unavailable as error:
            try:
                with closing(self._frozen()) as frozen:
                    if _version(frozen) == len(MIGRATIONS):
                        return query(frozen)
            except sqlite3.Error:
                pass
            raise error from None

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(change, "BEGIN IMMEDIATE")

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _run(self, work: Callable[[sqlite3.Connection], T], begin: str, again: bool = True) -> T:
        try:
            with self._connect() as connection:
                connection.execute(begin)
                _refuse_newer(connection)
                return work(connection)
        except OSError as error:
            raise Unavailable(f"{self.path.parent}: {error.strerror}") from error
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if not (again and code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)):
                self.close()
                raise Unavailable(f"{self.path}: {error}") from error
        self._replace_damaged()
        return self._run(work, begin, again=False)

    def _replace_damaged(self) -> None:
        try:
            # Another copy may have got there first, and the file be a sound new one.
            if self._identity() == self._inode:
                kept = set_aside(self.path, "-wal", "-shm")
                self._tell(f"Your saved games could not be read. That file is kept as {kept}.")
        except OSError as error:
            raise Unavailable(f"{self.path} is damaged, and cannot be moved") from error
        finally:
            self.close()

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _frozen(self) -> sqlite3.Connection:
        """A connection that takes no lock and writes nothing, not even a journal."""
        return sqlite3.connect(f"{self.path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)

    def _connect(self) -> sqlite3.Connection:
        if self._connection and self._identity() == self._inode:
            return self._connection
        self.close()
        self._inode = self._identity()
        if self._inode is not None:
            # Look before opening it properly, since closing it then would fold in its journal.
            with suppress(sqlite3.Error), closing(self._frozen()) as frozen:
                _refuse_newer(frozen)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._connection = sqlite3.connect(
            self.path, timeout=_PATIENCE, isolation_level=None
        )
        self._inode = self._identity()
        try:
            _refuse_newer(connection)
            _refuse_foreign(connection)
            _use_journal(connection)
            _migrate(connection)
        except (Unavailable, sqlite3.OperationalError):
            self.close()
            raise
        return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _refuse_newer(connection: sqlite3.Connection) -> None:
    if _version(connection) > len(MIGRATIONS):
        raise Unavailable("your saved games are from a newer Parlour, and are left untouched")


def _refuse_foreign(connection: sqlite3.Connection) -> None:
    owner, tables, ours = connection.execute(
        "SELECT application_id, count(name), total(name IN ('games', 'results', 'forms'))"
        " FROM pragma_application_id LEFT JOIN sqlite_master"
    ).fetchone()
    if (tables or owner) and (owner != _APPLICATION_ID or ours < 3):
        raise _Foreign("it is not Parlour's")


def _use_journal(connection: sqlite3.Connection) -> None:
    # With a write-ahead log a commit needs no fsync to outlive the process. Switching to one does
    # not wait for other connections by itself.
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous = NORMAL")


def _migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for script in MIGRATIONS[_version(connection) :]:
            for statement in script.split(";"):  # executescript would commit part way
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    # So that an older Parlour can read the new version from the file alone.
    connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
