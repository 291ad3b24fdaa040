"""Gathering what plugins and variant files offer. What fails is noted, and the rest goes on."""

from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from parlour._base.blame import blame
from parlour._base.errors import BadInput, ParlourError, PluginError
from parlour._base.phrases import say
from parlour._base.text import choices, id_from, located, quoted
from parlour._catalogue.game_files.index import files_in
from parlour._catalogue.game_files.reading import Variant
from parlour._catalogue.ids import STANDARD, keys_meant
from parlour._catalogue.listing import Listing, list_class, where_defined
from parlour._catalogue.plugin_index import IndexedOffers
from parlour._catalogue.plugins import Offers
from parlour._contract.adviser import Adviser
from parlour._contract.card_looks import LOOKS, Look
from parlour._contract.interpreter import Interpreter
from parlour._contract.theme import THEMES, Theme


class Fault(NamedTuple):
    """Why a plugin, or a part of one, is missing."""

    plugin: str
    message: str

    def __str__(self) -> str:
        return self.message if self.plugin in self.message else located(self.plugin, self.message)


@attrs.define(eq=False)
class LoadedGames:
    games: dict[str, Listing] = attrs.Factory(dict)  # by key
    _advisers: list[Adviser] = attrs.Factory(list)
    _interpreters: list[Interpreter] = attrs.Factory(list)
    themes: dict[str, Theme] = attrs.Factory(lambda: {theme.name: theme for theme in THEMES})
    looks: list[Look] = attrs.Factory(lambda: list(LOOKS))
    offers: dict[str, Offers | IndexedOffers] = attrs.Factory(dict)
    plugins: list[str] = attrs.Factory(list)
    files: list[Path] = attrs.Factory(list)
    faults: list[Fault] = attrs.Factory(list)
    _unlisted: dict[str, Variant] = attrs.Factory(dict)

    def copy(self) -> "LoadedGames":
        return LoadedGames(*(part.copy() for part in attrs.astuple(self, recurse=False)))

    @property
    def advisers(self) -> list[Adviser]:
        """An indexed package advises on its own games, and so not before it is imported."""
        indexed = (each for each in self._indexed if each.is_imported)
        return [*(a for each in indexed for a in each.through("parlour_advisers")), *self._advisers]

    @property
    def interpreters(self) -> list[Interpreter]:
        indexed = (i for each in self._indexed for i in each.through("parlour_interpreters"))
        return [*indexed, *self._interpreters]

    @property
    def _indexed(self) -> list[IndexedOffers]:
        return [each for each in self.offers.values() if isinstance(each, IndexedOffers)]

    def load_index(self, name: str, load: Callable[[], Any], index: Path, built_in: bool) -> None:
        with self.reporting(name), blame():
            self.offers[name] = offers = IndexedOffers(name, load, index)
            self.plugins.append(name)
            for listing in offers.listings():
                self._list(listing, built_in, index.__str__)
            self._add_files_and_looks(name, built_in)

    def load(self, name: str, load: Callable[[], Any], built_in: bool = False) -> None:
        with self.reporting(name):
            with blame():
                self.offers[name] = offers = Offers(load(), name)
            self.plugins.append(name)
            for hook in offers.undecorated():
                self.faults.append(Fault(name, f"{hook} needs @parlour.hookimpl above it"))
            self.each(name, "parlour_games", partial(self._add_game, name, built_in))
            self.each(name, "parlour_advisers", self._add_adviser)
            self.each(name, "parlour_interpreters", self._add_interpreter)
            self._add_files_and_looks(name, built_in)

    def each(self, plugin: str, hook: str, add: Callable[[Any], object]) -> None:
        with self.reporting(plugin):
            with blame():
                things = list(self.offers[plugin].through(hook))
            for thing in things:
                with self.reporting(plugin), blame():
                    add(thing)

    def read(self, path: Path, source: str, built_in: bool = False) -> None:
        self.files.append(path)
        folder = source != str(path) and path.is_dir()
        for file, heading in (files_in(path) if folder else {path: None}).items():
            with self.reporting(source):
                variant = Variant(file, source, heading)
                self._unlisted[self._claim(variant.id, built_in, file.__str__)] = variant

    def list_variants(self) -> None:
        """List every variant that was read, each after its base."""
        for key, variant in self._unlisted.items():
            with self.reporting(variant.source):
                chain = [key]
                while chain[-1] not in self.games and self._unlisted[chain[-1]].base is not None:
                    chain.append(self._base_of(chain))
                base = None
                for link in reversed(chain):
                    base = self.games[link] = self.games.get(link) or self._listed(
                        link, base, variant
                    )
        self._unlisted = {}

    @contextmanager
    def reporting(self, plugin: str) -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            self.faults.append(Fault(plugin, str(error)))

    def _add_files_and_looks(self, name: str, built_in: bool) -> None:
        self.each(name, "parlour_variants", lambda path: self.read(Path(path), name, built_in))
        self.each(name, "parlour_themes", self._add_theme)
        self.each(name, "parlour_looks", self._add_look)

    def _add_game(self, source: str, built_in: bool, game: Any) -> None:
        self._list(list_class(game, source), built_in, partial(where_defined, game))

    def _list(self, listing: Listing, built_in: bool, where: Callable[[], str]) -> None:
        key = self._claim(listing.id, built_in, where)
        self.games[key] = attrs.evolve(listing, key=key, base=key)

    def _add_adviser(self, adviser: object) -> None:
        if not (isinstance(adviser, Adviser) and isinstance(getattr(adviser, "game", 0), type)):
            raise PluginError(f"{quoted(adviser)} is not an instance of Adviser with a game")
        self._advisers.append(adviser)

    def _add_interpreter(self, each: object) -> None:
        game, name = getattr(each, "game", None), getattr(each, "name", None)
        if not (isinstance(each, Interpreter) and isinstance(game, type) and isinstance(name, str)):
            raise PluginError(f"{quoted(each)} is not an Interpreter with a game and a name")
        self._interpreters.append(each)

    def _add_theme(self, theme: object) -> None:
        if not isinstance(theme, Theme) or theme.name in self.themes:
            raise PluginError(f"{quoted(theme)} is not a Theme with a name of its own")
        self.themes[theme.name] = theme

    def _add_look(self, look: object) -> None:
        if not isinstance(look, Look):
            raise PluginError(f"{quoted(look)} is not a CardFaces, a CardBack or a Felt")
        if any(type(other) is type(look) and other.name == look.name for other in self.looks):
            raise PluginError(
                f"there is already a {type(look).__name__} called {quoted(look.name)}"
            )
        self.looks.append(look)

    def _claim(self, name: str, built_in: bool, where: Callable[[], str]) -> str:
        key = STANDARD + name if built_in else name
        if owner := self.games.get(key) or self._unlisted.get(key):
            raise PluginError(f"{where()}: the id '{name}' is taken by {owner.source}")
        return key

    def _base_of(self, chain: list[str]) -> str:
        written, first = self._unlisted[chain[-1]].base or "", self._unlisted[chain[0]]
        known, name = ChainMap[str, Any](self.games, self._unlisted), id_from(written)
        meant = [key for key in keys_meant(name) if key in known]
        meant = meant or [key for key, game in self.games.items() if id_from(game.title) == name]
        if not meant:
            others = choices(written, (game.id for key, game in known.items() if key != chain[-1]))
            raise first.mistake(
                say(
                    "base must be the id of a game, not {name}{hint}",
                    name=quoted(written),
                    hint=others,
                )
            )
        # A file that takes a built-in game's id may still build on that game.
        base = next((key for key in meant if key != chain[-1]), chain[-1])
        if base in chain:
            circle = " → ".join(known[key].id for key in (*chain, base))
            raise first.mistake(
                say("base must lead to a game, not round a cycle: {circle}", circle=circle)
            )
        return base

    def _listed(self, key: str, base: Listing | None, wanted: Variant) -> Listing:
        link = self._unlisted[key]
        try:
            return link.listing(base, key)
        except BadInput:
            if link is wanted:
                raise
            raise wanted.mistake(say("its base '{name}' did not load", name=link.id)) from None
