"""The player's games, and the last answers to each set-up form."""

import inspect
import itertools
import json
import math
import os
import sqlite3
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import attrs

from parlour._base.errors import BadInput, ParlourError
from parlour._base.files import has_contents, read_bytes, write_bytes
from parlour._base.phrases import say
from parlour._base.text import quoted
from parlour._contract.game import Outcome
from parlour._contract.options import Value
from parlour._contract.rng import is_secret
from parlour._play.record import Record, listing_for, replay
from parlour._play.seats import NAME_LIMIT, SEAT_LEVELS, Seat
from parlour._store import results
from parlour._store.database.file import Database, Unavailable
from parlour._store.database.retries import Backlog
from parlour._store.exports import SIZE_LIMIT, to_json
from parlour._store.filters import EVERY, Sieve
from parlour._store.record_files import export_of, is_earlier_export, occupied
from parlour._store.saved import (
    ABANDONED,
    COLUMNS,
    FINISHED,
    OPEN as OPEN,
    Saved as Saved,
    Slot as Slot,
    parsed,
    read_saved,
)
from parlour._store.table_locks import delete_table

_LAST_WAIT = 3.0  # seconds
_WRITTEN = COLUMNS.removeprefix("id, ")
# A save's own revision is there already if Ctrl-C came just after that same write.
_UPDATE = f"UPDATE games SET ({_WRITTEN}) = (?,?,?,?,?,?,?) WHERE id = ? AND revision IN (?,?)"


