import ast

import pytest

import parlour
from parlour import PluginError
from parlour._catalogue.registry import catalogue
from parlour.shell import Home
from support.mods import ROOT, TIC_TAC_TOE, write_mod
from support.players import play, seated, session_of

OPTION = '    size: int = parlour.option(3, "Size.", between=(3, 5))\n'


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\nimport nowhere", "line 2: ModuleNotFoundError"),
        ("import sys\n\nsys.exit(3)", "line 3: SystemExit"),
        ("def (", "line 1: SyntaxError"),
        ("import json\njson.loads('{')", "line 2: JSONDecodeError"),
        (TIC_TAC_TOE.replace("id =", "name ="), "line 6: TicTacToe needs an id"),
        (
            "import attrs\n"
            + TIC_TAC_TOE.replace("id =", "id: str =").replace("class", "@attrs.frozen\nclass"),
            "must set its id with no annotation",
        ),
        (TIC_TAC_TOE.replace("def outcome", "def result"), "must define outcome"),
        ("import parlour\n" + TIC_TAC_TOE + OPTION, "needs @attrs.frozen"),
        ("import parlour\n@parlour.hookimpl\ndef parlour_games(): 1 / 0", "line 3: ZeroDivision"),
        ("import parlour\n@parlour.hookimpl\ndef parlour_gmes(): ...", "unknown hook"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_broken_plugin_is_named_and_the_rest_work(source, cause):
    path = write_mod("broken.py", source)
    write_mod("good.py", TIC_TAC_TOE.replace("tic-tac-toe", "good"))
    (fault,) = catalogue().faults
    assert str(path) in str(fault)
    assert cause in str(fault)
    assert len(parlour.start("good").legal_moves()) == 9
    assert len(parlour.start("lancelot").legal_moves()) == 64


def test_the_plugins_command_names_file_and_line(run):
    path = write_mod("broken.py", "\nraise SystemExit")
    result = run("plugins")
    assert result.returncode == 0
    assert f"FAILED {path}, line 2" in result.stdout


@pytest.mark.parametrize("method", ["outcome", "scene", "gestures"])
@pytest.mark.parametrize("failure", ["1 / 0", "exit(1)"])
def test_a_failure_in_mid_game_leaves_the_last_good_position(method, failure):
    raising = f"""
class Raising(TicTacToe):
    id = "raising"
    def {method}(self, state, *more):
        return {failure} if state.board[4] == 1 else super().{method}(state, *more)
"""
    write_mod("raising.py", "from sys import exit\n" + TIC_TAC_TOE + raising)
    sitting = seated(parlour.start("raising"), "A", "B")
    play(sitting, "a1")
    with pytest.raises(PluginError, match=r"raising.py, line 23"):
        play(sitting, "b2")
    play(sitting, "c3")
    assert session_of(sitting).moves == ["a1", "c3"]


def test_a_reload_replays_what_is_still_legal_as_a_new_game():
    write_mod("game.py", TIC_TAC_TOE)
    old = seated(parlour.start("tic-tac-toe"), "A", "B")
    for move in ("a1", "b2", "c3", "a2"):
        play(old, move)
    write_mod("other.toml", 'base = "lancelot"')
    assert Home().reloaded(old) is None
    write_mod("game.py", TIC_TAC_TOE.replace("Grid(3, 3)", "Grid(2, 3)"))
    new, _ = Home().reloaded(old)
    assert (session_of(new).moves, new.seats) == (["a1", "b2"], old.seats)
    assert (len(session_of(old).moves), old.game.grid.width) == (4, 3)


def test_built_in_games_use_only_the_public_api():
    for path in (ROOT / "plugins").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "parlour":
                public = __import__(node.module, fromlist=["__all__"]).__all__
                assert {alias.name for alias in node.names} <= set(public), path
