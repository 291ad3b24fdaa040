"""From a file's words to a game that can be listed. Each language is loaded when it is needed."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any, Protocol, cast

from parlour._base.blame import blame
from parlour._base.files import key_from
from parlour._base.phrases import say
from parlour._base.text import nearest, quoted
from parlour._catalogue.listing import Listing, Recipe
from parlour._contract.game import AnyGame
from parlour.kit._language.description import Description, Flaw
from parlour.kit.described_boards import DescribedBoard
from parlour.kit.described_tricks import DescribedTricks

_OF_BOARDS = {"board", "pieces", "kinds", "setup", "captures", "placing", "sowing", "race", "ends"}
_OF_TRICKS = {
    "pack",
    "trumps",
    "bidding",
    "passing",
    "play",
    "points",
    "kitty",
    "match",
    "partners",
    "players",
}


class FileLanguage(Protocol):
    """What each module named in `languages` has."""

    WORDS: type[Description]
    PLAIN: type[AnyGame]  # the class that has no Python of its own

    def words_of(self, game: AnyGame) -> Description | None:
        """A game's description, unless it has rules in Python that the words would leave out."""

    def python_beneath(self, game: type[AnyGame]) -> type[AnyGame]:
        """The written class that a description is laid over."""

    def game_of(
        self, words: Description, beneath: type[AnyGame], name: str, title: str
    ) -> type[AnyGame]:
        """The class, once it has been shown to work."""

    def trimmed(self, words: Description) -> Description:
        """The same game, without what it has inherited and does not use."""

    def check_file(self, words: Description) -> None:
        """Refuse what only somebody who wrote these words, and not a saved game, can have meant."""


def languages() -> list[FileLanguage]:
    return [_language(name) for name in ("patiences", "boards", "tricks")]


def language_for(game: type[AnyGame]) -> FileLanguage:
    if issubclass(game, DescribedTricks):
        return _language("tricks")
    return _language("boards" if issubclass(game, DescribedBoard) else "patiences")


def words_of(game: AnyGame) -> Description | None:
    return language_for(type(game)).words_of(game)


def has_python(game: type[AnyGame]) -> bool:
    language = language_for(game)
    return language.python_beneath(game) is not language.PLAIN


def _language_of(keys: Iterable[str]) -> FileLanguage:
    tables = {key_from(key).partition(".")[0] for key in keys}
    if "tableau" in tables or not tables & (_OF_BOARDS | _OF_TRICKS):
        return _language("patiences")
    return _language("boards" if tables & _OF_BOARDS else "tricks")


def described(
    written: Mapping[str, Any], base: Listing | None, recipe: Recipe | None, name: str, title: str
) -> Recipe:
    """The words laid over those of the base, which is played by that recipe."""
    inherited = words_of(base.build(recipe.values)) if base and recipe else None
    if base and inherited is None:
        key = next(iter(written))
        hint = nearest(key, ("base", "title", "blurb", "family", "other_names", "options"))
        allowed = say(
            "{base} has its rules in Python, so only [options] can change them", base=base.title
        )
        raise Flaw(
            "there is no key {key}{hint}; {allowed}",
            key,
            key=quoted(key),
            hint=hint,
            allowed=allowed,
        )
    language = language_for(base.game) if base else _language_of(written)
    language.check_file(words := language.WORDS(written, inherited))
    return recipe_of(words, base, name, title)


def recipe_of(words: Mapping[str, Any], base: Listing | None, name: str, title: str) -> Recipe:
    language = language_for(base.game) if base else _language_of(words)
    beneath = language.python_beneath(base.game) if base else language.PLAIN
    words = words if isinstance(words, Description) else language.WORDS(words)
    with blame(name):
        return Recipe(language.game_of(words, beneath, name, title), {}, dict(words))


def _language(name: str) -> FileLanguage:
    return cast(FileLanguage, import_module(f"{__package__}.{name}"))
