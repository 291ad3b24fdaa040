"""The catalogue of what is installed and what is in the mods folder."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import attrs

from parlour._base.errors import BadInput, ParlourError, PluginError, locate
from parlour._base.files import mods_folder
from parlour._base.words import nearest, quoted
from parlour._catalogue.listing import Listing, list_class, where_defined
from parlour._catalogue.plugins import offers, run_mod
from parlour._catalogue.variants import Variant, read_variant
from parlour._contract.adviser import Adviser
from parlour._contract.theme import THEMES, Theme

# A mod file, with enough to tell whether it has been saved since.
_Stamp = tuple[str, int, int]


@attrs.frozen
class Fault:
    """Why a plugin, or a part of one, is missing."""

    plugin: str
    message: str

    def __str__(self) -> str:
        return self.message if self.plugin in self.message else f"{self.plugin}: {self.message}"


@attrs.define(eq=False)
class Catalogue:
    games: dict[str, Listing] = attrs.Factory(dict)
    advisers: list[Adviser] = attrs.Factory(list)
    themes: dict[str, Theme] = attrs.Factory(lambda: {theme.name: theme for theme in THEMES})
    plugins: list[str] = attrs.Factory(list)
    faults: list[Fault] = attrs.Factory(list)
    _unlisted: dict[str, Variant] = attrs.Factory(dict)

    def find(self, name: str) -> Listing:
        if name in self.games:
            return self.games[name]
        for fault in self.faults:
            if Path(fault.plugin).stem.lower().replace("_", "-") == name:
                raise BadInput(f"{name} did not load: {fault.message}")
        raise BadInput(f"there is no game {quoted(name)}{nearest(name, self.games)}")

    def copy(self) -> "Catalogue":
        return Catalogue(*(part.copy() for part in attrs.astuple(self, recurse=False)))

    def load(self, name: str, load: Callable[[], Any]) -> None:
        with self._reporting(name):
            found = offers(load(), name)
            self.plugins.append(name)
            for game in found["games"]:
                with self._reporting(name):
                    listing = list_class(game, name)
                    self._claim(listing.id, partial(where_defined, game))
                    self.games[listing.id] = listing
            for path in found["variants"]:
                self.read(Path(path), name)
            for adviser in found["advisers"]:
                if not (isinstance(adviser, Adviser) and hasattr(adviser, "game")):
                    raise PluginError(f"{adviser!r} is not an instance of Adviser with a game")
                self.advisers.append(adviser)
            for theme in found["themes"]:
                if not isinstance(theme, Theme) or theme.name in self.themes:
                    raise PluginError(f"{quoted(theme)} is not a Theme with a name of its own")
                self.themes[theme.name] = theme

    def read(self, path: Path, source: str) -> None:
        with self._reporting(source):
            variant = read_variant(path, source)
            self._claim(variant.id, path.__str__)
            self._unlisted[variant.id] = variant

    def list_variants(self) -> None:
        """List every variant that was read, each after its base."""
        read, self._unlisted = self._unlisted, {}
        for variant in read.values():
            with self._reporting(variant.source):
                chain = [variant]
                while chain[-1].base not in self.games:
                    chain.append(self._base_of(chain, read))
                for link in reversed(chain):
                    if link.id not in self.games:
                        self.games[link.id] = self._listed(link, variant)

    def _base_of(self, chain: list[Variant], read: dict[str, Variant]) -> Variant:
        base, path = chain[-1].base, chain[0].path
        if base not in read:
            hint = nearest(base, {*self.games, *read} - {chain[-1].id})
            raise BadInput(f"{path}: base must be the id of a game, not {quoted(base)}{hint}")
        if any(link.id == base for link in chain):
            circle = " → ".join([*(link.id for link in chain), base])
            raise BadInput(f"{path}: base must lead to a game, not round a cycle: {circle}")
        return read[base]

    def _listed(self, link: Variant, wanted: Variant) -> Listing:
        try:
            return link.listing(self.games[link.base])
        except BadInput:
            if link is wanted:
                raise
            raise BadInput(f"{wanted.path}: its base '{link.id}' did not load") from None

    def _claim(self, name: str, where: Callable[[], str]) -> None:
        if owner := self.games.get(name) or self._unlisted.get(name):
            raise PluginError(f"{where()}: the id '{name}' is taken by {owner.source}")

    @contextmanager
    def _reporting(self, plugin: str) -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            self.faults.append(Fault(plugin, str(error)))
        except (Exception, SystemExit) as error:
            self.faults.append(Fault(plugin, locate(error)))


def catalogue() -> Catalogue:
    """Everything on offer now. It is the same object until a mod file changes."""
    return _with_mods(tuple(sorted(_stamps())))


def reload_mods() -> None:
    _with_mods.cache_clear()
    _mod.cache_clear()


@cache
def _installed() -> Catalogue:
    found = Catalogue()
    # Ids go to whoever asks first, and a newly installed package must not take a shipped game's.
    entries = entry_points(group="parlour")
    # Each look at a name parses its metadata, so look once for each distribution.
    ours = {dist for dist in {entry.dist for entry in entries} if dist and dist.name == "parlour"}
    for entry in sorted(entries, key=lambda entry: entry.dist not in ours):
        found.load(entry.value, entry.load)
    found.list_variants()
    return found


@lru_cache(maxsize=1)
def _with_mods(stamps: tuple[_Stamp, ...]) -> Catalogue:
    found = _installed().copy()
    for stamp in sorted(stamps, key=lambda stamp: not stamp[0].lower().endswith(".py")):
        if stamp[0].lower().endswith(".py"):
            found.load(stamp[0], partial(_mod, stamp))
        else:
            found.plugins.append(stamp[0])
            found.read(Path(stamp[0]), stamp[0])
    found.list_variants()
    return found


@lru_cache(maxsize=256)
def _mod(stamp: _Stamp) -> object:
    return run_mod(Path(stamp[0]))


def _stamps() -> Iterator[_Stamp]:
    try:
        entries = list(os.scandir(mods_folder()))
    except OSError:
        return
    for entry in entries:
        # Editors keep their scratch copies under names that start with a dot.
        if entry.name.lower().endswith((".py", ".toml")) and not entry.name.startswith("."):
            try:
                if entry.is_file():
                    yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size
            except OSError:
                continue  # it went while an editor was saving it
