"""Saving under faults, with real files and real processes."""

import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

import parlour
from parlour.shell import Home
from support.players import play

if sys.platform != "win32":
    import resource

# Plays for ever in the terminal shell, in a child for each run, and kills each at a random moment.
KILLER = """
import io, itertools, json, os, random, signal, sys, time
import parlour
from parlour.shell import Home
from parlour_cli.terminal.table import Terminal

parlour.start("klondike")
chance = random.Random(1)
for deal in range(1, 81):
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        sys.stdout = io.StringIO()
        home = Home()
        terminal = Terminal(home, home.begin(parlour.start("klondike", deal=deal)))
        terminal.display.table = lambda *_: os.write(writing, b".")
        while True:
            terminal.play([*terminal.sitting.frame().legal][-1])
    os.close(writing)
    shown = os.read(reading, 1) if deal % 4 else b""
    time.sleep(chance.random() * 0.02)
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    with open(reading, "rb") as rest:
        print(deal, len(shown + rest.read()))
"""


def integrity(home):
    with closing(sqlite3.connect(home / "games.sqlite")) as connection:
        return connection.execute("PRAGMA integrity_check").fetchall()


@pytest.mark.posix
def test_kill_9_loses_no_move_that_was_shown(home):
    lines = subprocess.check_output([sys.executable, "-c", KILLER], text=True, timeout=600)
    shown = dict(line.split() for line in lines.splitlines())
    history = Home().history
    kept = {saved.record.deal: len(saved.record.moves) for saved in history.newest()}
    assert len(shown) == 80
    assert sum(moves != "0" for moves in shown.values()) >= 60
    assert all(0 <= kept.get(deal, 0) - int(moves) <= 1 for deal, moves in shown.items())
    assert integrity(home) == [("ok",)]
    assert not list(home.glob("*damaged*"))


def terminal(*arguments, **more):
    command = [sys.executable, "-m", "parlour_cli", *arguments, "--text"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, text=True, **pipes, **more)


def test_two_copies_that_continue_one_game_lose_nothing(run, home):
    run("play", "lancelot", "--text", "--seat=A", "--seat=B", stdin="a1")
    copies = [terminal("continue", "1") for _ in range(2)]
    for copy in copies:
        copy.stdout.readline()  # both have now read the game
    lines = [["b2", "c3", "d4"], ["h8", "g7", "f6"]]
    for moves in zip(*lines, strict=True):
        for copy, move in zip(copies, moves, strict=True):
            print(move, file=copy.stdin, flush=True)
    assert [copy.communicate(timeout=60)[1] for copy in copies] == ["", ""]
    kept = sorted(entry["moves"] for entry in json.loads(run("history", "--json").stdout))
    assert kept == [["a1", *line] for line in lines]


def test_copies_that_start_together_in_a_new_home_lose_nothing(home):
    copies = [terminal("play", "klondike", f"--deal={deal}") for deal in range(1, 5)]
    for copy in copies:
        print("draw\n" * 20, file=copy.stdin, flush=True)
    assert [copy.communicate(timeout=60)[1] for copy in copies] == [""] * 4
    assert [len(saved.record.moves) for saved in Home().history.newest()] == [20] * 4


def test_merely_looking_in_another_copy_does_not_split_a_game():
    first = Home().begin(parlour.start("klondike", deal=1))
    play(first, "draw")
    other = Home()
    other.resume(other.history.find(1)).leave()
    play(first, "draw")
    assert other.history.count() == 1


