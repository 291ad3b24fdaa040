"""The player's own engine, which here is a few lines of shell."""

import json
import os
import sys
import time

import pytest

import parlour
from parlour import BadInput
from parlour._search.computers import engines
from parlour.shell import Home, Wish, read_export, read_seats, write_export
from parlour_arcade.forms.settings import SettingsScreen
from parlour_arcade.forms.setup import SetUp
from parlour_chess import Chess
from support.players import play

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the engines are shell scripts")

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
SCRIPT = """#!/bin/sh
echo $$ >> "$0.starts"
while read -r line; do
  echo "$line" >> "$0.heard"
  case $line in
    uci) printf 'id name Fake\\r\\n\\377\\n{options}uciok\\r\\n';;
    isready) echo readyok;;
    go*) echo 'info depth 1 string bestmove is near'; {go};;
  esac
done
"""
OPTIONS = (
    "option name UCI_Elo type spin default 1500 min 1500 max 2850\\n"
    "option name UCI_Chess960 type check default false\\n"
)


@pytest.fixture
def engine(tmp_path):
    def write(go, options=OPTIONS):
        path = tmp_path / "an engine"
        path.write_text(SCRIPT.format(go=go, options=options))
        path.chmod(0o755)
        return path

    return write


def noted(path, kind):
    notes = path.with_name(f"{path.name}.{kind}")
    return notes.read_text().splitlines() if notes.exists() else []


def is_running(path):
    try:
        os.kill(int(noted(path, "starts")[-1]), 0)
    except ProcessLookupError:
        return False
    return True


def home_with(path, **settings):
    Home().change(engines={"chess": str(path)})
    Home().change(**settings)
    return Home()


def sit(home, *seats, **start):
    deal = None if "board" in start else 1
    return home.begin(parlour.start("chess", deal=deal, **start), read_seats(seats))


def test_an_engine_takes_a_seat_at_the_nearest_rating_that_it_has(engine):
    home = home_with(path := engine("echo bestmove h7h6 ponder d2d4"), engine_rating=1400)
    assert play(sit(home, "Ada", "computer:engine"), "e2e4").advance().move == "h7h6"
    assert noted(path, "heard") == [
        "uci",
        "setoption name UCI_LimitStrength value true",
        "setoption name UCI_Elo value 1500",
        "ucinewgame",
        "isready",
        "position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves e2e4",
        "go movetime 1000",
    ]
    assert not home.notices() and not is_running(path)
    assert Home().history.newest(1)[0].record.seats[1].level == "engine"


@pytest.mark.parametrize(("wanted", "move"), [(True, "a1a2"), (False, "a1a8")])
def test_its_hints_are_a_setting_and_at_full_strength(engine, wanted, move):
    home = home_with(path := engine("echo bestmove a1a2"), engine_hints=wanted, engine_rating=1600)
    assert sit(home, "Ada", "Bo", board=MATE_IN_ONE).ask(Wish.HINT).move == move
    assert "UCI_Elo" not in "".join(noted(path, "heard"))


@pytest.mark.parametrize(
    ("go", "told"),
    [
        ("exit 1", "it ended without giving a move"),
        ("sleep 600", "it did not answer in time"),
        ("yes | tr -d '\\n'", "it did not answer in time"),
        ("echo bestmove e1e8", "it chose 'e1e8', which is not legal"),
        ("echo bestmove", "which is not legal"),
    ],
)
def test_ours_carries_on_from_one_that_fails(engine, monkeypatch, go, told):
    if "time" in told:
        monkeypatch.setattr(engines, "PATIENCE", -0.5)
    home = home_with(path := engine(go))
    sitting = sit(home, "computer:engine", "Ada", board=MATE_IN_ONE)
    assert sitting.advance().move == "a1a8"
    (notice,) = home.notices()
    assert told in notice and str(path) in notice and not is_running(path)
    sitting.seek(0)
    assert sitting.advance().move == "a1a8"
    assert not home.notices() and len(noted(path, "starts")) == 1


