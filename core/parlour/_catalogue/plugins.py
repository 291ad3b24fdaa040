"""Asking one plugin what it offers."""

import inspect
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

import pluggy

from parlour._base.errors import PluginError
from parlour._base.text import quoted
from parlour._catalogue import hooks
from parlour._contract.game import Game

HOOKS = [name for name in vars(hooks) if name.startswith("parlour_")]


class Offers:
    def __init__(self, plugin: Any, name: str) -> None:
        self._plugin = plugin
        # A manager for each plugin, so that one that raises cannot silence the others.
        self._manager = pluggy.PluginManager("parlour")
        self._manager.add_hookspecs(hooks)
        self._manager.register(plugin, name)
        self._manager.check_pending()

    def through(self, hook: str) -> Iterator[Any]:
        call = getattr(self._manager.hook, hook)
        if hook == "parlour_games" and not call.get_hookimpls():
            yield from _games_defined_in(self._plugin)
        for answer in call():
            if isinstance(answer, str | bytes) or not isinstance(answer, Iterable):
                raise PluginError(f"{hook} must return a list, such as [{quoted(answer)}]")
            yield from answer

    def undecorated(self) -> list[str]:
        """The functions that are named as hooks, and would never be called."""
        named = [hook for hook in HOOKS if callable(getattr(self._plugin, hook, None))]
        return [h for h in named if self._manager.parse_hookimpl_opts(self._plugin, h) is None]


def _games_defined_in(plugin: ModuleType) -> list[type]:
    games = [
        thing
        for thing in dict.fromkeys(filter(inspect.isclass, vars(plugin).values()))
        if issubclass(thing, Game) and f"{thing.__module__}.".startswith(f"{plugin.__name__}.")
    ]
    # One with no id is a helper if another is built on it, and otherwise a mistake to report.
    return [g for g in games if "id" in vars(g) or not any(g in each.__mro__[1:] for each in games)]
