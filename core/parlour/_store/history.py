"""The player's games, and the last answers to each set-up form."""

import hashlib
import inspect
import json
import secrets
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import attrs

from parlour._base.errors import BadInput, ParlourError
from parlour._base.words import counted, duration, listed, quoted
from parlour._contract.game import Outcome
from parlour._contract.options import Value
from parlour._play.record import Record, listing_for, replay
from parlour._play.seats import Seat, verdict
from parlour._store import statistics
from parlour._store.database import Database, Unavailable
from parlour._store.exports import from_json, to_json

OPEN, FINISHED, ABANDONED = "open", "finished", "abandoned"
_COLUMNS = "id, revision, updated, status, outcome, seconds, rules, record"
_UNREADABLE = Record(
    game="unknown", title="A damaged game", base="", options={}, deal="1", board=None
)


@attrs.frozen
class Slot:
    """A game's row, as it was when this copy of Parlour last saw it."""

    id: int
    revision: str


@attrs.frozen
class Saved:
    slot: Slot
    updated: float
    status: str
    outcome: Outcome | None
    rules: str
    record: Record
    damage: str = ""

    @property
    def result(self) -> str:
        if self.outcome:
            return verdict(self.record.seats, self.outcome)
        return "Abandoned" if self.status == ABANDONED else "Unfinished"

    @property
    def details(self) -> str:
        record = self.record
        parts = [counted(len(record.moves), "move"), duration(record.seconds)]
        parts += [listed(seat.name for seat in record.seats)] * (len(record.seats) > 1)
        parts += [time.strftime("%d %b %Y %H:%M", time.localtime(self.updated))]
        return " · ".join(parts + ["hints"] * record.hints + ["undo"] * record.undos)


class History:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.problem = ""  # why the last save failed

    def save(
        self,
        slot: Slot | None,
        game: type,
        record: Record,
        outcome: Outcome | None,
        abandoned: bool = False,
    ) -> Slot | None:
        """Store a game and its result together. If that fails, `problem` says why."""
        status = FINISHED if outcome else ABANDONED if abandoned else OPEN
        ending = outcome and json.dumps(attrs.asdict(outcome))
        revision, now = secrets.token_hex(8), time.time()
        row = (revision, now, status, ending, record.seconds, _digest(game), to_json(record))

        def store(connection: sqlite3.Connection) -> Slot:
            columns = _COLUMNS.removeprefix("id, ")
            update = f"UPDATE games SET ({columns}) = (?,?,?,?,?,?,?) WHERE id = ? AND revision = ?"
            if slot and connection.execute(update, (*row, slot.id, slot.revision)).rowcount:
                number = slot.id
            else:
                # New, or another copy has moved in it since: then both lines of play are kept.
                insert = f"INSERT INTO games ({columns}) VALUES (?,?,?,?,?,?,?)"
                number = connection.execute(insert, row).lastrowid or 0
            if status != OPEN:
                statistics.enter(connection, number, record, outcome, now)
            return Slot(number, revision)

        try:
            slot, self.problem = self.database.write(store), ""
        except Unavailable as error:
            self.problem = str(error)
        return slot

    def save_time(self, slot: Slot, seconds: float) -> None:
        """Looking at a game is no move in it, so the revision stays."""
        update = "UPDATE games SET seconds = max(seconds, ?) WHERE id = ? AND revision = ?"
        self._try(update, seconds, slot.id, slot.revision)

    def find(self, number: int | str) -> Saved:
        text = str(number).strip()
        found = text.isdecimal() and len(text) < 19 and self._select("WHERE id = ?", int(text))
        if not found:
            raise BadInput(f"there is no game {quoted(number)} in the history")
        if found[0].damage:
            raise BadInput(f"game {text} cannot be opened: {found[0].damage}")
        return found[0]

    def newest(self, limit: int = -1, offset: int = 0, unfinished: bool = False) -> list[Saved]:
        # Choosing the ids first keeps a large offset inside the index.
        ids = f"SELECT id FROM games {_where(unfinished)} ORDER BY updated DESC LIMIT ? OFFSET ?"
        return self._select(f"WHERE id IN ({ids}) ORDER BY updated DESC", limit, offset)

    def count(self, unfinished: bool = False) -> int:
        return int(self._rows(f"SELECT count(*) FROM games {_where(unfinished)}")[0][0])

    def obstacle(self, saved: Saved) -> str:
        """Why a game will not open, or nothing. It is replayed only if its rules have changed."""
        try:
            if (
                not saved.damage
                and (rules := _digest(listing_for(saved.record).game)) != saved.rules
            ):
                replay(saved.record)
                self._try("UPDATE games SET rules = ? WHERE id = ?", rules, saved.slot.id)
        except ParlourError as error:
            return str(error)
        return saved.damage

    def remember_form(self, game: str, values: Mapping[str, Value], seats: Sequence[Seat]) -> None:
        answers = json.dumps({"options": values, "seats": [attrs.asdict(seat) for seat in seats]})
        self._try("REPLACE INTO forms VALUES (?, ?, ?)", game, time.time(), answers)

    def note_begun(self, game: str) -> None:
        self._try(
            "INSERT INTO forms VALUES (?, ?, '{}') ON CONFLICT (game)"
            " DO UPDATE SET updated = excluded.updated",
            game,
            time.time(),
        )

    def recall_form(self, game: str) -> tuple[dict[str, Value], list[Seat]]:
        with suppress(Unavailable, ValueError, TypeError, LookupError):
            answers = json.loads(self._rows("SELECT answers FROM forms WHERE game = ?", game)[0][0])
            return dict(answers["options"]), [Seat(**seat) for seat in answers["seats"]]
        return {}, []

    def recent_games(self, limit: int) -> list[str]:
        """The ids of the games most lately begun."""
        query = "SELECT game FROM forms ORDER BY updated DESC LIMIT ?"
        return [game for (game,) in self._rows(query, limit)]

    def _try(self, statement: str, *values: object) -> None:
        with suppress(Unavailable):
            self.database.write(lambda connection: connection.execute(statement, values))

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self.database.read(lambda connection: connection.execute(query, values).fetchall())

    def _select(self, clause: str, *values: object) -> list[Saved]:
        return [
            _saved(*row) for row in self._rows(f"SELECT {_COLUMNS} FROM games {clause}", *values)
        ]


def _where(unfinished: bool) -> str:
    return f"WHERE status = '{OPEN}'" if unfinished else ""


def _saved(number: int, revision: str, updated: float, status: str, *stored: Any) -> Saved:
    (ending, seconds, rules, text), slot = stored, Slot(number, revision)
    try:
        record = attrs.evolve(from_json(text), seconds=seconds)
        return Saved(slot, updated, status, ending and Outcome(**json.loads(ending)), rules, record)
    except (ValueError, TypeError) as error:
        return Saved(
            slot, updated, status, None, rules, _UNREADABLE, f"its record is damaged: {error}"
        )


@lru_cache(maxsize=64)
def _digest(game: type) -> str:
    """A digest of the source files that a game's class and its bases are written in."""
    digest = hashlib.sha256()
    for cls in game.__mro__:
        with suppress(OSError, TypeError):
            digest.update(Path(inspect.getfile(cls)).read_bytes())
    return digest.hexdigest()[:16]
