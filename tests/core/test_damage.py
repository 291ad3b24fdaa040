"""A damaged file gives up all that it still holds, and a damaged row spoils no other."""

import json
import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath

import attrs
import pytest

from parlour import BadInput
from parlour._play.seats import Seat
from parlour._store.database.connections import FROZEN, connect
from parlour._store.database.file import Unavailable
from parlour._store.statistics import by_game, by_options, by_player, reset
from support.positions import CASES
from support.stores import LOST, WON, Store, record, root, spoil, sql

GAMES, LONG = 120, 60  # game 60 runs over several pages


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    store, short = Store(folder), record()
    for number in range(1, GAMES + 1):
        moves = ("t1-c1",) * (1500 if number == LONG else number % 7 + 1)
        made = attrs.evolve(short, deal=str(number), moves=moves, seconds=float(number))
        store.keep(made, (WON, LOST, None)[number % 3])
    store.remember_form("freecell", {"cells": 2}, [Seat("Ada")])
    store.close()
    return folder


@pytest.fixture
def filled(sound, home):
    return shutil.copytree(sound, home)


def contents(home):
    """Read through every table and index, and then give the games and the figures."""
    with closing(Store(home)) as store:
        store.recall_form("freecell"), store.recent_games(9), store.newest(unfinished=True)
        figures = by_game(store.database), by_player(store.database)
        games = {s.slot.id: (s.record, s.outcome) for s in store.newest() if not s.damage}
        return games, figures, store.told


def page_of(home, text):
    return (home / "games.sqlite").read_bytes().index(text.encode()) // 4096 + 1


def deals_on(data, page):
    found = re.findall(rb'"deal": "(\d+)"', data[(page - 1) * 4096 : page * 4096])
    return set(map(int, found))


@pytest.mark.parametrize("filling", [bytes(4096), random.Random(1).randbytes(4096)], ids="0?")
def test_any_page_costs_only_the_games_that_are_on_it(sound, tmp_path, filling):
    games, figures, _ = contents(sound)
    data, repairs = (sound / "games.sqlite").read_bytes(), 0
    pages = range(1, len(data) // 4096 + 1)
    for page in pages:
        home = shutil.copytree(sound, tmp_path / str(page))
        damaged = spoil(home, page, filling=filling)
        left, figures_left, told = contents(home)
        overflow = data[(page - 1) * 4096 : page * 4096].count(b"t1-c1") > 300
        lost = deals_on(data, page) | ({LONG} if overflow else set())
        assert left == {number: game for number, game in games.items() if number not in lost}
        assert figures_left == figures
        if told:
            repairs += 1
            assert f"carried over {GAMES - len(lost)} games" in told[0]
            assert (home / "games.damaged-1.sqlite").read_bytes() == damaged
            assert sql(home, "PRAGMA integrity_check") == [("ok",)]
        with closing(Store(home)) as store:
            assert store.keep(record()).id == GAMES + 1
    assert repairs > len(pages) / 2  # reading touches no other page


def test_the_player_hears_what_each_repair_lost_and_forms_survive(run, filled):
    left = GAMES
    for deal in (GAMES, 10):
        page = page_of(filled, f'"deal": "{deal}"')
        lost = len(deals_on((filled / "games.sqlite").read_bytes(), page))
        spoil(filled, page)
        result, left = run("history", "--json"), left - lost
        assert f"carried over {left} games, and lost {lost} game" in result.stderr
        assert len(json.loads(result.stdout)) == left
    with closing(Store(filled)) as store:
        assert store.recall_form("freecell") == ({"cells": 2}, [Seat("Ada")])


def test_a_file_cut_short_keeps_its_first_games_and_what_its_log_holds(filled, tmp_path):
    with closing(Store(filled)) as store:
        store.keep(record(deal="777"))
        cut = shutil.copytree(filled, tmp_path / "cut")
    os.truncate(cut / "games.sqlite", page_of(cut, '"deal": "40"') * 4096 + 100)
    before = [(cut / f"games.sqlite{end}").read_bytes() for end in ("", "-wal")]
    games, _, told = contents(cut)
    assert set(games) >= set(range(1, 41))
    assert games[GAMES + 1][0].deal == "777"
    ((rows,),) = sql(cut, "SELECT count(*) FROM games")
    assert f"carried over {rows} games, and lost {GAMES + 1 - rows} games" in told[0]
    assert [(cut / f"games.damaged-1.sqlite{end}").read_bytes() for end in ("", "-wal")] == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"revision TEXT", b"rev\xffsion TEXT"),
        (b"CREATE INDEX games_by_s", b"CREATE \xffNDEX games_by_s"),
    ],
)
def test_one_bad_byte_in_the_schema_loses_nothing(sound, filled, old, new):
    (filled / "games.sqlite").write_bytes((sound / "games.sqlite").read_bytes().replace(old, new))
    assert contents(filled)[:2] == contents(sound)[:2]


