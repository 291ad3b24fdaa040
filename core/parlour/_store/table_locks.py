"""The files in `tables`, and the claim that keeps a game from being hosted twice at once."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from parlour._base.errors import BadInput
from parlour._base.files import make_private
from parlour._store.database.connections import connect, is_busy
from parlour._store.saved import parsed


class TableLock:
    """SQLite's lock is the same on every platform, and goes when its holder is killed."""

    def __init__(self, home: Path, number: int) -> None:
        """Raises `BadInput` if somebody else has it."""
        self._links = home / "tables" / f"{number}.json"
        self._file, self._number = self._links.with_suffix(".lock"), number
        self._lock: sqlite3.Connection | None = None
        try:
            self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            make_private(self._file.parent)
            self._lock = connect(self._file, wait=0.1)
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute(f"PRAGMA user_version = {os.getpid()}")
            self._lock.execute("BEGIN IMMEDIATE")  # others can still read who has it
        except (OSError, sqlite3.Error) as error:
            self.release()
            if is_busy(error):  # a home that cannot be written to is reported by saving
                raise self._taken() from None

    def release(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    def _taken(self) -> BadInput:
        process, kept = "?", None
        with suppress(OSError, sqlite3.Error, ValueError), closing(connect(self._file)) as reader:
            (process,) = reader.execute("PRAGMA user_version").fetchone()
            kept = parsed(self._links.read_text("utf-8"))
        return BadInput(
            "game {id} is already being hosted, by process {process} on port {port}",
            id=self._number,
            process=process,
            port=kept.get("port", "?") if isinstance(kept, dict) else "?",
        )


def delete_table(home: Path, number: int) -> None:
    """Take away a game's links, unless it is being hosted."""
    files = [home / "tables" / f"{number}{suffix}" for suffix in (".json", ".lock")]
    if any(map(os.path.exists, files)):
        TableLock(home, number).release()
        try:
            for file in files:
                file.unlink(missing_ok=True)
        except OSError as error:
            raise BadInput("cannot write {path}: {why}", path=file, why=error.strerror) from None
