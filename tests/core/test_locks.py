"""Play goes on while the database is locked or the disk is full, and saving catches up."""

import json
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager

import pytest

from parlour._play.seats import Seat
from parlour._store.statistics import by_game
from support.stores import WON, Store, eventually, record, sql

if sys.platform != "win32":
    import resource


@pytest.fixture
def store(home):
    """It holds one game, and is not yet open."""
    with closing(Store(home)) as first:
        first.keep(record(moves=1))
    store = Store(home)
    yield store
    store.close(wait=0)


@contextmanager
def locked(home, mode="NORMAL"):
    with closing(sqlite3.connect(home / "games.sqlite", isolation_level=None)) as other:
        other.execute(f"PRAGMA locking_mode = {mode}")
        other.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_nothing_waits_for_a_known_lock_and_saving_catches_up_alone(store, home, mode, monkeypatch):
    threads, naps = set(threading.enumerate()), []
    with locked(home, mode), monkeypatch.context() as patch:
        slot = store.keep(record(moves=2))
        assert "another program has locked" in store.problem
        patch.setattr(time, "sleep", naps.append)
        slot = store.keep(record(moves=3), WON, slot)
        slot = store.keep(record(moves=2), None, slot)  # the win is undone, and still counts
        store.save_time(slot, 50)
        store.remember_form("hex", {"size": 5}, [Seat("Ada")])
        store.note_begun("klondike")
        store.obstacle(store.find(1))
        assert (store.count(), naps) == (1, [])
    eventually(lambda: set(threading.enumerate()) <= threads)
    assert (store.problem, slot.id, store.count()) == ("", 2, 2)
    assert store.find(2).record == record(moves=2, seconds=50)
    assert by_game(store.database)["parlour:freecell"].fewest_moves == 3
    assert store.recall_form("hex") == ({"size": 5}, [Seat("Ada")])
    assert store.recent_games(9) == ["klondike", "hex"]


def test_a_game_that_is_left_and_continued_under_a_lock_stays_one_game(store, home):
    with locked(home):
        store.keep(record(moves=2), slot=store.find(1).slot)
        again = store.find(1)
        assert len(again.record.moves) == 2
        store.keep(record(moves=3), slot=again.slot)
    eventually(lambda: not store.problem)
    assert [len(saved.record.moves) for saved in store.newest()] == [3]


def test_a_stale_slot_never_overwrites_later_moves(store):
    stale = store.find(1).slot
    store.keep(record(moves=5), slot=stale)
    store.keep(record(moves=2), slot=stale)
    assert [len(saved.record.moves) for saved in store.newest()] == [2, 5]


def test_closing_waits_for_a_lock_that_goes(store, home):
    with locked(home):
        store.keep(record(moves=2))
        closer = threading.Thread(target=store.close, args=(60,))
        closer.start()
        closer.join(0.3)
    closer.join()
    assert (store.told, sql(home, "SELECT count(*) FROM games")) == ([], [(2,)])


def test_closing_exports_each_game_that_cannot_be_written(run, store, home):
    with locked(home):
        for deal in ("5", "6"):
            slot = store.keep(record(moves=0, deal=deal))
            store.keep(record(moves=1, deal=deal), slot=slot)
        store.close(wait=0)
    files = sorted((home / "exports").iterdir())
    assert [str(file) in notice for file, notice in zip(files, store.told, strict=True)] == [
        True
    ] * 2
    opened = [json.loads(run("open", file, "--json").stdout) for file in files]
    assert [(game["deal"], game["moves"]) for game in opened] == [(5, ["t1-c1"]), (6, ["t1-c1"])]


def test_closing_owns_up_when_it_cannot_export_either(store, home):
    (home / "exports").touch()
    with locked(home):
        store.keep(record())
        store.close(wait=0)
    assert "Freecell are lost" in store.told[0]


@pytest.mark.posix
def test_a_terminal_that_waits_for_a_move_saves_once_the_disk_has_room(store, home):
    def fill():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))

    command = [sys.executable, "-m", "parlour_cli", "continue", "1", "--text"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, preexec_fn=fill, **pipes) as full:
        print("t2-c2", file=full.stdin, flush=True)
        assert "cannot save" in full.stderr.readline()
        resource.prlimit(full.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        eventually(lambda: store.find(1).record.moves == ("t1-c1", "t2-c2"))
        full.communicate(timeout=60)


def test_the_documented_backup_holds_a_game_in_play(store, home, tmp_path):
    store.keep(record(moves=2))
    (tmp_path / "backup").mkdir()
    sql(home, "VACUUM INTO ?", str(tmp_path / "backup/games.sqlite"))
    with closing(Store(tmp_path / "backup")) as restored:
        assert [len(saved.record.moves) for saved in restored.newest()] == [2, 1]