@pytest.mark.parametrize("page", range(1, 12))  # the header, and the root of every table and index
def test_a_damaged_version_1_file_is_kept_as_found_and_carried_over(tmp_path, page):
    whole, home = (shutil.copytree(CASES / "release-1.0/home", tmp_path / n) for n in "ab")
    if page == root(whole, "results"):
        # Game 10 was won and then undone, so its record cannot stand in for its result.
        sql(whole, "DELETE FROM results WHERE id = 10")
    damaged = spoil(home, page)
    assert contents(home)[:2] == contents(whole)[:2]
    assert (home / "games.damaged-1.sqlite").read_bytes() == damaged


def test_reset_results_do_not_come_back_through_salvage(filled):
    with closing(Store(filled)) as store:
        reset(store.database)
        store.keep(record(moves=9), WON)
    spoil(filled, root(filled, "results"), root(filled, "results_by_game"), root(filled, "setups"))
    games, (tallies, _), _ = contents(filled)
    assert len(games) == GAMES + 1
    assert (tallies["parlour:freecell"].played, tallies["parlour:freecell"].fewest_moves) == (1, 9)


def test_copies_that_notice_together_repair_once(run, filled):
    spoil(filled, 1)
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: run("history", "--json"), range(3)))
    assert [len(json.loads(result.stdout)) for result in results] == [GAMES] * 3
    assert sum(bool(result.stderr) for result in results) == 1
    assert len(list(filled.glob("*damaged*"))) == 1


def test_a_copy_that_is_in_play_goes_on_in_the_repaired_file(run, filled):
    spoil(filled, page_of(filled, '"deal": "10"'))
    with closing(Store(filled)) as store:
        slot = store.keep(record(moves=1))
        assert "carried over" in run("history", "--json").stderr
        assert store.keep(record(moves=2), slot=slot).id == GAMES + 1
    assert len(contents(filled)[0][GAMES + 1][0].moves) == 2


# Repairs copies of a home, dying one file operation later each time, until one survives.
KILLED = """
import itertools, os, shutil, sys
from pathlib import Path
from parlour._store.database.file import Database
from parlour._store.history import History

for step in itertools.count():
    home = shutil.copytree(sys.argv[1], Path(sys.argv[2], str(step)))
    if os.fork() == 0:
        events = itertools.count()
        def watch(event, arguments):
            if event in WATCHED and next(events) == step:
                os._exit(9)
        WATCHED = ("open", "os.rename", "os.remove", "os.rmdir", "sqlite3.connect")
        sys.addaudithook(watch)
        History(Database(home / "games.sqlite", print)).count()
        os._exit(0)
    if os.wait()[1] == 0:
        break
"""


@pytest.mark.posix
def test_a_repair_that_is_killed_at_any_step_is_done_again(tmp_path):
    whole, home = (shutil.copytree(CASES / "release-1.0/home", tmp_path / n) for n in "ab")
    damaged, games = spoil(home, 2), contents(whole)[0]
    subprocess.run([sys.executable, "-c", KILLED, home, tmp_path / "runs"], check=True)
    homes = list((tmp_path / "runs").iterdir())
    assert len(homes) > 20
    for home in homes:
        with closing(Store(home)) as store:
            assert store.keep(record()).id == len(games) + 1
            assert {s.slot.id: (s.record, s.outcome) for s in store.newest()[1:]} == games
        assert [kept.read_bytes() for kept in home.glob("*damaged*")] == [damaged]