def test_a_missing_engine_is_named_and_so_is_one_that_is_no_program(tmp_path, monkeypatch):
    (junk := tmp_path / "junk").write_text("not a program")
    junk.chmod(0o755)
    monkeypatch.setattr(engines, "_GAMES", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    for program, told in [
        ("absent", "The engine absent was not found"),
        ("", "No chess engine was found"),
        (junk, "it cannot be started"),
    ]:
        home = home_with(program)
        assert sit(home, "computer:engine", "Ada", board=MATE_IN_ONE).advance().move == "a1a8"
        assert told in home.notices()[0]


def test_chess960_is_asked_for_and_not_assumed(engine):
    home = home_with(path := engine("echo bestmove h2h3"))
    assert sit(home, "computer:engine", "Ada", chess960=True).advance().move == "h2h3"
    assert "setoption name UCI_Chess960 value true" in noted(path, "heard")
    engine("echo bestmove a1a2", options="")
    sitting = sit(home, "computer:engine", "Ada", chess960=True, board=MATE_IN_ONE)
    assert sitting.advance().move == "a1a8"
    assert "it does not play Chess960" in home.notices()[0]


def test_leaving_ends_an_engine_that_is_thinking(engine):
    home = home_with(path := engine("sleep 600"))
    home.search_in_background()
    sitting = sit(home, "computer:engine", "Ada")
    while "go movetime 1000" not in noted(path, "heard"):
        assert sitting.advance() is None
        time.sleep(0.005)
    sitting.leave()
    assert not is_running(path) and not home.notices()


def test_a_file_cannot_name_a_program(engine, tmp_path):
    path, file = engine("echo bestmove e2e4"), tmp_path / "game.json"
    write_export(sit(home_with(path), "computer:engine", "Ada").record(), file)
    assert str(tmp_path) not in file.read_text()
    assert read_export(file).seats[0].level == "engine"
    for level in (str(path), f"engine:{path}"):
        export = json.loads(file.read_text())
        export["seats"][0]["level"] = level
        (forged := tmp_path / "forged.json").write_text(json.dumps(export))
        with pytest.raises(BadInput, match="a level is 1 to 10"):
            read_export(forged)


def test_no_engine_serves_other_rules():
    class Stubborn(Chess):
        id = "stubborn"

        def moves(self, state):
            return super().moves(state)[:1]

    home = Home()
    assert [home.engines.name_for(game) for game in (Chess(), Stubborn())] == ["chess", None]
    sitting = home.begin(parlour.start(Stubborn), read_seats(["computer:engine", ""]), keep=False)
    assert sitting.advance() and "No engine plays this game" in home.notices()[0]
    with pytest.raises(BadInput, match="only at a table"):
        list(parlour.match("chess", ["engine", "easy"], 1))


def test_an_engine_joins_a_settings_file_that_knows_of_none(home):
    home.mkdir()
    (home / "settings.toml").write_text('# Mine\nname = "Ada"\n')
    opened = home_with("stockfish", engine_rating=1800)
    settings = opened.settings
    assert (settings.name, settings.engine_rating, opened.notices()) == ("Ada", 1800, [])
    assert settings.engines == {"chess": "stockfish"}


def test_a_bad_table_of_engines_is_reported(home):
    home.mkdir()
    (home / "settings.toml").write_text('engines = "stockfish"')
    assert "engines must be a table" in Home().notices()[0]


def test_the_terminal_takes_an_engine_for_a_seat_and_for_hints(run, engine):
    path = engine(
        'case $(tail -n 2 "$0.heard") in *moves*) m=h7h6;; esac; echo bestmove ${m:-a2a3}'
    )
    seats = ("--seat", "Ada", "--seat", "computer:engine")
    done = run("play", "chess", "--text", *seats, "--engine", path, stdin="hint\ne2e4\n")
    assert ("Hint: a" in done.stdout, "h6" in done.stdout, done.stderr) == (True, True, "")
    assert run("hint", "chess", "--engine", path).stdout == "a2a3\n"
    assert "no engine plays Hex" in run("play", "hex", "--text", *seats).stderr


def test_the_window_seats_the_engine_named_in_its_settings(player, engine):
    app, path = player.app, engine("echo bestmove h7h6")
    app.show(SettingsScreen(app))
    player.click("engine chess")
    player.type(str(path))
    player.click("Done")
    app.show(form := SetUp(app, app.catalogue.find("chess"), {}, read_seats(["", "computer:hard"])))
    form._next_level(form.chairs[1], 1)
    player.click("Start")
    player.settle()
    player.click("e2", "e4")
    player.settle()
    assert player.session.moves == ["e2e4", "h7h6"]
    engine("exit 1")
    player.click("d2", "d4")
    player.wait(lambda: "it ended without giving a move" in player.words())
