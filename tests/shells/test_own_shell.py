"""The manual's shell, and the hook that finds it."""

import ast
import importlib
import json
import re

import pytest

import parlour
from parlour.shell import Home, commands_for, read_seats
from parlour.shell.words import legible
from support.mods import ROOT, write_mod

PAGE = (ROOT / "docs/shells.md").read_text("utf-8")
MENUS, *SNIPPETS = re.findall(r"```python\n(.*?)```", PAGE, re.S)


@pytest.fixture(autouse=True)
def menus():
    write_mod("menus.py", MENUS)


def test_it_is_about_forty_lines():
    assert len(MENUS.splitlines()) <= 45


@pytest.mark.parametrize("seats", [["Ada", "computer:easy"], ["Ada", "Bo", "computer:easy"]])
def test_it_plays_a_game_to_the_end_and_saves_it(run, seats):
    seats = [f"--seat={seat}" for seat in seats]
    typed = "nonsense\n" * 2 + "1\n" * 2000
    result = run("play", "crazy-eights", "--shell=menus", "--deal=2", *seats, stdin=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert "cannot play 'nonsense'" in result.stdout
    assert result.stdout.endswith("wins. First out of cards\n")
    assert ("Pass the device to Bo" in result.stdout) == ("--seat=Bo" in seats)
    assert json.loads(run("history", "--json").stdout)[0]["status"] == "finished"


def test_it_continues_a_game_from_another_shell(run):
    run("play", "klondike", "--text", "--deal=1", stdin="draw")
    assert "The game is saved" in run("continue", "--shell=menus", stdin="draw\n").stdout
    assert json.loads(run("history", "--json").stdout)[0]["moves"] == ["draw", "draw"]


def test_shells_are_listed_and_mistakes_named(run):
    write_mod("bad.py", "import parlour\n@parlour.hookimpl\ndef parlour_shells(): return [5]")
    listed = run("plugins").stdout
    assert {"window", "text", "plain", "menus"} == set(
        re.search("Shells: (.*)", listed)[1].split(", ")
    )
    assert "5 is not an instance of Shell" in listed
    assert "no launcher" in run("--shell=menus").stderr
    assert "there is no shell 'web'" in run("--shell=web").stderr


def test_the_built_in_shells_import_only_public_names():
    for path in (ROOT / "shells").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "parlour":
                public = importlib.import_module(node.module).__all__
                assert {alias.name for alias in node.names} <= set(public), path


def test_the_manuals_snippets_give_it_clicks_and_a_menu(capsys):
    shell = {"legible": legible, "commands_for": commands_for}
    for snippet in SNIPPETS:
        exec(snippet, shell)
    sitting = Home().begin(parlour.start("chess"), read_seats(["Ada", "Bo"]))
    assert "Undo" not in shell["menu"](sitting)
    for pick in ("b1", "b3", "e2", "e4"):
        shell["clicked"](sitting, pick)
    assert sitting.record().moves == ("e2e4",)
    assert "knight" in capsys.readouterr().out
    shell["menu"](sitting)["Undo"]()
    assert sitting.turn == 0
