"""A search process, which is spoken to over a pipe and never outlives its parent."""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any

from parlour._base.blame import blame
from parlour._base.errors import BadInput, ParlourError
from parlour._catalogue import mods

CONTEXT = multiprocessing.get_context("spawn")
ENDED = "the search process ended unexpectedly"


@contextmanager
def spawned(serve: Callable[..., None], *arguments: object) -> Iterator[Any]:
    """Run `serve(pipe, *arguments)` in a new process meanwhile. Yields this end of the pipe."""
    try:
        ours, theirs = CONTEXT.Pipe()
        given = (mods.failures, serve, theirs, *arguments)
        process = CONTEXT.Process(target=_run, args=given, daemon=True)
        with theirs, _ctrl_c_held():
            process.start()
    except OSError as error:
        raise BadInput("cannot start another search process: {why}", why=error.strerror) from None
    try:
        with ours:
            yield ours
    finally:
        process.kill()
        process.join()
        process.close()


def attempt(task: Callable[..., Any], *arguments: object) -> Any:
    """What to send back for a task: its answer, or the error for the parent to raise."""
    try:
        with blame("the search", math.inf):
            return task(*arguments)
    except ParlourError as error:
        return error


def serve_tasks(pipe: Any) -> None:
    while True:
        task, arguments = pipe.recv()
        pipe.send(attempt(task, *arguments))


def _run(failed: dict[mods.Stamp, str], serve: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    mods.failures.update(failed)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        serve(*arguments)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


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
