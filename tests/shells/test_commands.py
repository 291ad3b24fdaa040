import json

import pytest
from PIL import Image

import parlour
from support.positions import SEVENTEEN, WINNABLE_DEAL, WINNING_LINE


def test_list(run):
    games = {game["id"]: game for game in json.loads(run("list", "--json").stdout)}
    assert games["lancelot"]["players"] == [2, 3, 4, 5]
    assert "Beleaguered Castle" in run("list").stdout


def test_show_gives_the_summary(run):
    shown = run("show", "lancelot", "--deal=5", "--set", "players=3", "--moves", "d4 e5", "--json")
    session = parlour.start("lancelot", deal=5, players=3)
    session.play("d4")
    session.play("e5")
    assert json.loads(shown.stdout) == session.summary()


def test_show_reads_a_board_saved_on_windows(run, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(SEVENTEEN, encoding="utf-8-sig", newline="\r\n")
    assert "t2  2♦ K♣ 9♦ 4♥" in run("show", "beleaguered-castle", "--board", path).stdout


def test_show_draws_a_picture_with_no_display(run, tmp_path):
    path = tmp_path / "table.png"
    assert run("show", "beleaguered-castle", "--png", path, "--size", "900x700").returncode == 0
    with Image.open(path) as image:
        assert image.size == (900, 700)
        assert sum(image.convert("L").histogram()[240:]) > 50_000  # the cards' white


def test_hint_prints_one_legal_move(run):
    move = run("hint", "lancelot", "--seconds", "0.1").stdout.removesuffix("\n")
    assert move in parlour.start("lancelot").legal_moves()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("show lancalot", "'lancelot'"),
        ("show lancelot --set plyers=3", "'players'"),
        ("show lancelot --set players=nine", "2 to 5"),
        ("show lancelot --set players", "NAME=VALUE"),
        ("show lancelot --moves z9", "at move 1"),
        ("show lancelot --deal x", "a deal is a whole number"),
        ("show lancelot --png /nowhere/a.png", "No such file"),
        ("show lancelot --png a.png --size 0x0", "--size"),
        ("show beleaguered-castle --board /nowhere", "No such file"),
        ("hint lancelot --seconds -1", "seconds"),
        ("play lancelot --text --seat A", "2 to 5"),
        ("play lancelot --text --seat A --seat B --set players=3", "2 seats"),
        ("play lancelot --text --seat A --seat computer:hrad", "'hard'"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    result = run(*arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr


def test_bad_usage_exits_with_2(run):
    assert run("show").returncode == run("shwo", "lancelot").returncode == 2


def test_a_game_is_won_from_a_pipe(run):
    lines = "\n".join(["t1-t1", "undo", *WINNING_LINE.split()])
    result = run("play", "beleaguered-castle", "--text", "--deal", WINNABLE_DEAL, stdin=lines)
    assert result.returncode == 0
    assert "You won" in result.stdout
    assert "there already" in result.stderr
    assert "nothing to undo" in result.stderr


def test_computers_play_to_the_end(run):
    seats = ["--seat", "computer:easy"] * 3
    result = run("play", "lancelot", "--text", "--set", "size=5", *seats)
    assert "captured." in result.stdout.splitlines()[-1]


@pytest.mark.posix
def test_with_no_display_the_games_are_offered_in_the_terminal(run):
    result = run(stdin="lancelot\nd4\nquit\n")
    assert result.returncode == 0
    assert result.stdout.startswith("There is no display")
    assert "Computer plays" in result.stdout


@pytest.mark.posix
def test_a_display_that_does_not_answer_gets_a_sentence(run):
    result = run("play", "beleaguered-castle", DISPLAY=":9876")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("There is no display")