class History:
    """What cannot be written at once is written as soon as it can be, and `problem` says why."""

    def __init__(self, database: Database) -> None:
        self.database, self.folder = database, database.path.parent
        self._backlog = Backlog()
        self._unsaved: dict[Slot, Saved] = {}  # the latest state of each game in the backlog
        self._guard = threading.Lock()  # of `_unsaved`, which the backlog's thread also changes

    @property
    def problem(self) -> str:
        return self._backlog.problem

    def save(
        self,
        slot: Slot | None,
        game: type,
        record: Record,
        outcome: Outcome | None,
        abandoned: bool = False,
    ) -> Slot:
        """Store a game and its result together, and return the slot for its next save."""
        status = FINISHED if outcome else ABANDONED if abandoned else OPEN
        revision, rules = os.urandom(8).hex(), _digest(game)
        with self._guard:
            if slot is None or slot not in self._unsaved:
                # A copy, or an old `Saved` could later be resumed over the moves made since.
                slot = Slot(slot.id, slot.revision) if slot else Slot()
            saved = self._unsaved[slot] = Saved(slot, time.time(), status, outcome, rules, record)
        # A later position replaces a waiting one, but each ending must reach the results.
        self._backlog.write(
            slot if status == OPEN else revision, partial(self._put, saved, revision)
        )
        return slot

    def save_time(self, slot: Slot, seconds: float) -> None:
        """Looking at a game is no move in it, so the revision stays."""
        update = "UPDATE games SET seconds = max(seconds, ?) WHERE id = ? AND revision = ?"
        self._backlog.write(
            ("time", slot), lambda: self._execute(update, seconds, slot.id, slot.revision)
        )

    def close(self, wait: float = _LAST_WAIT) -> None:
        """Wait for any game that is unsaved, and export each that still cannot be written."""
        self._backlog.close(wait if self._unsaved else 0)
        for saved in self._unsaved.values():
            self.database.tell(_rescue(saved.record, self.folder / "exports"))
        self._unsaved.clear()
        self.database.close()

    def find(self, number: int | str) -> Saved:
        text = str(number).strip()
        found = text.isdecimal() and len(text) < 19 and self._select("WHERE id = ?", int(text))
        if not found:
            raise BadInput("there is no game {number} in the history", number=quoted(number))
        if found[0].damage:
            raise BadInput(
                "game {text} cannot be opened: {damage}", text=text, damage=found[0].damage
            )
        return found[0]

    def newest(
        self, limit: int = -1, offset: int = 0, unfinished: bool = False, *, among: Sieve = EVERY
    ) -> list[Saved]:
        # Choosing the ids first keeps a large offset inside the index.
        parts, values = among.clauses(unfinished)
        both = " UNION ALL ".join(f"SELECT id, updated {part}" for part in parts)
        ids = f"SELECT id FROM ({both} ORDER BY updated DESC LIMIT ? OFFSET ?)"
        return self._select(f"WHERE id IN ({ids}) ORDER BY updated DESC", *values, limit, offset)

    def count(self, unfinished: bool = False, *, among: Sieve = EVERY) -> int:
        parts, values = among.clauses(unfinished)
        counts = " + ".join(f"(SELECT count(*) {part})" for part in parts)
        return int(self._rows(f"SELECT {counts}", *values)[0][0])

    def has_played(self, game: str) -> bool:
        if self._rows("SELECT 1 FROM results WHERE player = '' AND game = ? LIMIT 1", game):
            return True
        return self.count(unfinished=True, among=Sieve(game=game)) > 0

    def delete(self, number: int | str) -> None:
        """Delete a game for good, with its result and any links."""

        known = (text := str(number).strip()).isdecimal() and len(text) < 19
        if known:
            delete_table(self.folder, int(text))
        if not (known and self.database.write(partial(_delete, int(text)))):
            raise BadInput("there is no game {number} in the history", number=quoted(number))

    def note_help(self, record: Record, help: int) -> None:
        """What has been shown of a deal counts against every game of it from now on."""
        note = partial(results.note_help, record=record, help=help, since=time.time())
        self._backlog.write(object(), partial(self.database.write, note))

    def note_puzzle(self, game: str, name: str, result: str) -> None:
        """Only its first result is kept, so one whose answer was `shown` can never be solved."""
        row = game, name, result, time.time()
        insert = "INSERT OR IGNORE INTO puzzles VALUES (?,?,?,?)"
        self._backlog.write(object(), partial(self._execute, insert, *row))

    def help_with(self, record: Record) -> int:
        with suppress(Unavailable):
            return self.database.read(partial(results.help_with, record=record, until=math.inf))
        return results.UNAIDED

    def mark_aided(self, saved: Saved) -> None:
        """The revision stays, so that a copy of Parlour with the game open does not fork it."""
        self.note_help(saved.record, results.AIDED)
        update = "UPDATE games SET record = ? WHERE id = ? AND revision = ?"
        row = to_json(attrs.evolve(saved.record, hints=True)), saved.slot.id, saved.slot.revision
        self._backlog.write(object(), partial(self._execute, update, *row))

    def export(self, saved: Saved, path: Path, force: bool) -> None:
        """Each file's digest is kept, since its moves alone may not show whose export it is."""
        data, number = export_of(saved.record, path), saved.slot.id
        if not force and has_contents(path):
            owner = self._exporter_of(path)
            if not (is_earlier_export(saved.record, path) if owner is None else owner == number):
                raise occupied(path)
        write_bytes(path, data, private=is_secret(saved.record.deal))
        with suppress(Unavailable):
            self._execute("REPLACE INTO exported VALUES (?, ?)", sha256(data).hexdigest(), number)

    def obstacle(self, saved: Saved) -> str:
        """Why a game will not open, or nothing. It is replayed only if its rules have changed."""
        try:
            if (
                not saved.damage
                and (rules := _digest(listing_for(saved.record).game)) != saved.rules
            ):
                replay(saved.record)
                with suppress(Unavailable):  # this only spares the next replay
                    self._execute("UPDATE games SET rules = ? WHERE id = ?", rules, saved.slot.id)
        except ParlourError as error:
            return str(error)
        return saved.damage

    def remember_form(self, game: str, values: Mapping[str, Value], seats: Sequence[Seat]) -> None:
        answers = json.dumps({"options": values, "seats": list(map(attrs.asdict, seats))})
        replace = "REPLACE INTO forms VALUES (?, ?, ?)"
        write = partial(self._execute, replace, game, time.time(), answers)
        self._backlog.write(("form", game), write)

    def note_begun(self, game: str) -> None:
        upsert = (
            "INSERT INTO forms VALUES (?, ?, '{}') ON CONFLICT (game)"
            " DO UPDATE SET updated = excluded.updated"
        )
        self._backlog.write(("begun", game), partial(self._execute, upsert, game, time.time()))

    def recall_form(self, game: str) -> tuple[dict[str, Value], list[Seat]]:
        with suppress(Unavailable, TypeError):
            for (text,) in self._rows("SELECT answers FROM forms WHERE game = ?", game):
                match parsed(text):
                    case {"options": dict(options), "seats": list(stored)}:
                        seats = [Seat(**seat) for seat in stored]
                        if all(map(_is_sound, seats)):
                            return options, seats
        return {}, []

    def recent_games(self, limit: int) -> list[str]:
        """The ids of the games most lately begun."""
        query = "SELECT game FROM forms ORDER BY updated DESC LIMIT ?"
        return [game for (game,) in self._rows(query, limit) if isinstance(game, str)]

    def _exporter_of(self, path: Path) -> object:
        with suppress(ParlourError):
            digest = sha256(read_bytes(path, SIZE_LIMIT)).hexdigest()
            for (number,) in self._rows("SELECT id FROM exported WHERE digest = ?", digest):
                return number
        return None

    def _put(self, saved: Saved, revision: str) -> None:
        slot = saved.slot
        slot.id = self.database.write(partial(_store, saved, revision))
        slot.revision = revision
        with self._guard:
            if self._unsaved.get(slot) is saved:
                del self._unsaved[slot]

    def _execute(self, statement: str, *values: object) -> None:
        self.database.write(lambda connection: connection.execute(statement, values))

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self.database.read(lambda connection: connection.execute(query, values).fetchall())

    def _select(self, clause: str, *values: object) -> list[Saved]:
        """A game whose latest moves are still unsaved comes with those moves."""
        with self._guard:
            ahead = {slot.id: saved for slot, saved in self._unsaved.items()}
        rows = self._rows(f"SELECT {COLUMNS} FROM games {clause}", *values)
        return [ahead.get(row[0]) or read_saved(*row) for row in rows]


