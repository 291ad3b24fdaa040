"""Results: one for each game and each person in it, and the figures drawn from them."""

import sqlite3
import unicodedata

import attrs

from parlour._base.words import duration, plain
from parlour._contract.game import Outcome
from parlour._play.record import Record
from parlour._store.database import Database

EVERYBODY = ""  # the player under whom a game's own result is kept
_RECENT = 40


@attrs.frozen
class Tally:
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
            "Played": f"{self.played:,}",
            "Won": f"{self.won:,}",
            "Unaided": f"{self.won_unaided:,}",
            "Share": f"{self.won / self.played:.0%}",
            "Streak": f"{self.streak}",
            "Longest": f"{self.best_streak}",
            "Best time": "-" if self.best_seconds is None else duration(self.best_seconds),
            "Fewest": "-" if self.fewest_moves is None else f"{self.fewest_moves}",
        }


def enter(
    connection: sqlite3.Connection, number: int, record: Record, outcome: Outcome | None, now: float
) -> None:
    """Note how a game ended. A later ending replaces a loss, but a person's win stands for good."""
    if connection.execute("SELECT 1 FROM results WHERE id = ? AND won", (number,)).fetchone():
        return
    won: dict[str, bool] = {}
    for index, seat in enumerate(record.seats):
        for player in (EVERYBODY, _player(seat.name)) if seat.level is None else ():
            won[player] = won.get(player, False) or bool(outcome and index in outcome.winners)
    how = (record.hints or record.undos, record.seconds, len(record.moves))
    connection.executemany(
        "REPLACE INTO results VALUES (?,?,?,?,?,?,?,?)",
        [(number, player, plain(record.game), now, wins, *how) for player, wins in won.items()],
    )


def _player(name: str) -> str:
    """Keyboards differ in how they spell an accent, and a person's results must stay together."""
    return plain(unicodedata.normalize("NFC", name))


def by_game(database: Database, player: str = EVERYBODY) -> dict[str, Tally]:
    return _tallies(database, "game", "player = ?", player)


def by_player(database: Database) -> dict[str, Tally]:
    return _tallies(database, "player", "player > ?", EVERYBODY)


def _tallies(database: Database, group: str, among: str, value: str) -> dict[str, Tally]:
    def read(connection: sqlite3.Connection) -> dict[str, Tally]:
        bests = connection.execute(
            f"SELECT {group}, {_best('seconds')}, {_best('moves')},"
            f" count(*) FROM results WHERE {among} GROUP BY {group} ORDER BY {group}",
            (value,),
        ).fetchall()
        # One pass gives every group's results in order, and the counts say where each group ends.
        marks = connection.execute(
            "SELECT CASE WHEN NOT won THEN '-' WHEN aided THEN 'w' ELSE 'W' END"
            f" FROM results WHERE {among} ORDER BY {group}, ended",
            (value,),
        )
        tallies = {
            name: _tally("".join([mark for (mark,) in marks.fetchmany(played)]), seconds, moves)
            for name, seconds, moves, played in bests
        }
        return dict(sorted(tallies.items(), key=lambda item: -item[1].played))

    return database.read(read)


def _best(column: str) -> str:
    """An unaided win's figure comes first, so that the solver never takes a person's record."""
    least = f"min({column}) FILTER"
    return f"coalesce({least} (WHERE won AND NOT aided), {least} (WHERE won))"


def _tally(marks: str, seconds: float | None, moves: int | None) -> Tally:
    streaks = [len(streak) for streak in marks.split("-")]
    return Tally(
        played=len(marks),
        won=sum(streaks),
        won_unaided=marks.count("W"),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_seconds=seconds,
        fewest_moves=moves,
        recent=marks[-_RECENT:],
    )