BAD = ["CAST(x'ff' AS TEXT)", "x'00'", "-1e999"]
BAD_GAMES = [
    *(
        (column, bad)
        for column in ("updated", "status", "outcome", "seconds", "record")
        for bad in BAD
    ),
    ("revision", BAD[0]),
    ("rules", BAD[0]),
    ("record", "replace(record, 'Ada', CAST(x'41ff61' AS TEXT))"),
    ("record", "json_set(record, '$.deal', printf('%.5000c', '9'))"),
    ("updated", "1e18"),
    ("outcome", "NULL"),
    ("outcome", """'{"winners": [0], "reason": 5}'"""),
]


@pytest.mark.parametrize(("column", "value"), BAD_GAMES)
def test_a_bad_value_marks_only_its_game(filled, column, value):
    sql(filled, f"UPDATE games SET {column} = {value} WHERE id = 3")
    with closing(Store(filled)) as store:
        games = store.newest()
        assert [(s.slot.id, s.result) for s in games if s.damage] == [(3, "Unreadable")]
        assert len([saved.details for saved in games]) == GAMES
        with pytest.raises(BadInput, match="damaged"):
            store.find(3)
        assert store.told == []


@pytest.mark.parametrize("value", BAD)
def test_bad_values_in_the_other_tables_stop_nothing(sound, tmp_path, value):
    columns = {
        "results": ("player", "game", "ended", "won", "aided", "seconds", "moves", "setup"),
        "forms": ("game", "updated", "answers"),
        "setups": ("game", "options"),
    }
    for table, column in ((name, each) for name in columns for each in columns[name]):
        home = shutil.copytree(sound, tmp_path / f"{table}-{column}")
        sql(home, f"UPDATE {table} SET {column} = {value} WHERE rowid = 1")
        games, (tallies, players), told = contents(home)
        assert (len(games), told, players["Ada"].won, tallies["parlour:freecell"].won) == (
            GAMES,
            [],
            40,
            40 + (column == "won" and value == "-1e999"),
        )
        json.dumps({n: [attrs.asdict(t), t.figures] for n, t in (tallies | players).items()})
        with closing(Store(home)) as store:
            assert by_options(store.database) == {}
            assert all(isinstance(game, str) for game in store.recent_games(9))


def test_the_commands_go_on_past_a_row_that_is_all_wrong(run, filled):
    sql(
        filled, f"UPDATE games SET updated = 'x', status = {BAD[0]}, record = {BAD[0]} WHERE id = 3"
    )
    sql(filled, "UPDATE results SET seconds = 'x', moves = x'ff' WHERE id = 3")
    history, stats = run("history", "--json"), run("stats", "--json")
    assert history.stderr + stats.stderr == ""
    assert [e["id"] for e in json.loads(history.stdout) if e["status"] == "damaged"] == [3]
    assert json.loads(stats.stdout)["games"]["freecell"]["best_seconds"] == 6


def test_an_error_with_no_code_is_not_damage(filled):
    attempts = []

    def fail(connection):
        attempts.append(connection)
        raise sqlite3.OperationalError("it has no code")

    with closing(Store(filled)) as store, pytest.raises(Unavailable, match="no code"):
        store.database.write(fail)
    assert (len(attempts), os.listdir(filled)) == (1, ["games.sqlite"])


@pytest.mark.posix
def test_a_repair_moves_and_deletes_no_open_file_as_windows_demands(filled, monkeypatch):
    def refusing(operation):
        def checked(*paths):
            for descriptor in Path("/proc/self/fd").iterdir():
                with suppress(FileNotFoundError):
                    assert os.readlink(descriptor) not in map(str, paths)
            return operation(*paths)

        return checked

    spoil(filled, root(filled, "games"))
    with monkeypatch.context() as patch:
        for name in ("rename", "replace", "unlink"):
            patch.setattr(os, name, refusing(getattr(os, name)))
        assert len(contents(filled)[0]) == GAMES


@pytest.mark.posix
@pytest.mark.parametrize("name", [r"\\server\share\games.sqlite", r"C:\Zoë #1?\50%41.sqlite"])
def test_a_windows_path_reaches_sqlite_unchanged(sound, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    shutil.copyfile(sound / "games.sqlite", name)  # here, that is one file's name
    with closing(connect(PureWindowsPath(name), FROZEN)) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchone() == (GAMES,)
