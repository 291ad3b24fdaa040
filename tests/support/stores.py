"""A history to test, made of records that nobody had to play."""

import sqlite3
import time
from contextlib import closing

import attrs

import parlour
from parlour import Outcome
from parlour._play.record import Record
from parlour._play.seats import Seat
from parlour._store.database.file import Database
from parlour._store.history import History

WON, LOST = Outcome([0], "won"), Outcome([], "lost")


def record(game="freecell", moves=3, options=(), **fields):
    session = parlour.start(game, deal=1, **dict(options))
    made = Record(
        game=game,
        title=game.title(),
        base=session.listing.base,
        plugin="parlour" if session.listing.key != game else "",
        options=session.summary()["options"],
        deal="1",
        board=None,
        seats=(Seat("Ada"),),
        moves=("t1-c1",) * moves,
        seconds=float(moves),
    )
    return attrs.evolve(made, **fields)


class Store(History):
    """A history that keeps what it tells the player."""

    def __init__(self, home):
        self.told = []
        super().__init__(Database(home / "games.sqlite", self.told.append))

    def keep(self, record, outcome=None, slot=None):
        return self.save(slot, Store, record, outcome)


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "games.sqlite", isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def root(home, name):
    return sql(home, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def spoil(home, *pages, filling=bytes(4096)):
    """Overwrite these pages, which count from 1, and return the file's new bytes."""
    data = bytearray((home / "games.sqlite").read_bytes())
    for page in pages:
        data[(page - 1) * 4096 : page * 4096] = filling
    (home / "games.sqlite").write_bytes(data)
    return bytes(data)


def eventually(done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
