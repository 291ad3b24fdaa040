"""Opening the window, or saving what it would show."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from parlour import BadInput
from parlour.shell import CannotOpen, Home, Sitting
from parlour.shell.words import located, say
from parlour_arcade.app import App
from parlour_arcade.arcade_import import load_arcade
from parlour_arcade.screens.launcher import Launcher
from parlour_arcade.table.screen import Table

if TYPE_CHECKING:
    from parlour_arcade.window import Window


def make_app(home: Home) -> App:
    app = App(home)
    app.show(Launcher(app))
    return app


def open_window(home: Home, begin: Callable[[App], object]) -> None:
    """Run the window until it is closed. `begin` shows whatever lies over the launcher."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise CannotOpen(say("There is no display to open a window on"))
    app = make_app(home)
    window = _make_window(app)
    home.search_in_background()
    app.later = home.compile_ahead
    try:
        begin(app)
        window.run()
    finally:
        app.quit()


def _make_window(app: App) -> "Window":
    try:
        load_arcade()
        from parlour_arcade.window import Window

        return Window(app)
    except Exception as error:  # pyglet has no one type for a missing library or driver
        if type(error).__name__ == "NoSuchDisplayException":
            words = say("There is no display that can show a window ({error})", error=error)
        else:
            words = say("The window could not be opened ({error})", error=repr(error))
        raise CannotOpen(words) from error
    finally:
        gc.freeze()  # so that no collection in mid-animation sifts what was imported


def save_picture(home: Home, sitting: Sitting, path: Path, size: tuple[int, int]) -> None:
    app = App(home)
    app.resize(*size)
    app.show(table := Table(app, sitting))
    table.motion.finish()
    try:
        app.frame().image().save(path, "PNG")
    except OSError as error:
        raise BadInput(located(path, error.strerror)) from error
