"""A package's index of what it offers, by which its games are listed without importing it."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from parlour._base.blame import blame
from parlour._base.errors import PluginError
from parlour._base.files import MIB, read_bytes
from parlour._base.phrases import looked_up
from parlour._catalogue.listing import TITLE, LateRecipe, Listing, Recipe, list_class
from parlour._catalogue.plugins import HOOKS, Offers

INDEX = "parlour-index.json"
_OF_PATHS, _OF_DATA = ("parlour_variants", "parlour_figures"), ("parlour_featured",)
_TEXTS = ("id", "title", "blurb", "family", "file_tag")


class IndexedOffers:
    """It answers from the index where it can, and imports the package only for the rest."""

    def __init__(self, name: str, load: Callable[[], Any], index: Path) -> None:
        self._name, self._load, self._folder = name, load, index.parent
        self._index = json.loads(read_bytes(index, MIB))
        self._answers: dict[str, list[Any]] = {}

    @property
    def is_imported(self) -> bool:
        return self._name in sys.modules

    def listings(self) -> Iterator[Listing]:
        for heading in self._index["games"]:
            make, seats = partial(self._recipe, heading["id"]), tuple(heading["seats"])
            yield Listing(
                id=heading["id"],
                title=looked_up(heading["title"], TITLE),
                blurb=looked_up(heading["blurb"]),
                family=looked_up(heading["family"], TITLE),
                other_names=tuple(heading["other_names"]),
                recipe=LateRecipe(make, seats, heading["defaults"]),
                source=self._name,
                key=heading["id"],
                base=heading["id"],
                plugin=self._name,
                file_tag=heading["file_tag"],
            )

    def through(self, hook: str) -> Iterator[Any]:
        said = self._index["hooks"].get(hook, [])
        if said is None and hook not in self._answers:
            self._answers[hook] = list(self._offers.through(hook))
        for each in self._answers.get(hook, said):
            yield self._folder / each if hook in _OF_PATHS else each

    @cached_property
    def _offers(self) -> Offers:
        with blame():
            return Offers(self._load(), self._name)

    def _recipe(self, name: str) -> Recipe:
        for game in self._offers.through("parlour_games"):
            if game.id == name:
                return Recipe(game, game.preset)
        raise PluginError(f"{self._folder / INDEX} names {name}, which the package no longer has")


def index_beside(module: str) -> Path | None:
    """Only a top-level package is looked for, since finding any other would import its parent."""
    spec = find_spec(module) if module.isidentifier() else None
    folders = (spec and spec.submodule_search_locations) or ()
    return next((path for folder in folders if (path := Path(folder, INDEX)).exists()), None)


def plugin_index_of(package: Any) -> str:
    """The text of its index. A hook whose answers are not data is noted with null."""
    offers, folder = Offers(package, package.__name__), Path(package.__file__).parent
    games = [
        {key: getattr(listing, key) for key in (*_TEXTS, "other_names", "seats", "defaults")}
        for listing in map(list_class, offers.through("parlour_games"))
    ]
    hooks: dict[str, Any] = {}
    for hook in HOOKS:
        if hook != "parlour_games" and (answers := list(offers.through(hook))):
            hooks[hook] = answers if hook in _OF_DATA else None
            if hook in _OF_PATHS:
                hooks[hook] = [Path(each).relative_to(folder).as_posix() for each in answers]
    lines = ",\n".join(map(json.dumps, games))
    return f'{{"hooks": {json.dumps(hooks)},\n"games": [\n{lines}\n]}}\n'
