"""The database's tables, as the scripts that make them."""

from parlour._store.id_migration import GIVE_KEYS

# Gives each result that has no setup the one in its game's record, if that can be read and is of a
# dealt game. It is part of version 2's script, and salvage runs it too.
FIND_SETUPS = """
    CREATE TEMP TABLE dealt (id INTEGER PRIMARY KEY, options TEXT);
    INSERT INTO dealt SELECT id, json_extract(record, '$.options') FROM games
        WHERE id IN (SELECT id FROM results WHERE setup IS NULL)
        AND CASE WHEN typeof(record) = 'text' AND json_valid(record) THEN
            json_type(record, '$.deal') = 'text' AND json_type(record, '$.options') = 'object'
        END;
    INSERT OR IGNORE INTO setups (game, options)
        SELECT game, options FROM results JOIN dealt USING (id) WHERE setup IS NULL;
    UPDATE results SET setup = (
        SELECT setups.id FROM dealt JOIN setups USING (options)
        WHERE dealt.id = results.id AND setups.game = results.game
    ) WHERE setup IS NULL;
    DROP TABLE dealt
"""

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
    """,
    f"""
    ALTER TABLE games ADD forgotten INTEGER NOT NULL DEFAULT 0;
    DROP INDEX games_by_time;
    CREATE INDEX games_ended ON games (updated, status) WHERE status IS NOT 'open';
    CREATE TABLE setups (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        UNIQUE (game, options)
    );
    ALTER TABLE results ADD setup INTEGER REFERENCES setups;
    DROP INDEX results_by_game;
    DROP INDEX results_by_player;
    {FIND_SETUPS};
    CREATE INDEX results_by_game
        ON results (player, game, ended, won, aided, seconds, moves, setup);
    CREATE INDEX results_by_player ON results (player, ended, won, aided, seconds, moves, setup)
    """,
    """
    CREATE TABLE helped (
        game TEXT NOT NULL,
        deal TEXT NOT NULL,
        help INTEGER NOT NULL,
        since REAL NOT NULL,
        PRIMARY KEY (game, deal, help)
    );
    CREATE TABLE exported (digest TEXT PRIMARY KEY, id INTEGER NOT NULL) WITHOUT ROWID
    """,
    GIVE_KEYS,
    """
    CREATE TABLE IF NOT EXISTS puzzles (
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        result TEXT NOT NULL,
        solved REAL NOT NULL,
        PRIMARY KEY (game, name)
    )
    """,
]
