"""The window, given the screens and keys that pyglet reports on each platform."""

import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")

# In a process of its own, because pyglet keeps the first display that it is given.
SCRIPT = """
import json
from types import SimpleNamespace
from unittest import mock
from pyglet import image
from pyglet.window import key
from parlour_arcade import window

def pretend(platform):
    return mock.patch.object(window, "sys", SimpleNamespace(platform=platform))

def size(platform, width, height):
    screen = SimpleNamespace(width=width, height=height, get_scale=lambda: 2.0)
    with pretend(platform), mock.patch.object(window, "pyglet") as pyglet:
        pyglet.image = image
        pyglet.display.get_display().get_default_screen.return_value = screen
        opened = window.Window(mock.MagicMock())
    found = opened.width, opened.height
    opened.close()
    return found

def press(platform, symbol, modifiers):
    opened.app.reset_mock()
    with pretend(platform), mock.patch.object(opened, "close") as close:
        opened.on_key_press(symbol, modifiers)
    return "quit" if close.called else [call.args[0] for call in opened.app.key.call_args_list]

found = {
    "Retina": size("darwin", 1440, 900),
    "small Retina": size("darwin", 1280, 800),
    "Windows at 200%": size("win32", 2560, 1600),
}
opened = window.Window(mock.MagicMock(), (640, 480))
found |= {
    "AltGr+Q": press("win32", key.Q, key.MOD_CTRL | key.MOD_ALT),
    "AltGr+Shift+Z": press("win32", key.Z, key.MOD_CTRL | key.MOD_ALT | key.MOD_SHIFT),
    "X11 AltGr+S": press("linux", key.S, key.MOD_SCROLLLOCK),
    "Option+S": press("darwin", key.S, key.MOD_OPTION),
    "Scroll Lock, S": press("win32", key.S, key.MOD_SCROLLLOCK),
    "Ctrl+Q": press("win32", key.Q, key.MOD_CTRL),
    "Command+Shift+Z": press("darwin", key.Z, key.MOD_COMMAND | key.MOD_SHIFT),
}
print(json.dumps(found))
"""


# Each driver fails as it is imported, and the desktop scales by 120%.
ODD_MACHINE = """
import sys
from types import SimpleNamespace
from unittest import mock

def find_spec(name, *_):
    if name.startswith(("pyglet.input", "pyglet.media")):
        raise OSError(name)

sys.meta_path.insert(0, SimpleNamespace(find_spec=find_spec))
from parlour.shell import Home
from parlour_arcade.launch import _make_window, make_app
from pyglet.libs.x11 import xlib

with mock.patch.object(xlib, "XResourceManagerString", lambda _: b"Xft.dpi:\\t115.2\\n"):
    window = _make_window(make_app(Home()))
    window.on_draw()
    print(window.screen.get_dpi())
"""


def on_a_display(script):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            environment = {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}"}
            printed = subprocess.check_output([sys.executable, "-c", script], env=environment)
        finally:
            server.terminate()
    return json.loads(printed)


@pytest.fixture(scope="module")
def found():
    return on_a_display(SCRIPT)


def test_the_window_opens_without_sound_or_game_pads_at_a_fractional_scale():
    assert on_a_display(ODD_MACHINE) == 115


def test_the_window_fits_a_screen_measured_in_points_or_in_pixels(found):
    assert found["Retina"] == [1280, 800]
    assert found["small Retina"] == found["Windows at 200%"] == [1240, 720]


@pytest.mark.parametrize("keys", ["AltGr+Q", "AltGr+Shift+Z", "X11 AltGr+S", "Option+S"])
def test_typing_a_character_is_no_shortcut(found, keys):
    assert found[keys] == []


def test_shortcuts_are_still_heard(found):
    assert found["Ctrl+Q"] == "quit"
    assert found["Command+Shift+Z"] == ["ctrl+shift+z"]
    assert found["Scroll Lock, S"] == ["s"]
