"""Records are kept for each set of options, and results can be forgotten."""

import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import attrs
import pytest

from parlour._store.statistics import by_game, by_options, by_player, reset
from parlour.shell import catalogue
from support.mods import write_mod
from support.positions import CASES, board
from support.stores import LOST, WON, Store, record, sql

ROOMY = 'base = "freecell"\n[options]\ncells = {}'


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        yield store


def fewest(store, game):
    """The record with the default options, and with each other set."""
    game = catalogue().games[game].key if game in catalogue().games else game
    others = by_options(store.database).get(game, {})
    standard = by_game(store.database)[game].fewest_moves
    return standard, {label: tally.fewest_moves for label, tally in others.items()}


def test_a_board_and_other_options_set_no_standard_record(run, store, tmp_path):
    store.keep(record(moves=90), WON)
    store.keep(record(moves=70, options={"cells": 8}), WON)
    store.keep(record(moves=60, options={"cells": 8}, hints=True), WON)
    store.keep(record(moves=5, options={"cells": 1, "piles": 10}), LOST)
    (tmp_path / "kings.board").write_text(board("KH", "KC", "KD", "KS"))
    run("play", "freecell", "--text", "--board", tmp_path / "kings.board", stdin="t1-f")
    stats = json.loads(run("stats", "--json").stdout)
    figures = ("played", "won", "recent", "best_seconds", "fewest_moves")
    assert [stats["games"]["freecell"][key] for key in figures] == [5, 4, "WWw-W", 90, 90]
    assert [stats["players"]["Ada"][key] for key in figures] == [4, 3, "WWw-", 90, 90]
    assert [stats["players"]["Player"][key] for key in figures] == [1, 1, "W", None, None]
    assert fewest(store, "freecell") == (90, {"cells = 8": 70, "cells = 1, piles = 10": None})
    assert by_options(store.database)["parlour:freecell"]["cells = 8"].recent == "Ww"


def test_a_label_leaves_out_options_that_follow_from_others(store):
    store.keep(record("lancelot", options={"players": 3}), WON)
    assert fewest(store, "lancelot") == (None, {"players = 3": 3})


def test_records_follow_a_variant_that_is_edited_or_removed(store):
    write_mod("roomy.toml", ROOMY.format(6))
    store.keep(record("roomy", 50), WON)
    store.keep(record("roomy", 55), WON)
    store.keep(record("roomy", 40, {"cells": 7}), WON)
    assert fewest(store, "roomy") == (50, {"cells = 7": 40})
    mod = write_mod("roomy.toml", ROOMY.format(7) + "\n")
    assert fewest(store, "roomy") == (40, {"cells = 6": 50})
    mod.unlink()
    assert fewest(store, "roomy") == (50, {"cells = 7": 40})


def test_an_option_that_a_result_lacks_had_its_default(store):
    write_mod("roomy.toml", ROOMY.format(6))
    older = {name: value for name, value in record().options.items() if name != "cells"}
    for game in ("freecell", "roomy"):
        store.keep(attrs.evolve(record(game, 50), options=older), WON)
    store.keep(record("roomy", 60, {"cells": 4}), WON)
    assert fewest(store, "freecell") == (50, {})
    assert fewest(store, "roomy") == (None, {"cells = 4": 50})
    assert by_options(store.database)["roomy"]["cells = 4"].played == 2


def test_a_reset_leaves_the_history_and_is_for_good(store):
    store.keep(record(), WON)
    store.keep(record("klondike"), LOST)
    assert reset(store.database, "parlour:freecell") == 1
    old = store.find(1)
    store.obstacle(old)
    store.keep(old.record, WON, old.slot)
    store.keep(old.record, WON, old.slot)  # as a second copy would, which splits the game
    assert (list(by_game(store.database)), store.count()) == (["parlour:klondike"], 3)
    assert by_player(store.database)["Ada"].recent == "-"
    assert reset(store.database) == 1
    assert by_game(store.database) == by_player(store.database) == {}
    store.keep(record(moves=8), WON)
    assert fewest(store, "freecell") == (8, {})


@pytest.fixture
def version_1(home):
    return shutil.copytree(CASES / "release-1.0/home", home)


def assert_whole(store):
    """Release 1.0 won FreeCell three times: as dealt, with eight cells and from a board."""
    assert (store.count(), by_game(store.database)["parlour:freecell"].won) == (13, 3)
    assert fewest(store, "freecell") == (76, {"cells = 8": 76})
    assert by_player(store.database)["Player"].fewest_moves is None


def test_migration_takes_each_results_options_from_its_record(version_1, store):
    assert_whole(store)
    assert sql(version_1, "PRAGMA user_version") == [(5,)]


@pytest.mark.parametrize("text", ["'{'", "CAST(x'ff' AS TEXT)", "x'00'", "'[]'"])
def test_a_record_that_migration_cannot_read_counts_but_sets_no_record(version_1, store, text):
    sql(version_1, f"UPDATE games SET record = {text} WHERE id = 2")
    assert fewest(store, "freecell") == (None, {"cells = 8": 76})
    assert (by_game(store.database)["parlour:freecell"].won, store.told) == (3, [])


def test_a_locked_version_1_file_opens_whole(version_1, store):
    with closing(sqlite3.connect(version_1 / "games.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert_whole(store)


@pytest.mark.posix
def test_a_read_only_version_1_file_opens_whole(version_1, store):
    assert_whole(store)  # which also imports all that is needed
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name), os.geteuid()
        file = shutil.copyfile(CASES / "release-1.0/home/games.sqlite", folder / "games.sqlite")
        before = file.read_bytes()
        file.chmod(0o444)
        folder.chmod(0o555)
        os.seteuid(user or 65534)  # root can write anywhere
        try:
            with closing(Store(folder)) as read_only:
                assert_whole(read_only)
        finally:
            os.seteuid(user)
        assert (list(folder.iterdir()), file.read_bytes()) == ([file], before)
