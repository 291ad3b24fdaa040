"""Whole games in a real window, with real mouse events."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import parlour
from parlour.shell import Step
from support.players import WindowPlayer
from support.positions import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")


def start_display():
    # pyglet holds its connection until Python exits, and `-terminate` ends the server then.
    command = ["Xvfb", "-displayfd", "1", "-terminate", "-screen", "0", "2000x1500x24"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    return f":{server.stdout.readline().strip()}"


@pytest.fixture(scope="module")
def display():
    os.environ["DISPLAY"] = start_display()


@pytest.fixture
def player(display):
    player = WindowPlayer()
    yield player
    player.app.quit()
    player.window.close()


def test_from_the_launcher_to_a_won_castle(player):
    player.click("beleaguered-castle", "Menu", "Choose a deal…", "Deal by number…")
    player.type(WINNABLE_DEAL)
    player.click("OK")
    line = WINNING_LINE.split()
    for number, move in enumerate(line):
        if player.table.sitting.step is Step.AUTOPLAY:  # the rest plays itself out
            break
        source, target = player.gesture(move)
        player.app.clock += 1
        if move.endswith("f") and number % 3 == 0:
            player.double_click(source)
        elif number % 2:
            player.drag(source, target)
        else:
            player.click(source, target)
        assert player.session.moves[: number + 1] == line[: number + 1]
    player.settle()
    assert "You won" in player.words()


def test_from_the_form_to_the_end_of_lancelot_with_excalibur(player):
    player.click("lancelot", "name 0")
    player.type("Ada")
    player.click("excalibur", "level 1-1", "Start")
    player.click("d4", button="right")
    player.click("d4", "e4")
    assert player.session.moves[:2] == ["x@d4", "e4"]
    chance, sitting = random.Random(1), player.table.sitting
    while sitting.step is not Step.END:
        player.click(chance.choice(player.session.legal_moves()))
        player.wait(lambda: sitting.step is not Step.COMPUTER)
    assert sitting.frame().status in player.words()
    player.click("New game")
    player.point((12, 300))
    player.down("left")
    player.down("right")
    player.up("left")
    player.up("right")
    player.click("Abandon")
    assert len(player.app.screens) == 1


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_a_resized_window_shows_the_frame_pixel_for_pixel(player, size):
    player.click("beleaguered-castle")
    player.xdotool("windowsize", "--sync", player.window._window, *size)
    player.settle()
    player.drag("t1", "t8")
    player.click("Menu")
    player.keys("Escape")
    player.settle()
    assert player.app.size == size
    assert player.difference_from_frame() < 0.5


def test_the_usual_keys_arrive(player):
    player.click("klondike", "stock")
    player.keys("ctrl+z")
    assert player.session.moves == []
    player.keys("ctrl+y", "question")
    assert (player.session.moves, player.app.top.title) == (["draw"], "Keys")
    first = player.table
    player.keys("Escape", "ctrl+n", "Return", "F1")
    assert (player.table is first, player.app.top.title) == (False, "Klondike")
    player.keys("Escape", "Tab")
    assert player.table.cursor.pick == "stock"
    player.keys("F11")
    assert (player.window.fullscreen, player.app.size) == (True, (2000, 1500))
    assert player.difference_from_frame() < 0.5


def test_shift_tab_works_again_when_shift_was_let_go_first(player):
    player.sit(parlour.start("lancelot"))
    player.keys("Tab")
    for _ in range(3):
        player.xdotool("keydown", "Shift_L", "keydown", 23, "keyup", "Shift_L", "keyup", 23)
    assert player.table.cursor.pick == player.table.selection.picker.options()[-3]


def test_sounds_need_no_audio_device(player):
    from parlour_arcade import sounds

    speaker = sounds.Speaker()
    for name in ("move", "take", "win"):
        assert 500 < max(sounds.samples(name)) < 2**15 / 5
        assert sounds._source(name).duration < 2
        speaker.play(name)
    assert speaker._working


# The desktop's scale is a property of the root window, read when a program connects.
AT_200_PERCENT = """
from pyglet.libs.x11 import xlib
import ctypes
holder, text = xlib.XOpenDisplay(None), b"Xft.dpi: 192"
data = (ctypes.c_ubyte * len(text)).from_buffer_copy(text)
xlib.XChangeProperty(holder, xlib.XDefaultRootWindow(holder), 23, 31, 8, 0, data, len(text))
xlib.XSync(holder, False)

import math, parlour
from support.players import WindowPlayer
player = WindowPlayer((800, 600))
player.click("lancelot", "kind 1-1", "Start", "a1", "h8", "e3")
print(player.app.size, player.app.scale, player.session.moves)
player.click("Back")
player.sit(parlour.start("beleaguered-castle", deal=1))
player.point("t3")
player.down()
player.point("t6")
print(math.dist(player.app.pointer, player.table.layout.handle("t6")) < 2)
player.up()
player.settle()
print(player.session.moves)
print(player.difference_from_frame() < 0.5)
"""


def test_at_200_percent_clicks_land_true():
    name = start_display()
    environment = {**os.environ, "DISPLAY": name, "PYTHONPATH": str(Path(__file__).parent.parent)}
    command = [sys.executable, "-c", AT_200_PERCENT]
    printed = subprocess.check_output(command, env=environment, text=True, timeout=120)
    assert printed.splitlines() == [
        "(1600, 1200) 2.0 ['a1', 'h8', 'e3']",
        "True",
        "['t3-t6']",
        "True",
    ]


def test_opening_the_window_with_no_audio_device_prints_nothing():
    script = (
        "from parlour.shell import Home; from parlour_arcade.launch import open_window;"
        "open_window(Home(), lambda app: exit())"
    )
    environment = {**os.environ, "DISPLAY": start_display()}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
