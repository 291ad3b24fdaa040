"""Finding plugins, and the catalogue of what they offer."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import entry_points
from types import ModuleType
from typing import Any

import attrs
import pluggy

from parlour import _hooks
from parlour._errors import BadInput, ParlourError, PluginError, locate
from parlour._game import Game
from parlour._listing import Listing, list_class, where_defined
from parlour._words import nearest, quoted


@attrs.frozen
class Fault:
    """Why a plugin, or a part of one, is missing."""

    plugin: str
    message: str


@attrs.define
class Catalogue:
    games: dict[str, Listing] = attrs.Factory(dict)
    plugins: list[str] = attrs.Factory(list)
    faults: list[Fault] = attrs.Factory(list)

    def find(self, name: str) -> Listing:
        if name not in self.games:
            raise BadInput(f"there is no game {quoted(name)}{nearest(name, self.games)}")
        return self.games[name]

    @contextmanager
    def reporting(self, plugin: str) -> Iterator[None]:
        """Note a failure against the plugin, and carry on."""
        try:
            yield
        except ParlourError as error:
            self.faults.append(Fault(plugin, str(error)))
        except (Exception, SystemExit) as error:
            self.faults.append(Fault(plugin, locate(error)))

    def add(self, listing: Listing, where: Callable[[], str]) -> None:
        if owner := self.games.get(listing.id):
            raise PluginError(f"{where()}: the id '{listing.id}' is taken by {owner.source}")
        self.games[listing.id] = listing

    def load(self, name: str, load: Callable[[], Any]) -> None:
        with self.reporting(name):
            plugin = load()
            # A manager for each plugin, so that one that raises cannot silence the others.
            manager = pluggy.PluginManager("parlour")
            manager.add_hookspecs(_hooks)
            manager.register(plugin, name)
            manager.check_pending()
            offers = manager.hook.parlour_games() or [_games_defined_in(plugin)]
            self.plugins.append(name)
            for game in (game for offer in offers for game in offer):
                with self.reporting(name):
                    self.add(list_class(game, name), lambda: where_defined(game))  # noqa: B023


def _games_defined_in(plugin: ModuleType) -> list[type]:
    def is_own(game: type) -> bool:
        return f"{game.__module__}.".startswith(f"{plugin.__name__}.")

    classes = dict.fromkeys(filter(inspect.isclass, vars(plugin).values()))
    return [c for c in classes if issubclass(c, Game) and "id" in vars(c) and is_own(c)]


@cache
def catalogue() -> Catalogue:
    found = Catalogue()
    for entry in sorted(entry_points(group="parlour"), key=lambda entry: entry.value):
        found.load(entry.value, entry.load)
    return found
