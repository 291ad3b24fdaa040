"""Filling a new database with the rows that were found in a damaged one."""

import sqlite3
from collections.abc import Iterable

import attrs

from parlour._store import results
from parlour._store.database.migrations import FIND_SETUPS
from parlour._store.database.page_reader import Row
from parlour._store.database.schema import run_script
from parlour._store.id_migration import GIVE_KEYS
from parlour._store.saved import ABANDONED, COLUMNS, FINISHED, OPEN, read_saved

_IDS = range(1, 2**40)  # anything else is garbage, and could use up the ids

# A page that was freed can hold an old copy of a row, so the later of two copies wins.
_GAME = f"""
    INSERT OR IGNORE INTO games ({COLUMNS}, forgotten) VALUES (?,?,?,?,?,?,?,?, coalesce(?, 0))
    ON CONFLICT (id) DO UPDATE SET
        (revision, updated, status, outcome, seconds, rules, record, forgotten) = (
            excluded.revision, excluded.updated, excluded.status, excluded.outcome,
            excluded.seconds, excluded.rules, excluded.record, excluded.forgotten)
    WHERE (excluded.updated, excluded.forgotten, excluded.seconds) > (updated, forgotten, seconds)
"""
_RESULT = f"""
    REPLACE INTO results ({results.COLUMNS}) SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
    WHERE NOT EXISTS (SELECT 1 FROM results WHERE id = ?1 AND player = ?2 AND ended > ?4)
"""
_FORM = """
    REPLACE INTO forms (game, updated, answers) SELECT ?1, ?2, ?3
    WHERE NOT EXISTS (SELECT 1 FROM forms WHERE game = ?1 AND updated > ?2)
"""
_SETUP = "INSERT OR IGNORE INTO setups (id, game, options) VALUES (?,?,?)"

_HELP = "INSERT OR IGNORE INTO helped VALUES (?,?,?,?)"
_PUZZLE = "INSERT OR IGNORE INTO puzzles VALUES (?,?,?,?)"
_DROP_STRAYS = """
    DELETE FROM results WHERE id IN (SELECT id FROM games WHERE forgotten);
    UPDATE results SET setup = NULL WHERE setup NOT IN (SELECT id FROM setups)
"""
_HAS_KEYS = """
    SELECT 1 FROM games WHERE CASE WHEN typeof(record) = 'text' AND json_valid(record) THEN
        json_extract(record, '$.version') >= 6
    END
"""
# An ended game should have a result for each person, and one of its own.
_SHORT_OF_RESULTS = f"""
    SELECT {COLUMNS} FROM games WHERE status != '{OPEN}' AND NOT forgotten
    AND CASE WHEN typeof(record) = 'text' AND json_valid(record) THEN
        (SELECT count(*) FROM results WHERE results.id = games.id)
        <= json_array_length(record, '$.seats') - (
            SELECT count(*) FROM json_tree(record, '$.seats') WHERE key = 'level' AND type = 'text')
    END
"""


@attrs.frozen
class Salvaged:
    games: int
    lost: int | None  # None if there is no telling


def salvage(rows: Iterable[Row], new: sqlite3.Connection) -> Salvaged:
    with new:
        new.execute("BEGIN")
        counters = _sort_into_tables(rows, new)
        run_script(new, _DROP_STRAYS)
        if not new.execute(_HAS_KEYS).fetchone():  # the file's own version may be unreadable
            run_script(new, GIVE_KEYS)
        run_script(new, FIND_SETUPS)
        for row in new.execute(_SHORT_OF_RESULTS).fetchall():
            if not (saved := read_saved(*row)).damage:
                results.restore(new, saved)
        return _account(counters, new)


def _sort_into_tables(rows: Iterable[Row], new: sqlite3.Connection) -> dict[str, int]:
    """Tell each row's table by its shape, and return what was in `sqlite_sequence`.

    A column that is the rowid is stored as NULL.
    """
    counters: dict[str, int] = {}
    for rowid, *values in rows:
        match values:
            case [None, str(game), str(options), None, *_] if rowid in _IDS:
                new.execute(_SETUP, (rowid, game, options))
            case [None, *game_row] if rowid in _IDS and _is_game(game_row):
                new.execute(_GAME, (rowid, *game_row))
            case [int(number), str(), str(), *figures, _] if number in _IDS and _numbers(figures):
                new.execute(_RESULT, values)
            case [str(game), int() | float() as updated, str(answers), None, *_]:
                new.execute(_FORM, (game, updated, answers))
            case [str(game), str(deal), int(help), int() | float() as since, None, *_]:
                new.execute(_HELP, (game, deal, help, since))
            case [str(), str(), "clean" | "helped", int() | float(), None, *_]:
                new.execute(_PUZZLE, values[:4])
            case [str(name), int(count), None, *_] if count in _IDS:
                counters[name] = count
    return counters


def _is_game(values: list[object]) -> bool:
    """Either sign will do, so that a game with one bad value is still kept."""
    _, _, status, _, _, _, record, _ = values
    return status in (OPEN, FINISHED, ABANDONED) or str(record).startswith('{"format"')


def _numbers(values: list[object]) -> bool:
    return all(isinstance(value, int | float) for value in values)


def _account(counters: dict[str, int], new: sqlite3.Connection) -> Salvaged:
    """Each id that was given out and is missing is a lost game, unless it is counted as gone."""
    games, highest = new.execute(
        "SELECT count(*), max(coalesce(max(id), 0), (SELECT coalesce(max(id), 0) FROM results), ?)"
        " FROM games",
        (counters.get("games", 0),),
    ).fetchone()
    missing = highest - games
    # The second counter keeps a later repair from reporting these losses again.
    new.execute("DELETE FROM sqlite_sequence")
    new.execute("INSERT INTO sqlite_sequence VALUES ('games', ?), ('lost', ?)", (highest, missing))
    known = counters.get("games") == highest
    return Salvaged(games, max(missing - counters.get("lost", 0), 0) if known else None)
