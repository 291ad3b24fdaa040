"""The catalogue of what is installed and what is in the mods folder."""

import sys
from collections.abc import Callable
from functools import cache, lru_cache, partial
from importlib.metadata import EntryPoints, distributions, entry_points
from pathlib import Path
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import listed, say
from parlour._base.text import choices, id_from, quoted
from parlour._catalogue import mods
from parlour._catalogue.ids import DISTRIBUTION, STANDARD, keys_meant, listed_id
from parlour._catalogue.listing import Listing, list_class
from parlour._catalogue.loading import Fault, LoadedGames
from parlour._catalogue.plugin_index import index_beside
from parlour._contract.game import AnyGame


class Catalogue:
    """The `games` and `themes` by name, the `plugins` that loaded, and the `faults` of the rest."""

    def __init__(self, loaded: LoadedGames) -> None:
        self.loaded = loaded
        self.themes, self.plugins, self.faults = loaded.themes, loaded.plugins, loaded.faults
        self.by_key = dict(loaded.games)
        for key, game in loaded.games.items():
            if (name := listed_id(key, loaded.games)) != game.id:
                self.by_key[key] = attrs.evolve(
                    game, id=name, title=say("{game} (standard)", game=game.title)
                )
        self.games = {game.id: game for game in self.by_key.values()}

    def find(self, name: str) -> Listing:
        """The game with that id or title, in any case."""
        wanted = id_from(name)
        if found := self.games.get(name) or self.games.get(wanted):
            return found
        for fault in self.faults:
            if id_from(Path(fault.plugin).name.partition(".")[0]) == wanted:
                raise BadInput("{name} did not load: {message}", name=name, message=fault.message)
        meant = [self.by_key[key] for key in keys_meant(wanted) if key in self.by_key]
        meant += [g for g in self.games.values() if id_from(g.title) == wanted]
        if meant := meant + [
            g for g in self.games.values() if wanted in map(id_from, g.other_names)
        ]:
            return meant[0]
        if failed := listed(dict.fromkeys(Path(fault.plugin).name for fault in self.faults)):
            missing = say("there is no game {name} among those that loaded", name=quoted(name))
            raise BadInput(
                "{missing}, and {failed} did not: {fault}",
                missing=missing,
                failed=failed,
                fault=self.faults[0],
            )
        raise BadInput(
            "there is no game {name}{hint}", name=quoted(name), hint=choices(name, self.games)
        )

    def read_all(self) -> None:
        """Read every file of every library now, so that `faults` has their mistakes too."""
        for game in self.games.values():
            with self.loaded.reporting(game.source):
                game.build()

    def id_of(self, key: str) -> str:
        """The id under which to show what is stored under a key, even if its game has gone."""
        if key in self.by_key:
            return self.by_key[key].id
        name = key.removeprefix(STANDARD)
        return f"{name}-removed" if name in self.games else name


def catalogue() -> Catalogue:
    """Everything on offer now. It is the same object until the mods folder changes."""
    return _with_mods(mods.stamps())


def listing_of(game: str | type[AnyGame] | Listing) -> Listing:
    if isinstance(game, Listing):
        return game
    return catalogue().find(game) if isinstance(game, str) else list_class(game)


def reload_mods() -> None:
    """Run every mod again, saved since or not."""
    _with_mods.cache_clear()
    mods.modules.clear()
    mods.failures.clear()


def load_group(loaded: LoadedGames, group: str) -> None:
    entries = _entry_points().select(group=group)
    ours = {entry.value for own in distributions(name=DISTRIBUTION) for entry in own.entry_points}
    # Built-in files are listed before any others are read, so that their bases are built in too.
    for built_in in (True, False):
        for entry in entries:
            if (entry.value in ours) != built_in or entry.value in loaded.offers:
                continue
            if index := index_beside(entry.value):
                loaded.load_index(entry.value, entry.load, index, built_in)
            else:
                loaded.load(entry.value, entry.load, built_in)
        loaded.list_variants()


def offered_by_shells(hook: str, add: Callable[[Any], None]) -> list[Fault]:
    """Add what the shells and the plugins offer through a hook. Returns why any could not."""
    loaded = catalogue().loaded.copy()
    others, loaded.offers, loaded.faults = loaded.offers, {}, []
    # A group of their own, so that listing the games never imports a toolkit.
    load_group(loaded, "parlour.shells")
    loaded.offers |= others
    for plugin in loaded.offers:
        loaded.each(plugin, hook, add)
    return loaded.faults


@cache
def _entry_points() -> EntryPoints:
    found = entry_points()
    groups = (group for group in found.groups if group.startswith("parlour"))
    return EntryPoints(entry for group in groups for entry in found.select(group=group))


@cache
def _installed() -> LoadedGames:
    load_group(loaded := LoadedGames(), "parlour")
    return loaded


@lru_cache(maxsize=1)
def _with_mods(stamps: tuple[mods.Stamp, ...]) -> Catalogue:
    loaded, others = _installed().copy(), []
    for stamp in sorted(stamps, key=lambda stamp: not stamp.is_code):
        if not mods.is_mod(stamp):
            others.append(stamp)
        elif stamp.is_code:
            loaded.load(stamp.path, partial(mods.run, stamp))
        else:
            loaded.plugins.append(stamp.path)
            loaded.read(Path(stamp.path), stamp.path)
    loaded.list_variants()
    for stamp in others:
        if (why := mods.why_ignored(stamp)) and not _is_used(stamp.path, loaded):
            loaded.faults.append(Fault(stamp.path, why))
    return Catalogue(loaded)


def _is_used(place: str, loaded: LoadedGames) -> bool:
    """Whether a mod or a package has itself read something from there."""
    imported = (getattr(module, "__dict__", {}).get("__file__") for module in sys.modules.values())
    return any(Path(file).is_relative_to(place) for file in [*loaded.files, *imported] if file)
