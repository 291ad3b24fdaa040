"""Mods that loop, print, are misnamed or give wrong answers."""

import json
import signal
import sys
import time

import pytest

import parlour
from parlour import BadInput, BrokenContract, ParlourError
from parlour._base import blame, watchdog
from parlour.shell import Home, catalogue
from support.mods import TIC_TAC_TOE, write_mod
from support.players import play, seated

HOOK = "import parlour\n@parlour.hookimpl\n"


def spoilt(code):
    lines = "".join(f"    {line}\n" for line in code.splitlines())
    return write_mod("spoilt.py", f"from parlour import *\nimport time\n{TIC_TAC_TOE}\n{lines}")


@pytest.fixture
def impatient(monkeypatch):
    catalogue()
    monkeypatch.setattr(blame, "_usual_limit", lambda: 0.3)


@pytest.mark.parametrize(
    "source",
    [
        "while True: pass",
        pytest.param("import time; time.sleep(1e6)", marks=pytest.mark.posix),
        pytest.param("import threading; threading.Event().wait()", marks=pytest.mark.posix),
        "while True:\n try: sum(range(999))\n except Exception: pass",
        HOOK + "def parlour_games():\n while True: yield from ()",
    ],
)
def test_a_mod_that_never_finishes_loading_is_named_and_the_rest_work(impatient, source):
    path = write_mod("loop.py", source)
    write_mod("good.py", TIC_TAC_TOE)
    assert len(parlour.start("tic-tac-toe").legal_moves()) == 9
    (fault,) = catalogue().faults
    assert (fault.plugin, "stopped after 0.3 seconds" in fault.message) == (str(path), True)


@pytest.mark.parametrize("method", ["setup", "moves", "scene", "apply"])
def test_a_rule_that_loops_is_stopped_at_its_line(request, method):
    spoilt(f"def {method}(self, *given):\n    while True: time.sleep(0.01)")
    request.getfixturevalue("impatient")  # after it, since loading may be slow on a busy machine
    with pytest.raises(parlour.PluginError, match=r"spoilt.py, line 22: it was stopped"):
        play(seated(parlour.start("tic-tac-toe")), "a1")
    with pytest.raises(BrokenContract, match="it was stopped"):
        parlour.check("tic-tac-toe")


def test_the_launcher_names_a_game_that_loops_in_setup(impatient, player):
    spoilt("def setup(self, rng):\n    while True: pass")
    player.keys("f5")
    player.type("tic")
    player.settle()
    assert "Did not load: spoilt.py" in player.words()


@pytest.mark.posix
def test_windows_interrupts_a_loop_without_a_real_signal(impatient, monkeypatch):
    monkeypatch.setattr(watchdog, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr(signal, "pthread_kill", None)
    with pytest.raises(parlour.PluginError, match="stopped"), blame.blame("mod"):
        while True:
            time.sleep(0.01)


def test_the_commands_name_a_loop_once_and_no_mods_skips_it(run):
    write_mod("loop.py", "print('begun')\nwhile True: pass")
    solving = ("solve", "klondike", "--deal=1-2", "--jobs=2", "--seconds=0")
    result = run(*solving, PARLOUR_PLUGIN_SECONDS="2")
    assert (result.returncode, result.stderr.count("begun")) == (0, 1)
    assert "loop.py, line 2: it was stopped" in run("list", PARLOUR_PLUGIN_SECONDS="2").stderr
    for words in (["--no-mods", "list"], ["list", "--no-mods"], [*solving, "--no-mods"]):
        result = run(*words, PARLOUR_PLUGIN_SECONDS="0")
        assert (result.returncode, "begun" in result.stderr) == (0, False)


def test_what_a_mod_prints_goes_to_stderr(run):
    spoilt("print('loading')\ndef setup(s, r):\n    print('dealing')\n    return super().setup(r)")
    seats = ["--seat=computer:easy"] * 2
    for words in (
        ["list"],
        ["show", "tic-tac-toe"],
        ["match", "tic-tac-toe", *seats, "--games=1", "--jobs=2"],
    ):
        result = run(*words, "--json")
        assert json.loads(result.stdout)
        assert "loading" in result.stderr
    assert sys.stdout is not sys.stderr


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def outcome(self, s): return Outcome([0], None)", "outcome gave None, not text"),
        (
            "def outcome(self, s): return Outcome([2], 'x')",
            "outcome gave 2, not a seat from 0 to 1",
        ),
        ("def outcome(self, s): return True", "not an Outcome"),
        ("def rules(self): return 5", "rules gave 5, not text"),
        ("def to_move(self, s): return '0'", "to_move gave '0'"),
        ("def moves(self, s): return None", "moves gave None"),
        ("def scene(self, v, seat): return []", "not a Scene"),
        ("def scene(self, v, seat): return Scene(held=Piece(1, 2, 3, seat=7))", "scene gave 7"),
        ("def scene(self, v, s): return Scene(places=[Place('a', 0, 0, shows='1')])", "TypeError"),
        ("def scene(self, v, s): return Scene(shapes=[Shape([(0, 1e999)] * 3)])", "on the table"),
        ("def gestures(self, v, move): return Gesture(move)", "not a list of Gestures"),
        ("def explain(self, v, picks): return 'no'", "not a Refusal"),
        ("def explain(self, v, picks): return Refusal(None)", "explain gave None"),
        ("def picks(self, text): return 5", "picks gave 5"),
        ("def estimate(self, s, seat): return 'good'", "not a number"),
        ("players = 0", "players gave 0"),
        ("players = '2'", "players gave '2'"),
        ("players = 10**9", "from 1 to 1000"),
        ("tokens = 5", "tuple of Tokens"),
        ("preset = 5", "dict of option values"),
    ],
)
def test_a_wrong_answer_is_one_error_in_play_and_under_check(code, cause):
    spoilt(code)
    with pytest.raises(ParlourError, match=cause):
        sitting = seated(parlour.start("tic-tac-toe"))
        sitting.listing.rules_page(sitting.game)
        play(sitting, "a1").advance()
        play(sitting, "a1")
    with pytest.raises(ParlourError, match=cause):
        parlour.check("tic-tac-toe")


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("x.toml.txt", "", "ends in .toml or .py"),
        ("x.PY.rtf", "", "ends in .toml or .py"),
        ("x.zip", "", "ends in .toml or .py"),
        ("pack/x.toml", "", "a folder is not read"),
        ("x.py", "def parlour_themes(): return []", "parlour_themes needs @parlour.hookimpl"),
        ("x.py", HOOK + "def parlour_variants(): return 'a.toml'", "a list, such as ['a.toml']"),
        ("x.py", HOOK + "def parlour_themes(): return parlour.Theme('a')", "must return a list"),
    ],
)
def test_what_would_be_ignored_is_reported(name, source, cause):
    write_mod(name, source)
    (fault,) = catalogue().faults
    assert cause in fault.message