@pytest.mark.posix
def test_with_a_full_disk_play_goes_on_and_saving_resumes(run):
    def fill():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))

    run("play", "klondike", "--text", "--deal=1", stdin="draw")
    full = terminal("play", "klondike", "--deal=2", preexec_fn=fill)
    print("draw", file=full.stdin, flush=True)
    assert "cannot save" in full.stderr.readline()
    resource.prlimit(full.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert full.communicate("draw\n", timeout=60)[1] == ""
    assert [len(saved.record.moves) for saved in Home().history.newest()] == [2, 1]


# Root can write anywhere, so it gives that up, once it has read the code.
UNPRIVILEGED = """
import os, sys
import importlib, pkgutil, parlour, parlour_cli
import tomlkit, tomllib, cattrs, cattrs.v, charset_normalizer, encodings.utf_16, encodings.cp1252
import parlour._store.database.snapshot
for module in pkgutil.walk_packages(parlour_cli.__path__, "parlour_cli."):
    importlib.import_module(module.name)
for home in ("warm", "real"):
    if home == "real" and os.getuid() == 0:
        os.setuid(65534)
    os.environ["PARLOUR_HOME"] = os.environ[home]
    sys.stdin = __import__("io").StringIO("draw")
    sys.argv = f"parlour {'continue' if home == 'real' else 'play klondike'} --text".split()
    try:
        parlour_cli.main()
    except SystemExit as leaving:
        assert not leaving.code, leaving.code
"""


@pytest.mark.posix
def test_a_read_only_home_still_opens_its_games(run, tmp_path):
    with tempfile.TemporaryDirectory() as folder:
        run("play", "klondike", "--text", "--deal=1", stdin="draw", PARLOUR_HOME=folder)
        before = {path: path.read_bytes() for path in Path(folder).iterdir()}
        for path in (*before, Path(folder)):
            path.chmod(0o555)
        environment = {**os.environ, "warm": str(tmp_path), "real": folder}
        result = subprocess.run(
            [sys.executable, "-c", UNPRIVILEGED], env=environment, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stderr
        assert "cannot save" in result.stderr
        assert "stock ?? (22)" in result.stdout
        assert {path: path.read_bytes() for path in Path(folder).iterdir()} == before
        Path(folder).chmod(0o755)


def test_a_home_that_cannot_be_made_is_no_obstacle_to_play(run, tmp_path):
    (tmp_path / "file").touch()
    result = run("play", "klondike", "--text", stdin="draw", PARLOUR_HOME=str(tmp_path / "file/x"))
    assert (result.returncode, result.stderr.count("cannot save")) == (0, 1)


def foreign(data):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
        return connection.serialize()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + random.Random(1).randbytes(len(data) - 4096),
        foreign,
    ],
    ids=["overwritten", "truncated", "scrambled", "foreign"],
)
def test_a_damaged_database_is_kept_under_another_name(run, home, damage):
    path = home / "games.sqlite"
    for number in (1, 2):
        run("play", "klondike", "--text", stdin="draw")
        path.write_bytes(damaged := damage(path.read_bytes()))
        result = run("play", "freecell", "--text", stdin="t1-c1")
        assert f"games.damaged-{number}.sqlite" in result.stderr
        assert (home / f"games.damaged-{number}.sqlite").read_bytes() == damaged
    assert json.loads(run("history", "--json").stdout)[0]["game"] == "freecell"


def test_a_newer_database_is_left_untouched(run, home):
    run("play", "klondike", "--text", stdin="draw")
    with closing(sqlite3.connect(home / "games.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.iterdir()}
    result = run("play", "klondike", "--text", stdin="draw")
    assert (result.returncode, "newer Parlour" in result.stderr) == (0, True)
    assert "newer Parlour" in run("history").stderr
    assert {path: path.read_bytes() for path in home.iterdir() if path.is_file()} == before
    assert len(list(home.glob("exports/unsaved-*.json"))) == 1


def test_damaged_settings_are_kept_under_another_name(home):
    home.mkdir()
    (home / "settings.toml").write_text("theme = = light")
    mine = Home()
    assert "settings.damaged-1.toml" in mine.notices()[0]
    mine.change(sound=False)
    assert (home / "settings.damaged-1.toml").read_text() == "theme = = light"
    assert Home().settings.sound is False


def test_one_bad_setting_spoils_no_other_and_edits_survive_a_save(home):
    home.mkdir()
    text = '# mine\ntheme = "light"\nanimation = "fats"\nfuture = 1\n'
    (home / "settings.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    mine = Home()
    assert (mine.settings.theme, mine.settings.animation) == ("light", "normal")
    assert "the nearest is 'fast'" in mine.notices()[0]
    mine.change(autoplay=True)
    assert (home / "settings.toml").read_text() == text + "autoplay = true\n"
