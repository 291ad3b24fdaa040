"""Starting a search process, which is spoken to over a pipe and ended by its parent."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any

from parlour._base.errors import ParlourError, blame

CONTEXT = multiprocessing.get_context("spawn")
ENDED = "the search process ended unexpectedly"


def spawn(serve: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Any]:
    """Run `serve(pipe, *arguments)` in a new process. Returns it, and this end of the pipe."""
    ours, theirs = CONTEXT.Pipe()
    process = CONTEXT.Process(target=_run, args=(serve, theirs, *arguments), daemon=True)
    with theirs, _ctrl_c_held():
        process.start()
    return process, ours


def attempt(culprit: str, task: Callable[..., Any], *arguments: object) -> Any:
    """What to send back for a task: its answer, or the error for the parent to raise."""
    try:
        with blame(culprit):
            return task(*arguments)
    except ParlourError as error:
        return error


def _run(serve: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):  # the parent has gone
        serve(*arguments)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A child inherits the hold, which covers its imports, before it can ignore Ctrl-C itself."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # its first start would lift the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
