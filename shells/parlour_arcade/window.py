"""The arcade window: it hands events to the app, and draws the app's frames as sprites."""

import sys
from time import perf_counter
from typing import Any

import arcade
import pyglet
from pyglet.window import key, mouse

from parlour_arcade.app import App
from parlour_arcade.sounds import Speaker
from parlour_arcade.sprites import Sprites
from parlour_art.canvas import Canvas
from parlour_art.emblem import icon

_FRAME, _IDLE = 1 / 60, 1 / 2
_BUTTONS = {mouse.LEFT: "left", mouse.RIGHT: "right"}
# With Shift, X11 calls Tab `ISO_Left_Tab`. pyglet has no name for that, and gives its key code.
_ALIASES = {key.user_key(23): key.TAB} if sys.platform == "linux" else {}
_KEYS = {"return": "enter", "num_enter": "enter"}
_MODIFIERS = {side + name for side in "lr" for name in ("shift", "ctrl", "alt", "command")}
_MOTIONS = {
    key.MOTION_UP: "up",
    key.MOTION_DOWN: "down",
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
}


def _chooses_a_character(modifiers: int) -> bool:
    """Whether AltGr is held. It is Ctrl+Alt on Windows, Option on macOS and Mod5 on X11."""
    mod5 = key.MOD_SCROLLLOCK if sys.platform == "linux" else 0  # pyglet's name for it
    return bool(modifiers & (key.MOD_ALT | key.MOD_OPTION | mod5))


class _TakingDrops(pyglet.window.Window):  # type: ignore[misc]
    """arcade has no way to pass this on to pyglet, so it comes between them."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, file_drops=True)


class Window(arcade.Window, _TakingDrops):
    def __init__(self, app: App, size: tuple[int, int] | None = None) -> None:
        self.app = app
        self._rate = _FRAME
        self._ticked = perf_counter()
        self._shown: Canvas | None = None
        self._speaker = Speaker()
        screen = pyglet.display.get_display().get_default_screen()
        # A window is sized in points. macOS measures its screen in them, and the others in pixels.
        scale = 1 if sys.platform == "darwin" else screen.get_scale()
        across, down = int(screen.width / scale), int(screen.height / scale)
        width, height = size or (min(1280, across - 40), min(800, down - 80))
        # Pictures arrive already smoothed, and multisampling would double the cost of a frame.
        super().__init__(width, height, "Parlour", resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(640, 480)
        self.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon(64).tobytes(), pitch=-64 * 4))
        self._sprites = Sprites(self.ctx)
        self.on_resize(self.width, self.height)

    def on_update(self, delta_time: float) -> None:
        now = perf_counter()
        # An animation that an event has just begun must not be charged for the idle time before it.
        elapsed, self._ticked = now - self._ticked, now
        self._run_at(_FRAME if self.app.tick(elapsed) else _IDLE)
        while self.app.sounds:
            self._speaker.play(self.app.sounds.pop())
        if text := self.app.clipboard:
            self.app.clipboard = ""
            self.set_clipboard_text(text)

    def draw(self, dt: float) -> None:
        if self._shown is not self.app.frame():
            super().draw(dt)

    def on_draw(self) -> None:
        self._shown = frame = self.app.frame()
        self._sprites.show(frame)

    def on_expose(self) -> None:
        self._shown = None
        self._wake()

    def on_resize(self, width: int, height: int) -> None:
        width, height = self.get_framebuffer_size()
        self.app.resize(width, height, self.get_pixel_ratio())
        self._wake()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._wake().move(*self._pixel(x, y))

    def on_deactivate(self) -> None:
        self.app.buttons.clear()  # their release will go to another window

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._wake().leave()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._wake().press(*self._pixel(x, y), _BUTTONS[button])

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._wake().release(*self._pixel(x, y), _BUTTONS[button])

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._wake().scroll(scroll_y)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if _chooses_a_character(modifiers):
            return  # it arrives through on_text
        name = key.symbol_string(_ALIASES.get(symbol, symbol)).lower().lstrip("_")
        control = modifiers & (key.MOD_CTRL | key.MOD_COMMAND)
        if name == "f11":
            self.set_fullscreen(not self.fullscreen)
        elif control and name == "q":
            self.close()
        elif control and name == "v":
            self.on_text(self.get_clipboard_text().strip())
        elif name in _MODIFIERS:
            return
        elif control or name not in _MOTIONS.values():
            held = {"ctrl": control, "shift": modifiers & key.MOD_SHIFT}
            names = [modifier for modifier, down in held.items() if down]
            self._wake().key("+".join([*names, _KEYS.get(name, name)]))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # If Shift goes up first, Tab comes up by its other name. pyglet would think it still held.
        if _ALIASES.get(symbol, symbol) == key.TAB:
            getattr(self, "pressed_keys", set()).difference_update(_ALIASES, [key.TAB])

    def on_text_motion(self, motion: int) -> None:
        # Unlike key presses, these repeat while the key is held.
        if motion in _MOTIONS:
            self._wake().key(_MOTIONS[motion])

    def on_text(self, text: str) -> None:
        if text and text.isprintable():
            self._wake().type(text)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self._wake().drop(paths)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        ratio = self.app.size[0] / self.width
        return x * ratio, (self.height - y) * ratio

    def _wake(self) -> App:
        if self._rate == _IDLE:
            self.on_update(0)
            self._run_at(_FRAME)
        return self.app

    def _run_at(self, rate: float) -> None:
        if rate != self._rate:
            self._rate = rate
            self.set_update_rate(rate)
