"""Doing some of a search on another core, if one is idle.

The process is forked, so it starts in milliseconds and needs no game to be pickled. Only Linux
forks safely; elsewhere a search keeps to one core.
"""

import marshal
import os
import select
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

from parlour._contract.stop import Stop

_WORTHWHILE = 0.08  # seconds
_EARLY = 0.01  # it ends this much sooner, so that it is not waited for


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def on_a_spare_core(work: Callable[[Stop], list[Any]], stop: Stop) -> Iterator[list[Any]]:
    """Yields a list, to which the work's plain data is added if it is done when the block ends."""
    found: list[Any] = []
    spare = sys.platform == "linux" and usable_cores() > 1 and stop.seconds_left > _WORTHWHILE
    if not (started := spare and _start(work, stop.seconds_left - _EARLY)):
        yield found
        return
    child, reading = started
    try:
        yield found
        waiting = select.poll()
        waiting.register(reading, select.POLLIN)
        if waiting.poll(0):
            with open(reading, "rb", closefd=False) as pipe, suppress(EOFError):
                found += marshal.loads(pipe.read())
    finally:
        os.close(reading)
        with suppress(ChildProcessError, ProcessLookupError):  # a program may ignore SIGCHLD
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def _start(work: Callable[[Stop], list[Any]], seconds: float) -> tuple[int, int] | None:
    parent = os.getpid()
    stop = Stop(max(seconds, 0), lambda: os.getppid() != parent)
    ends: tuple[int, ...] = ()
    try:
        ends = reading, writing = os.pipe()
        # Python warns that another thread may hold a lock. Then the child is late, and is ignored.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = os.fork()
    except OSError:
        for end in ends:
            os.close(end)
        return None
    if not child:
        _serve(work, stop, writing)
    os.close(writing)
    return child, reading


def _serve(work: Callable[[Stop], list[Any]], stop: Stop, writing: int) -> NoReturn:
    try:
        os.nice(19)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(int(stop.seconds_left) + 2)  # in case a rule loops and the parent has gone
        with open(writing, "wb") as pipe:
            pipe.write(marshal.dumps(work(stop)))
    finally:
        os._exit(0)
