"""Writing results: one for each ended game, and one for each person in it."""

import hashlib
import json
import sqlite3
import unicodedata
from collections.abc import Mapping

from parlour._base.text import plain
from parlour._play.record import Record
from parlour._store.saved import Saved

EVERYBODY = ""  # the player under whom a game's own result is kept
RULES = "earlier rules"
# How far a result was `aided`. Help that is kept in `helped` lasts for every game of that deal.
UNAIDED, AIDED, SOLVED = range(3)
COLUMNS = "id, player, game, ended, won, aided, seconds, moves, setup"


def enter(connection: sqlite3.Connection, number: int, saved: Saved) -> None:
    """Note how a game ended. A later ending replaces a loss, but a win or a reset is for good."""
    settled = (
        "SELECT 1 FROM results WHERE id = :id AND won"
        " UNION ALL SELECT 1 FROM games WHERE id = :id AND forgotten"
    )
    if not connection.execute(settled, {"id": number}).fetchone():
        _insert(connection, "REPLACE", number, saved)


def note_help(connection: sqlite3.Connection, record: Record, help: int, since: float) -> None:
    connection.execute(
        "INSERT OR IGNORE INTO helped VALUES (?,?,?,?)", (*_start(record), help, since)
    )


def help_with(connection: sqlite3.Connection, record: Record, until: float) -> int:
    """The most that had been shown of a record's deal by then, in any game."""
    query = "SELECT max(help) FROM helped WHERE game = ? AND deal = ? AND since <= ?"
    (found,) = connection.execute(query, (*_start(record), until)).fetchone()
    return found if found in (AIDED, SOLVED) else UNAIDED


def restore(connection: sqlite3.Connection, saved: Saved) -> None:
    """Work out again those of an ended game's results that are missing."""
    _insert(connection, "IGNORE", saved.slot.id, saved)


def forget(connection: sqlite3.Connection, game: str | None) -> int:
    """Delete one game's results, or all. Return how many played games they were of."""
    chosen = "id IN (SELECT id FROM results WHERE ?1 IS NULL OR game = ?1)"
    counting = f"SELECT count(DISTINCT id) FROM results WHERE {chosen}"
    (count,) = connection.execute(counting, (game,)).fetchone()
    # The mark is in the game's own row, so that no damage can spare the game and lose the mark.
    connection.execute(f"UPDATE games SET forgotten = 1 WHERE {chosen}", (game,))
    connection.execute(f"DELETE FROM results WHERE {chosen}", (game,))
    return int(count)


def _insert(connection: sqlite3.Connection, conflict: str, number: int, saved: Saved) -> None:
    record, game = saved.record, _key(saved.record)
    winners = saved.outcome.winners if saved.outcome else ()
    won: dict[str, bool] = {}
    for index, seat in enumerate(record.seats):
        for player in (EVERYBODY, player_key(seat.name)) if seat.is_present else ():
            won[player] = won.get(player, False) or index in winners
    setup = _setup(connection, game, record) if record.board is None else None
    aided = max(record.hints or record.undos, help_with(connection, record, saved.updated))
    how = (aided, record.seconds, len(record.moves), setup)
    connection.executemany(
        f"INSERT OR {conflict} INTO results ({COLUMNS}) VALUES (?,?,?,?,?,?,?,?,?)",
        [(number, player, game, saved.updated, wins, *how) for player, wins in won.items()],
    )


def _setup(connection: sqlite3.Connection, game: str, record: Record) -> int:
    """The id of this game with these options, which is stored once for all its results."""
    pair = (game, json.dumps(record.options | rules_of(record.description), separators=(",", ":")))
    find = "SELECT id FROM setups WHERE game = ? AND options = ?"
    if found := connection.execute(find, pair).fetchone():
        return int(found[0])
    return (
        connection.execute("INSERT INTO setups (game, options) VALUES (?,?)", pair).lastrowid or 0
    )


def rules_of(description: Mapping[str, object] | None) -> dict[str, str]:
    """A description as one more option, so that a file's records go with its rules."""
    if description is None:
        return {}
    return {RULES: hashlib.sha256(json.dumps(description, sort_keys=True).encode()).hexdigest()[:6]}


def _key(record: Record) -> str:
    """The name under which a game's results are counted."""
    return plain(record.key)


def _start(record: Record) -> tuple[str, str]:
    board = (record.board or "").encode(errors="replace")
    return _key(record), record.deal or hashlib.sha256(board).hexdigest()


def player_key(name: str) -> str:
    """Keyboards differ in how they spell an accent, and a person's results must stay together."""
    return plain(unicodedata.normalize("NFC", name))
