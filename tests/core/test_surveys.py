"""Surveys of a file anywhere, and the figures that a plugin ships."""

import json
import pickle
from concurrent.futures import Executor, Future

import pytest

import parlour
from parlour import BadInput, PluginError
from parlour._search import games_for_workers
from parlour.shell import Figures, catalogue, figures_for, page_with_figures, save_figures
from support.mods import ROOT, write_mod

COUNTING = """
import attrs, parlour

@attrs.frozen
class Counting(parlour.Game):
    id = "counting"
    goal: int = parlour.option(3, "Where to stop.", between=(1, 9))
    def setup(self, rng): return 0
    def to_move(self, state): return 0
    def moves(self, state): return ["up"]
    def apply(self, state, move, rng): return state + 1
    def outcome(self, state): return parlour.Outcome([0], "done") if state >= self.goal else None
    def scene(self, view, seat): return parlour.Scene([])
    def gestures(self, view, move): return [parlour.Gesture("up")]
"""
SHIPPING = """
@parlour.hookimpl
def parlour_figures(): return [__file__.replace("counting.py", "figures.json")]
"""


class Elsewhere(Executor):
    """A worker that gets only what is pickled, and has never run the file."""

    def submit(self, *call):
        games_for_workers._loaded.cache_clear()
        task, *arguments = pickle.loads(pickle.dumps(call))
        (future := Future()).set_result(task(*arguments))
        return future


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("counting.py", COUNTING),
        ("mods/counting.py", COUNTING),
        ("klondike.toml", 'base = "freecell"\noptions.cells = 8'),
        ("golf.toml", 'base = "freecell"\ncells.count = 8'),
    ],
    ids=["python", "mod", "variant", "words"],
)
def test_a_worker_needs_no_copy_of_the_file(home, name, text):
    (home / "mods").mkdir(parents=True)
    (path := home / name).write_text(text)
    game = "counting" if "mods" in name else path
    results = parlour.survey(game, [1, 2], seconds=60, executor=Elsewhere())
    session = parlour.start(games_for_workers.find_game(game), deal=1)
    path.unlink()
    first, _ = results
    for move in first.moves:
        session.play(move)
    assert session.outcome.winners


def test_solve_takes_a_path_with_jobs_and_keeps_figures(run, tmp_path):
    (path := tmp_path / "mine.py").write_text(COUNTING)
    kept = tmp_path / "figures.json"
    done = run("solve", path, "--deal=1-2", "--jobs=2", "--set=goal=2", "--figures", kept)
    assert "deal 2: won in 2 moves, easy" in done.stdout
    assert json.loads(kept.read_text())["counting"]["won"] == 2


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("gone.toml", None, "No such file"),
        ("bad.toml", '\nbase = "nothing"', "line 2: base must be"),
        ("bad.py", "\n1 / 0", "line 2: ZeroDivisionError"),
        ("none.py", "", "defines no game"),
        ("two.py", COUNTING + "class Other(Counting): id = 'other'", "counting and other"),
        ("notes.txt", "", "ends in .toml or .py"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_game_gets_a_line(tmp_path, name, text, words):
    if text is not None:
        (tmp_path / name).write_text(text)
    with pytest.raises((BadInput, PluginError), match=words):
        parlour.survey(tmp_path / name, [1])


def test_any_plugin_ships_figures_for_just_the_rules_measured(home):
    write_mod("counting.py", COUNTING + SHIPPING)
    session, path = parlour.start("counting"), home / "mods/figures.json"
    made = save_figures(path, session, parlour.survey("counting", [1, 2]), 5, 512)
    assert figures_for(session.listing) == made
    assert made.brief == "100% winnable · 3 moves"
    assert made.words in page_with_figures(session.listing, session.game)
    assert figures_for(session.listing, session.listing.build({"goal": 4})) is None
    write_mod("counting.py", COUNTING.replace("state + 1", "state + 2 ") + SHIPPING)
    assert figures_for(catalogue().find("counting")) is None
    path.write_text("[1]")
    write_mod("counting.py", COUNTING + SHIPPING)
    assert figures_for(catalogue().find("counting")) is None
    assert "not a file of figures" in str(catalogue().faults[0])


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ((5, 4, 1), "50–60% winnable · 9 moves"),
        ((5, 2, 3), "At least 50% winnable · 9 moves"),
        ((999, 1, 0), "99% winnable · 9 moves"),
        ((0, 200, 0), "Seldom winnable"),
        ((0, 100, 100), ""),
    ],
)
def test_a_tile_claims_no_more_than_was_decided(counts, words):
    counts = dict(zip(("won", "lost", "unknown"), counts, strict=True))
    assert Figures(**counts, moves=9, deals="", seconds=1, megabytes=1, rules="").brief == words


def test_the_launcher_shows_figures_until_other_options_are_chosen(player):
    listing = catalogue().find("klondike")
    player.settle()
    assert (brief := figures_for(listing).brief) in player.words()
    player.app.home.remember(parlour.start("klondike", draw=3), [])
    player.app.top.uncovered()
    player.settle()
    assert brief not in player.words()


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("plugins/*/figures.json")), ids=lambda p: p.parent.name
)
def test_the_shipped_figures_are_of_todays_rules(path):
    games = catalogue().games
    assert [name for name in json.loads(path.read_text()) if not figures_for(games[name])] == []