def _store(saved: Saved, revision: str, connection: sqlite3.Connection) -> int:
    """Write a game's row and its results, and return its id."""
    record, number = saved.record, saved.slot.id
    ending = saved.outcome and json.dumps(saved.outcome.summary())
    row = (
        revision,
        saved.updated,
        saved.status,
        ending,
        record.seconds,
        saved.rules,
        to_json(record),
    )
    if not connection.execute(_UPDATE, (*row, number, saved.slot.revision, revision)).rowcount:
        # New, or another copy has moved in it since: then both lines of play are kept.
        insert = (
            f"INSERT INTO games ({_WRITTEN}, forgotten) VALUES"
            " (?,?,?,?,?,?,?, EXISTS (SELECT 1 FROM games WHERE id = ? AND forgotten))"
        )
        number = connection.execute(insert, (*row, number)).lastrowid or 0
    if saved.status != OPEN:
        results.enter(connection, number, saved)
    return number


def _delete(number: int, connection: sqlite3.Connection) -> bool:
    connection.execute("PRAGMA secure_delete = ON")  # or a repair could find it again
    connection.execute("DELETE FROM results WHERE id = ?", (number,))
    if not connection.execute("DELETE FROM games WHERE id = ?", (number,)).rowcount:
        return False
    # A repair takes each missing id for a loss, but for those that are counted here.
    if not connection.execute(
        "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'lost'"
    ).rowcount:
        connection.execute("INSERT INTO sqlite_sequence VALUES ('lost', 1)")
    return True


def _rescue(record: Record, folder: Path) -> str:
    """Export a game that could not be saved, and say what became of it."""
    # The process's id keeps two copies that close together from choosing one name.
    stem = f"unsaved-{time.strftime('%Y-%m-%d')}-{os.getpid()}"
    names = (folder / f"{stem}-{n}.json" for n in itertools.count(1))
    file = next(name for name in names if not os.path.exists(name))
    try:
        write_bytes(file, f"{to_json(record)}\n".encode(), private=True)
    except BadInput as error:
        return say(
            "The unsaved moves in your game of {game} are lost: {error}.",
            game=record.title,
            error=error,
        )
    return say(
        "Your game of {game} could not be saved in the history, so it is kept as "
        "{file}. `parlour open` takes it up again.",
        game=record.title,
        file=file,
    )


def _is_sound(seat: Seat) -> bool:
    named = isinstance(seat.name, str) and len(seat.name) <= NAME_LIMIT
    return named and seat.level in (None, *SEAT_LEVELS) and type(seat.token) is int


@lru_cache(maxsize=64)
def _digest(game: type) -> str:
    """A digest of the source files that a game's class and its bases are written in."""
    digest = sha256()
    for cls in game.__mro__:
        with suppress(OSError, TypeError):
            digest.update(Path(inspect.getfile(cls)).read_bytes())
    return digest.hexdigest()[:16]
