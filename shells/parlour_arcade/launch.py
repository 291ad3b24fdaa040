"""Opening the window, or saving what it would show."""

import gc
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from parlour._errors import BadInput, ParlourError
from parlour._sitting import Sitting
from parlour._store.home import Home
from parlour_arcade.app import App
from parlour_arcade.screens.launcher import Launcher
from parlour_arcade.table.screen import Table

if TYPE_CHECKING:
    from parlour_arcade.window import Window


class NoWindow(ParlourError):
    """This machine cannot show a window."""


def make_app(home: Home) -> App:
    app = App(home)
    app.show(Launcher(app))
    return app


def open_window(home: Home, begin: Callable[[App], object]) -> None:
    """Run the window until it is closed. `begin` shows whatever lies over the launcher."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoWindow("There is no display to open a window on")
    app = make_app(home)
    window = _make_window(app)
    try:
        begin(app)
        window.run()
    finally:
        app.quit()


def _make_window(app: App) -> "Window":
    def draw_launcher() -> None:
        while app.frame() and app.top.tick(0):
            app.redraw()

    gc.disable()  # start-up makes many objects and no garbage
    try:
        # Much of importing arcade is waiting on the system, which is time to draw the tiles.
        with ThreadPoolExecutor(1) as aside:
            aside.submit(draw_launcher)
            from parlour_arcade.window import Window
        return Window(app)
    except Exception as error:  # pyglet has no one type for a missing display, library or driver
        raise NoWindow(f"There is no display that can show a window ({error})") from error
    finally:
        gc.freeze()
        gc.enable()


def save_picture(sitting: Sitting, path: Path, size: tuple[int, int]) -> None:
    app = App(Home())
    app.resize(*size)
    app.show(Table(app, sitting, still=True))
    try:
        app.frame().image().save(path, "PNG")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
