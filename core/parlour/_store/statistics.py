"""The figures that are drawn from results."""

import sqlite3
from collections.abc import Iterable
from typing import Any

import attrs

from parlour._base.phrases import number, percent, say
from parlour._base.text import duration
from parlour._play.record import Record
from parlour._play.seats import ENGINE, LEVELS
from parlour._store.database.file import Database
from parlour._store.option_sets import Setup, label_of, read_setups
from parlour._store.results import EVERYBODY, SOLVED, forget
from parlour._store.saved import MOST_SECONDS

_RECENT = 40
# As character codes, since numbers are much quicker to fetch than text.
_MARK = f"""CASE WHEN NOT won THEN {ord("-")} WHEN aided = {SOLVED} THEN {ord("s")}
    WHEN aided THEN {ord("w")} ELSE {ord("W")} END"""
# Results hold no level, so it is read from the seats in each game's own record.
_COMPACT = """replace(record, '": "', '":"')"""
_HAS_LEVEL = " ".join(
    f"""WHEN instr({_COMPACT}, '"level":"{level}"') THEN '{level}'"""
    for level in (ENGINE, *LEVELS[::-1])
)
_STRONGEST = f"(SELECT CASE {_HAS_LEVEL} END FROM games WHERE games.id = results.id)"


@attrs.frozen
class Tally:
    """The results of one game, or of one player."""

    played: int
    won: int
    won_unaided: int
    streak: int
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None
    recent: str  # the latest results, oldest first: W won unaided, w won with help, - not won

    @property
    def figures(self) -> dict[str, str]:
        """The columns of a table."""
        return {
            say("Played"): number(self.played),
            say("Won"): number(self.won),
            say("Won unaided"): number(self.won_unaided),
            say("Win rate"): percent(self.won / self.played),
            say("Wins in a row"): number(self.streak),
            say("Most in a row"): number(self.best_streak),
            say("Best time"): "-" if self.best_seconds is None else duration(self.best_seconds),
            say("Fewest moves"): "-" if self.fewest_moves is None else number(self.fewest_moves),
        }


def by_game(database: Database, player: str = EVERYBODY) -> dict[str, Tally]:
    """Counts over all of a game's options, with the records of its default ones."""
    return _named(_tallies(database, "game", "player = ?", player, _standard(database)))


def by_player(database: Database) -> dict[str, Tally]:
    """Counts over all of a person's games, with records from those with default options."""
    return _named(_tallies(database, "player", "player > ?", EVERYBODY, _standard(database)))


def by_options(database: Database, player: str = EVERYBODY) -> dict[str, dict[str, Tally]]:
    """For each game, the figures of each set of options but the default, under its label."""
    others = [setup for setup in read_setups(database) if setup.label]
    if not others:
        return {}
    # Setups that were stored by different releases can be the same set of options today.
    sets = list(dict.fromkeys((setup.game, setup.label) for setup in others))
    cases = " ".join(f"WHEN {s.id} THEN {sets.index((s.game, s.label))}" for s in others)
    among = f"player = ? AND {_one_of(others)}"
    found: dict[str, dict[str, Tally]] = {}
    for index, tally in _tallies(database, f"CASE setup {cases} END", among, player, others):
        game, label = sets[index]
        found.setdefault(game, {})[label] = tally
    return found


def by_level(database: Database, games: Iterable[str]) -> dict[str, dict[str, Tally]]:
    """For each of these games, the figures against each level of its strongest computer."""
    found: dict[str, dict[str, Tally]] = {}
    for game in games:
        among = f"player = '{EVERYBODY}' AND game = ?"
        tallies = dict(_named(_tallies(database, _STRONGEST, among, game, _standard(database))))
        found[game] = {level: tallies[level] for level in (*LEVELS, ENGINE) if level in tallies}
    return {game: levels for game, levels in found.items() if levels}


def for_record(database: Database, record: Record) -> Tally | None:
    """The counts of a record's game, with the records of its options."""
    setups = [setup for setup in read_setups(database) if setup.game == record.key]
    label = label_of(record)
    same = [setup for setup in setups if setup.label == label]
    tallies = _tallies(database, "game", f"player = '{EVERYBODY}' AND game = ?", record.key, same)
    return tallies[0][1] if tallies else None


def reset(database: Database, game: str | None = None) -> int:
    """Forget one game's results, or all, and say how many. The history stays."""
    return database.write(lambda connection: forget(connection, game))


def _standard(database: Database) -> list[Setup]:
    return [setup for setup in read_setups(database) if not setup.label]


def _one_of(setups: Iterable[Setup]) -> str:
    return f"setup IN ({', '.join(str(setup.id) for setup in setups)})"


def _named(tallies: list[tuple[Any, Tally]]) -> dict[str, Tally]:
    """A result whose game or player is damaged belongs to no row of the table."""
    return {name: tally for name, tally in tallies if isinstance(name, str)}


def _tallies(
    database: Database, group: str, among: str, value: str, records: list[Setup]
) -> list[tuple[Any, Tally]]:
    """Each group's tally, the most played first. Only those setups can set its records."""

    def read(connection: sqlite3.Connection) -> list[tuple[Any, Tally]]:
        bests = connection.execute(
            f"SELECT {group}, {_best('seconds', records)}, {_best('moves', records)},"
            f" count(*) FROM results WHERE {among} GROUP BY 1 ORDER BY 1",
            (value,),
        ).fetchall()
        # One pass gives every group's results in order, and the counts say where each group ends.
        ordered = f"SELECT {_MARK} FROM results WHERE {among} ORDER BY {group}, ended"
        marks = bytes([mark for (mark,) in connection.execute(ordered, (value,))]).decode()
        tallies, start = [], 0
        for name, seconds, moves, played in bests:
            tallies.append((name, _tally(marks[start : start + played], seconds, moves)))
            start += played
        return sorted(tallies, key=lambda item: -item[1].played)

    return database.read(read)


def _best(column: str, records: list[Setup]) -> str:
    """An unaided win's figure comes first, and a deal whose solution was shown has none."""
    # The range leaves out damaged values, since SQLite sorts text and blobs after every number.
    counts = f"{_one_of(records)} AND {column} BETWEEN 0 AND {MOST_SECONDS}"
    least = f"min({column}) FILTER"
    return (
        f"coalesce({least} (WHERE won AND NOT aided AND {counts}),"
        f" {least} (WHERE won AND aided IS NOT {SOLVED} AND {counts}))"
    )


def _tally(marks: str, seconds: float | None, moves: int | None) -> Tally:
    # The solver's wins neither lengthen a streak nor end it.
    streaks = [len(streak) for streak in marks.replace("s", "").split("-")]
    return Tally(
        played=len(marks),
        won=len(marks) - marks.count("-"),
        won_unaided=marks.count("W"),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_seconds=seconds,
        fewest_moves=moves,
        recent=marks[-_RECENT:].replace("s", "w"),
    )