def test_notes_backups_optional_hooks_and_a_mods_own_folder_are_no_faults():
    for name in ("notes.txt", "old.py.bak", "x.toml~", ".x.toml", "data/own.toml"):
        path = write_mod(name, 'base = "hex"')
    hooks = f"{HOOK}def parlour_variants(): return [{str(path)!r}]\n"
    hooks += "@parlour.hookimpl(optionalhook=True)\ndef parlour_future(): ...\n"
    write_mod("fine.py", TIC_TAC_TOE + hooks)
    assert (catalogue().faults, {"own", "tic-tac-toe"} <= catalogue().games.keys()) == ([], True)


def test_a_missing_game_names_the_mods_that_failed():
    write_mod("mine.py", TIC_TAC_TOE + "def (")
    with pytest.raises(BadInput, match=r"mine.py did not: .*line 18: SyntaxError"):
        parlour.start("tic-tac-toe")


@pytest.mark.parametrize(
    "text",
    [
        'base = "Beleaguered-Castle"\n[options]\nsuit = "SAME"\ncells = "1"\ntake_back = "yes"',
        'Base = " Beleaguered Castle"\n[Options]\nSuit = "Same "\ncells = 1.0\ntake-back = 1',
    ],
)
def test_a_variant_as_people_write_it_is_the_clean_one(text):
    write_mod("mine.toml", text)
    clean = parlour.start("beleaguered-castle", suit="same", cells=1, take_back=True)
    assert parlour.start("mine").game == clean.game


def test_settings_as_people_write_them_are_the_clean_ones(home):
    home.mkdir()
    (home / "settings.toml").write_text('Animation = "FAST"\nsound = "off"\nfour-colours = "true"')
    mine = Home()
    mine.change(four_colours=False)
    now = Home().settings
    assert (mine.notices(), now.animation, now.sound, now.four_colours) == (
        [],
        "fast",
        False,
        False,
    )


@pytest.mark.parametrize(
    ("game", "options", "said"),
    [
        ("freecell", {"suit": "any"}, "no option 'suit'; the options are cells and piles$"),
        ("klondike", {"group": "run"}, "no option 'group'; the options are draw and redeals$"),
        ("klondike", {"redeal": 1}, "the nearest is 'redeals'"),
        ("fortress", {"suit": "zebra"}, "any, same or alt, not 'zebra'$"),
        ("lancelot", {"target": 10**23}, r"from 1 to 2\^63 − 1"),
        ("qqqq", {}, "no game 'qqqq'; the choices include "),
    ],
)
def test_only_what_is_near_is_suggested_and_limits_are_named(game, options, said):
    with pytest.raises(BadInput, match=said):
        parlour.start(game, **options)


def test_a_second_signal_on_the_way_out_of_a_loop_leaves_no_watch_set(monkeypatch):
    """Freeing what a loop has built can outlast a tick."""
    dog, stdout = blame._watchdog, sys.stdout

    def release(release=dog.release):
        dog._interrupt(0, sys._getframe(1))
        release()

    monkeypatch.setattr(dog, "release", release)
    monkeypatch.setattr(dog, "_watches", [])
    with pytest.raises(parlour.PluginError, match="it was stopped"), blame.blame():
        dog._ticks += 100
        dog._interrupt(0, sys._getframe())
    assert (sys.stdout, dog._watches) == (stdout, [])
