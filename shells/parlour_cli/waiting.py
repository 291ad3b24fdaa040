"""Waiting for a search, and never in silence."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import sleep

from parlour.shell import Home

_TICK = 0.01
_UNNOTICED = 1.0  # seconds of waiting that need no word


def wait(home: Home, ready: Callable[[], object], say: Callable[[str], None]) -> None:
    """Ask until it is `ready`, passing on any news, such as that the search is compiling."""
    said = {""}
    while not ready():
        if (news := home.news) not in said:
            said.add(news)
            say(news)
        sleep(_TICK)


@contextmanager
def meanwhile(work: Callable[[], bool], pause: float = _TICK) -> Iterator[None]:
    """Until the block ends or it returns false, do `work` after each pause, in another thread."""
    ended = threading.Event()

    def repeat() -> None:
        while not ended.wait(pause) and work():
            pass

    (thread := threading.Thread(target=repeat, daemon=True)).start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


@contextmanager
def explained(say: Callable[[str], object], words: str) -> Iterator[None]:
    """Say `words` once, if the block takes a while."""
    with meanwhile(lambda: bool(say(words)), _UNNOTICED):
        yield


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], object]]:
    """Yields what to call with the share that is done. Only a terminal shows it."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=(console := Console(stderr=True)), transient=True) as bar:
        console.show_cursor()  # rich hides it, and cannot always restore it after a signal
        task = bar.add_task(label, total=1)
        yield lambda done: bar.update(task, completed=done)
