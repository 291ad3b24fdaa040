"""Running a plugin's code, so that whatever goes wrong in it is one line with its file."""

import math
import os
import sys
import threading
from functools import cache
from pathlib import Path

from parlour._base.errors import BadInput, ParlourError, PluginError
from parlour._base.text import plain, quoted
from parlour._base.watchdog import Stuck, Watchdog

_LIMIT = "PARLOUR_PLUGIN_SECONDS"
_watchdog = Watchdog()


class blame:
    """Turns whatever the code inside raises, `sys.exit` included, into a `PluginError`.

    On the main thread, what it prints goes to stderr, and it is stopped once it has taken the usual
    limit on top of `seconds`.
    """

    def __init__(self, plugin: str = "", seconds: float = 0) -> None:
        self._plugin, self._seconds = plugin, seconds
        self._main = threading.current_thread() is threading.main_thread()

    def __enter__(self) -> None:
        if self._main:
            _watchdog.watch(self._seconds + _usual_limit())
            self._stdout, sys.stdout = sys.stdout, sys.stderr

    def renew(self) -> None:
        """The code inside has come back to us, so its time begins again."""
        if self._main:
            _watchdog.release()
            _watchdog.watch(self._seconds + _usual_limit())

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if self._main:
            _watchdog.release()
            sys.stdout = self._stdout
        if isinstance(error, Exception | SystemExit | Stuck) and not isinstance(
            error, ParlourError
        ):
            what = locate(error)
            raise PluginError(f"{self._plugin} failed: {what}" if self._plugin else what) from error


def locate(error: BaseException) -> str:
    """The error, after the innermost file and line that its author can mend."""
    import traceback

    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}, line {error.lineno}: SyntaxError: {error.msg}"
    what = plain(f"{type(error).__name__}: {error}")
    if isinstance(error, Stuck):
        what = f"it was stopped after {error.args[0]:.3g} seconds; {_LIMIT} allows more"
    frames = [f for f in traceback.extract_tb(error.__traceback__) if _is_authors(f.filename)]
    return f"{frames[-1].filename}, line {frames[-1].lineno}: {what}" if frames else what


@cache
def _usual_limit() -> float:
    text = os.environ.get(_LIMIT) or "5"
    if not (text.isdecimal() and len(text) < 7):
        raise BadInput(f"{_LIMIT} must be from 1 to 999999, or 0 for no limit, not {quoted(text)}")
    return int(text) or math.inf


def _is_authors(filename: str) -> bool:
    import sysconfig

    path = Path(filename)
    in_stdlib = path.is_relative_to(sysconfig.get_path("stdlib"))
    return not (
        filename.startswith("<")
        or path.is_relative_to(Path(__file__).parents[1])
        or path.parent.name in ("attr", "pluggy")
        or (in_stdlib and "site-packages" not in path.parts)
    )
