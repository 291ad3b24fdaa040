"""Choosing between the window and the terminal. Each is imported only when it is wanted."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from parlour._base.words import plain
from parlour._sitting import Sitting
from parlour._store.home import Home

if TYPE_CHECKING:
    from parlour_arcade.app import App


def warn(words: str) -> None:
    print(plain(words), file=sys.stderr, flush=True)


@contextmanager
def at_home() -> Iterator[Home]:
    home = Home()
    try:
        yield home
    finally:
        home.close()
        for notice in home.notices():
            warn(notice)


def opened_window(home: Home, begin: "Callable[[App], object]") -> bool:
    from parlour_arcade.launch import NoWindow, open_window

    try:
        open_window(home, begin)
    except NoWindow as error:
        print(plain(f"{error}, so here is the same in the terminal."))
        return False
    return True


def play_in_terminal(home: Home, sitting: Sitting, sentences: bool = False) -> None:
    from parlour_cli.terminal import Terminal

    Terminal(home, sitting, sentences).run()
