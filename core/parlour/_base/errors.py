"""The errors that Parlour reports in one line, and how a plugin's failure becomes one."""

import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from parlour._base.words import plain


class ParlourError(Exception):
    """Anything that Parlour can explain in one line."""


class BadInput(ParlourError, ValueError):
    """A name, value or file that cannot be used. Nothing was changed."""


class IllegalMove(BadInput):
    """A move that the rules refuse. Nothing was changed."""


class PluginError(ParlourError):
    """A plugin's own code failed. The message gives its file and line."""


@contextmanager
def blame(plugin: str) -> Iterator[None]:
    """Turn whatever a plugin's code raises, `sys.exit` included, into a `PluginError`."""
    try:
        yield
    except ParlourError:
        raise
    except (Exception, SystemExit) as error:
        raise PluginError(f"{plugin} failed: {locate(error)}") from error


def locate(error: BaseException) -> str:
    """The error, after the innermost file and line that its author can mend."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}, line {error.lineno}: SyntaxError: {error.msg}"
    what = plain(f"{type(error).__name__}: {error}")
    frames = [f for f in traceback.extract_tb(error.__traceback__) if _is_authors(f.filename)]
    return f"{frames[-1].filename}, line {frames[-1].lineno}: {what}" if frames else what


def _is_authors(filename: str) -> bool:
    path = Path(filename)
    in_stdlib = path.is_relative_to(sysconfig.get_path("stdlib"))
    return not (
        filename.startswith("<")
        or path.is_relative_to(Path(__file__).parents[1])
        or path.parent.name in ("attr", "pluggy")
        or (in_stdlib and "site-packages" not in path.parts)
    )
