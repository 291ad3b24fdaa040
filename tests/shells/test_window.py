"""Whole games in a real window, with real mouse events."""

import os
import random
import subprocess
import sys

import pytest
from PIL import ImageChops, ImageStat

from support.players import WindowPlayer
from support.positions import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")


@pytest.fixture(scope="module")
def display():
    # pyglet holds its connection until Python exits, and `-terminate` ends the server then.
    command = ["Xvfb", "-displayfd", "1", "-terminate", "-screen", "0", "2000x1500x24"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
    return server


@pytest.fixture
def player(display):
    player = WindowPlayer()
    yield player
    player.app.quit()
    player.window.close()


def test_from_the_launcher_to_a_won_castle(player):
    player.click("beleaguered-castle", "Menu", "Deal by number…")
    player.type(WINNABLE_DEAL)
    player.click("OK")
    line = WINNING_LINE.split()
    for number, move in enumerate(line):
        if player.table.coach.waiting:  # the rest plays itself out
            break
        source, target = player.table.sitting.picker.gesture(move)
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
    player.click("excalibur", "kind 1-1", "Start")
    player.click("d4", button="right")
    player.click("d4", "e4")
    assert player.session.moves[:2] == ["x@d4", "e4"]
    chance, sitting = random.Random(1), player.table.sitting
    while not sitting.result:
        player.click(chance.choice(player.session.legal_moves()))
        player.wait(lambda: not sitting.computer)
    assert sitting.result in player.words()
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
    assert player.app.size == size
    difference = ImageChops.difference(player.screenshot(), player.app.frame().image())
    assert max(ImageStat.Stat(difference).mean) < 0.5
