"""The rows that ratings and the calendar are worked out from. Damaged ones are passed over."""

import json
from typing import Any, NamedTuple

from parlour._store.database.file import Database
from parlour._store.results import EVERYBODY, SOLVED
from parlour._store.saved import MOST_SECONDS, parsed

_RATED = 300  # of a person's latest games
_SOUND = "typeof(record) = 'text' AND json_valid(record)"


class Contest(NamedTuple):
    """An ended game that was dealt and had no help. With no `winners` it was abandoned."""

    id: int
    won: bool
    moves: int
    winners: list[Any] | None
    seats: list[dict[str, Any]]
    options: str  # as JSON


class Feat(NamedTuple):
    """A deal that was played or a puzzle that was solved, under its number or its name."""

    game: str
    name: str
    when: float
    is_won: bool


def contestants(database: Database) -> list[tuple[str, str]]:
    """Each person, with each game that they have a result in."""
    rows = _rows(database, "SELECT DISTINCT player, game FROM results WHERE player > ?", EVERYBODY)
    return [row for row in rows if all(isinstance(each, str) for each in row)]


def contests(database: Database, player: str, game: str) -> list[Contest]:
    """The oldest first."""
    query = f"""
        SELECT id, won, moves, outcome, CASE WHEN {_SOUND} THEN
            json_extract(record, '$.seats', '$.options') END
        FROM results JOIN games USING (id)
        WHERE player = ? AND game = ? AND NOT aided AND setup IS NOT NULL
        ORDER BY ended DESC LIMIT {_RATED}
    """
    found = []
    for number, won, moves, outcome, record in reversed(_rows(database, query, player, game)):
        match moves, parsed(record), parsed(outcome) or {"winners": None}:
            case int(), [list(seats), dict(options)], {"winners": list() | None as winners}:
                if all(isinstance(seat, dict) for seat in seats):
                    found.append(
                        Contest(number, bool(won), moves, winners, seats, json.dumps(options))
                    )
    return found


def dated_deals(database: Database) -> list[Feat]:
    """The ended games whose deal's number looks like a date."""
    query = f"""
        SELECT game, CASE WHEN {_SOUND} THEN json_extract(record, '$.deal') END, ended,
            won AND aided IS NOT {SOLVED}
        FROM games CROSS JOIN results USING (id)
        WHERE record GLOB '*"deal":*"2[01][0-9][0-9][01][0-9][0-3][0-9]"*' AND player = ?
    """
    return _feats(_rows(database, query, EVERYBODY))


def solved_puzzles(database: Database) -> list[Feat]:
    query = "SELECT game, name, solved, result IS NOT 'shown' FROM puzzles"
    return _feats(_rows(database, query))


def _feats(rows: list[Any]) -> list[Feat]:
    return [
        Feat(game, name, when, bool(won))
        for game, name, when, won in rows
        if isinstance(game, str) and isinstance(name, str)
        if isinstance(when, int | float) and 0 <= when < MOST_SECONDS
    ]


def _rows(database: Database, query: str, *values: object) -> list[Any]:
    return database.read(lambda connection: connection.execute(query, values).fetchall())
