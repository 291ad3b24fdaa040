"""Whether a file is Parlour's, which version it is, and bringing it forward."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing

import attrs

from parlour._base.phrases import say
from parlour._store.database.connections import Damaged, Unavailable, connect

_APPLICATION_ID = 0x50524C52  # "PRLR"


class TooNew(Unavailable):
    """The file is from a later release."""


@attrs.frozen
class Schema:
    scripts: Sequence[str]

    def is_current(self, connection: sqlite3.Connection) -> bool:
        return _pragma(connection, "user_version") == len(self.scripts)

    def refuse_newer(self, connection: sqlite3.Connection) -> None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(self.scripts) and _is_ours(connection):
            raise TooNew(say("your saved games are from a newer Parlour, and are left untouched"))

    def check(self, connection: sqlite3.Connection) -> None:
        """Raise unless the file is new, or has every column that its version should have."""
        with connection:
            connection.execute("BEGIN")  # another copy may be making the tables just now
            self.refuse_newer(connection)
            version, columns = _pragma(connection, "user_version"), _columns(connection)
            if not (version or columns):
                return
            if version < 1 or not _is_ours(connection):
                raise Damaged(say("it is not Parlour's"))
        with closing(connect(":memory:")) as model:
            for script in self.scripts[:version]:
                run_script(model, script)
            if _columns(model) - columns:
                raise Damaged(say("a table or a column is missing"))

    def migrate(self, connection: sqlite3.Connection) -> None:
        if self.is_current(connection):
            return
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            self.refuse_newer(connection)
            _refuse_broken_pages(connection)
            for script in self.scripts[_pragma(connection, "user_version") :]:
                run_script(connection, script)
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(self.scripts)}")
        # So that an older Parlour can read the new version from the file alone.
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)")


def run_script(connection: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";"):  # executescript would commit part way
        connection.execute(statement)


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def _is_ours(connection: sqlite3.Connection) -> bool:
    return _pragma(connection, "application_id") == _APPLICATION_ID


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = (
        "SELECT tables.name, columns.name FROM sqlite_master AS tables,"
        " pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
    )
    try:
        return set(connection.execute(query))
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
        raise Damaged(say("its schema is malformed")) from error
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # such as "unsupported file format"
            raise Damaged(str(error)) from error
        raise


def _refuse_broken_pages(connection: sqlite3.Connection) -> None:
    """A damaged file is to be kept as it was found, so it must not be migrated first."""
    (report,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if report != "ok" and " value in " not in report:  # one wrong value spoils only its row
        raise Damaged(report)
