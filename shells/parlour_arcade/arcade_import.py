"""Importing arcade so that nothing which Parlour does without can stop the window."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any


@cache
def load_arcade() -> None:
    # Parlour decodes no music or pictures with pyglet, which spends 0.1 s loading these if it can.
    for codec in ("pyglet.media.codecs.ffmpeg_lib", "pyglet.image.codecs.gdkpixbuf2"):
        sys.modules.setdefault(codec, None)  # type: ignore[arg-type]
    import pyglet

    _leave_out_game_pads(pyglet)
    with _drivers_hushed():
        try:
            import_module("pyglet.media")
        except Exception:  # each audio driver fails in its own way, and silence will do
            _leave_out("arcade.sound", "Sound", "load_sound", "play_sound", "stop_sound")
        import_module("arcade")
    if sys.platform == "linux" and not pyglet.options.headless:
        import_module("pyglet.display.xlib").XlibScreen.get_dpi = _dots_per_inch


def _leave_out_game_pads(pyglet: Any) -> None:
    """arcade looks for them as it is imported, and any odd device can make that fail."""
    _leave_out("arcade.joysticks", "get_game_controllers", "get_joysticks")
    _leave_out("arcade.controller", "ControllerManager", "get_controllers")
    pyglet.input = _leave_out("pyglet.input")
    pyglet.input.controller = _leave_out("pyglet.input.controller", "add_mappings_from_file")


def _leave_out(name: str, *functions: str) -> ModuleType:
    """Put in its place a module whose functions do nothing."""
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(dict.fromkeys(functions, lambda *_: None))
    return module


def _dots_per_inch(screen: Any) -> int:
    """pyglet's own fails on a fraction, which desktops that scale by 120% give."""
    from pyglet.libs.x11 import xlib

    settings = xlib.XResourceManagerString(screen.display._display) or b""  # noqa: SLF001
    found = re.search(rb"^Xft\.dpi:\s*(\d{2,4}(?:\.\d+)?)", settings, re.MULTILINE)
    return round(float(found[1])) if found else 96


@contextmanager
def _drivers_hushed() -> Iterator[None]:
    """Each audio driver is tried in turn, and those with no device complain from C."""
    stderr = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
