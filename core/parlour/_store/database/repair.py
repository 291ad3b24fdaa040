"""Keeping a copy of a damaged database, and putting what can be saved in its place.

The file is never renamed, since other copies of Parlour may have it open. Its new contents arrive
in one SQLite transaction, and until then every row is where it was, so a repair that is cut short
is simply done again.
"""

import hashlib
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from parlour._base.files import make_private, names_for_damaged
from parlour._base.phrases import counted, say
from parlour._store.database import page_reader
from parlour._store.database.connections import (
    EXISTING,
    READ_ONLY,
    bench_of,
    close_untouched,
    connect,
    is_damage,
)
from parlour._store.database.salvage import Salvaged, salvage
from parlour._store.database.schema import Schema

_WAIT = 60  # seconds for another copy's repair, which this one would otherwise have to do itself


class Repair:
    def __init__(self, path: Path, schema: Schema, tell: Callable[[str], None]) -> None:
        self._path, self._schema, self._tell = path, schema, tell
        self._bench = bench_of(path)
        self._lock = path.with_name(f".{path.stem}.lock")

    def run(self) -> None:
        """The caller must have no connection open: closing any file drops its process's locks."""
        # SQLite's lock is the same on every platform, and goes when its holder is killed.
        with closing(connect(self._lock, wait=_WAIT)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            resumed = self._bench.exists()
            self._bench.mkdir(0o700, exist_ok=True)
            try:
                if self._path.exists() and self._is_damaged():
                    self._rebuild(resumed)
            finally:
                self._clear_bench()
            self._bench.rmdir()

    def _is_damaged(self) -> bool:
        """Another copy may have repaired it first."""
        writer = connect(self._path, EXISTING)
        try:
            writer.execute("BEGIN IMMEDIATE")  # so that no save is still on its way
            writer.rollback()
            with closing(connect(self._path, READ_ONLY)) as reader:
                self._schema.check(reader)
                return bool(reader.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",))
        except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
            return True
        except sqlite3.Error as error:
            if is_damage(error):
                return True
            raise
        finally:
            close_untouched(writer, self._path)

    def _rebuild(self, resumed: bool) -> None:
        self._clear_bench()
        kept, copy = self._keep(resumed), self._bench / "copy"
        _copy_with_log(self._path, copy)
        page = page_reader.first_page(self._bench / "page")
        with closing(connect(self._bench / "new")) as new:
            new.execute(f"PRAGMA page_size = {page_reader.PAGE}")
            new.execute("PRAGMA synchronous = OFF")
            self._schema.migrate(new)
            salvaged = salvage(page_reader.rows(copy, page), new)
            # SQLite writes to no file whose header it cannot read.
            page_reader.graft(page, self._path)
            with closing(connect(self._path, EXISTING, wait=1)) as live:
                new.backup(live, progress=_stop_if_busy)
                self._tell(_notice(salvaged, kept))
                live.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _keep(self, resumed: bool) -> Path:
        """Copy the file to a name of its own, unless a repair that was cut short has done so."""
        earlier = list(takewhile(Path.exists, names_for_damaged(self._path)))
        if resumed and earlier and _body(earlier[-1]) == _body(self._path):
            return earlier[-1]
        kept = next(name for name in names_for_damaged(self._path) if not name.exists())
        for part in _copy_with_log(self._path, self._bench / kept.name):
            with part.open("r+b") as file:
                os.fsync(file.fileno())
            make_private(part)
            part.replace(kept.with_name(part.name))
        return kept

    def _clear_bench(self) -> None:
        for file in self._bench.iterdir():
            file.unlink()


def _copy_with_log(source: Path, target: Path) -> list[Path]:
    """Return the copies, the log's first."""
    shutil.copyfile(source, target)
    log = Path(f"{source}-wal")
    if log.exists() and log.stat().st_size:
        return [shutil.copyfile(log, Path(f"{target}-wal")), target]
    return [target]


def _body(path: Path) -> bytes:
    """A digest of all but the first page, which a repair replaces before the rest."""
    with path.open("rb") as file:
        file.seek(page_reader.PAGE)
        return hashlib.file_digest(file, "sha256").digest()


def _stop_if_busy(status: int, remaining: int, total: int) -> None:
    """`backup` would otherwise wait for ever."""
    if status == sqlite3.SQLITE_BUSY:
        raise sqlite3.OperationalError(say("another program locked it during its repair"))


def _notice(salvaged: Salvaged, kept: Path) -> str:
    games = counted(salvaged.games, "1 game", "{count} games")
    if salvaged.lost is None:
        count = say(
            "Parlour carried over {games}, and cannot tell whether any were lost.", games=games
        )
    elif salvaged.lost:
        lost = counted(salvaged.lost, "1 game", "{count} games")
        count = say("Parlour carried over {games}, and lost {lost}.", games=games, lost=lost)
    else:
        count = say("Parlour carried over {games}, and lost none.", games=games)
    return say(
        "Part of your saved games' file could not be read. {count} That file is kept as {kept}.",
        count=count,
        kept=kept,
    )
