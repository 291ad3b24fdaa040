"""A stranger's notation, and files of games at the command line and in the window."""

import json

import pytest

import parlour
from parlour import BadInput, BrokenContract, PluginError
from parlour.shell import read_export, write_export
from parlour_arcade.screens.replay import Replay
from support.mods import write_mod
from support.players import play, seated

NOUGHTS = """
from parlour import Notation, Outcome, Transcript
from parlour.kit.boards import PlacingGame
from parlour.kit.grids import Grid

class Keypad(Notation):
    suffix = ".keys"

    def write_move(self, game, state, move):
        return str(move + 1)

    def read_moves(self, game, view, text):
        return [game.grid.squares[int(key) - 1] for key in text] if text.isdecimal() else []

    def write_file(self, game, transcript):
        return "".join(transcript.moves).encode()

    def read_file(self, data):
        return [Transcript(moves=list(line)) for line in data.decode().split()]

class Noughts(PlacingGame):
    id = "noughts"
    grid = Grid(3, 3)
    notation = Keypad()

    def outcome(self, state):
        return None if None in state.board else Outcome([], "the board is full")
"""
CLUB = '[White "A"] 1. e4 *\n\n[White "B"] 1. d4 d5 *\n'


def test_a_stranger_has_notation_and_files_of_their_own(tmp_path):
    write_mod("noughts.py", NOUGHTS)
    parlour.check("noughts", games=1)
    sitting = seated(parlour.start("noughts"), "A", "B")
    assert sitting.play(0, "5").words == "A plays 5"
    write_export(play(sitting, "a1").record(), path := tmp_path / "game.keys")
    assert (path.read_text(), read_export(path).moves) == ("51", ("b2", "a1"))


def test_a_notation_cannot_move_for_another_seat():
    write_mod("noughts.py", NOUGHTS)
    with pytest.raises(PluginError, match="read_moves gave 'b1'"):
        (session := parlour.start("noughts")).play("12")
    assert session.moves == []


def test_check_finds_a_notation_that_does_not_read_back():
    write_mod("noughts.py", NOUGHTS.replace("move + 1", "(move + 1) % 9 + 1"))
    with pytest.raises(BrokenContract, match="does not read back"):
        parlour.check("noughts", games=1)


def test_a_plugin_may_mean_something_else_by_the_name():
    write_mod("noughts.py", NOUGHTS.replace("notation = Keypad()", "notation = 'algebraic'"))
    assert seated(parlour.start("noughts"), "A", "B").play(0, "B2").words == "A plays b2"


def test_a_format_is_refused_for_a_game_that_it_cannot_hold(tmp_path):
    write_mod(
        "backwards.py",
        "from parlour_draughts import Draughts\n"
        "class Backwards(Draughts):\n"
        "    id = 'backwards'\n"
        "    description = 'pieces.man.moves = \"one step diagonally\"'\n",
    )
    record = play(seated(parlour.start("backwards"), "A", "B"), "11-15", "24-20", "15-11").record()
    with pytest.raises(BadInput, match=r"cannot hold this game"):
        write_export(record, tmp_path / "game.pdn")
    with pytest.raises(
        BadInput, match=r"no \.pgn files; choose a name that ends in \.json or \.pdn"
    ):
        write_export(record, tmp_path / "game.pgn")
    assert list(tmp_path.glob("game.*")) == []


def test_an_export_overwrites_another_but_no_collection(tmp_path):
    sitting, path = seated(parlour.start("chess"), "A", "B"), tmp_path / "game.pgn"
    for move in ("e4", "e5"):
        write_export(play(sitting, move).record(), path)
    assert read_export(path).moves == ("e2e4", "e7e5")
    for precious in (CLUB, path.read_text().replace("e5", "e5 {my note}")):
        path.write_text(precious)
        with pytest.raises(BadInput, match="exists"):
            write_export(sitting.record(), path)
        assert path.read_text() == precious


def test_the_limits_of_a_file(tmp_path):
    (path := tmp_path / "game.pgn").write_text(" " * (10 * 2**20 + 1))
    with pytest.raises(BadInput, match="over the limit of 10 MiB"):
        read_export(path)
    path.write_text("a3 " * 100_001)
    with pytest.raises(BadInput, match="over the limit of 100,000 moves"):
        read_export(path)
    for name, text in (("a.pgn", "(" * 10**6), ("a.sgf", "(;" * 10**6), ("b.sgf", "(;)" * 30_001)):
        (tmp_path / name).write_text(text)
        with pytest.raises(BadInput, match=r"limit of (250,000 words|30,000 games)"):
            read_export(tmp_path / name)


def test_choosing_one_of_a_files_games(run, tmp_path):
    (path := tmp_path / "club.pgn").write_text(CLUB)
    assert run("open", path, "--list").stdout == "   1  A – ?\n   2  B – ?\n"
    first = run("open", path, "--json")
    assert json.loads(first.stdout)["moves"] == ["e2e4"] and "holds 2 games" in first.stderr
    assert json.loads(run("open", path, "--json", "--game", 2).stdout)["moves"] == ["d2d4", "d7d5"]
    assert "holds games 1 to 2, not 3" in run("open", path, "--game", 3).stderr


def test_the_window_exports_in_the_games_own_format(player, home):
    record = play(seated(parlour.start("chess"), "A", "B"), "g1f3").record()
    player.app.show(Replay(player.app, record, 7))
    assert "Move 1 of 1 Nf3" in player.words()
    player.click("Export as PGN")
    assert "1. Nf3 *" in (home / "exports" / "game-7.pgn").read_text()
