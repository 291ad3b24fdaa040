"""Work that starting, drawing and saving leave undone."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import parlour
from parlour.shell import Home

LAUNCH = """
import sys
from parlour.shell import Home
from parlour_arcade.launch import make_app
make_app(Home()).frame()
print(*sys.modules)
"""


def test_the_launcher_starts_without_search_or_repair():
    loaded = subprocess.check_output([sys.executable, "-c", LAUNCH], text=True).split()
    searching = {name.rpartition(".")[2] for name in loaded if "._search." in name}
    assert searching == {"running", "searcher"}
    later = {
        "database.repair",
        "database.salvage",
        "database.snapshot",
        "statistics",
        "option_sets",
    }
    unwanted = {"concurrent.futures", "aiohttp", "parlour_web", "segno"}
    assert {*unwanted, *(f"parlour._store.{name}" for name in later)} & set(loaded) == set()


def test_the_kept_board_follows_the_theme_and_the_size(player):
    player.sit(parlour.start("lancelot"), "Ada", "Bob")
    other = next(name for name, t in player.app.catalogue.themes.items() if t != player.app.theme)
    for change in (
        lambda: player.app.home.change(theme=other),
        lambda: player.app.resize(900, 700),
    ):
        before = player.app.frame().items
        change()
        player.app.redraw()
        changed = player.app.frame().items
        player.table.stage._board_of = None
        player.app.redraw()
        assert player.app.frame().items == changed != before


def test_open_and_ended_games_are_listed_together_from_their_indices(home):
    kept = Home()
    for deal in range(1, 7):
        sitting = kept.begin(parlour.start("klondike", deal=deal))
        sitting.play(0, "draw")
        sitting.leave(abandon=deal % 3 == 0)
    history, asked = kept.history, []
    history.database.read(lambda connection: connection.set_trace_callback(asked.append))
    assert [saved.record.deal for saved in history.newest(4, 1)] == ["5", "4", "3", "2"]
    assert [saved.record.deal for saved in history.newest(3, 0, True)] == ["5", "4", "2"]
    assert (history.count(), history.count(unfinished=True)) == (6, 4)
    kept.close()
    with closing(sqlite3.connect(home / "games.sqlite")) as file:
        queries = [query for query in asked if query.startswith("SELECT")]
        steps = [row[3] for query in queries for row in file.execute(f"EXPLAIN QUERY PLAN {query}")]
    assert steps and "SCAN games" not in steps


@pytest.mark.parametrize(("touching", "frames"), [(True, 20), (False, 4)])
def test_a_table_at_rest_shows_the_time_less_often(player, monkeypatch, touching, frames):
    player.sit(parlour.start("freecell", deal=1))
    app, now, drawn = player.app, 0, 0
    monkeypatch.setattr(type(player.table.sitting), "seconds", property(lambda sitting: now))
    app.tick(10)
    while now < 20:
        now += 1
        if touching:
            player.point((2, 300))
        before = app.frame()
        app.tick(1)
        drawn += app.frame() is not before
    assert drawn == frames
    assert "0:20" in " ".join(app.frame().words)
