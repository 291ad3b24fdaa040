"""From a file's words to a game that can be listed. Importing this loads the languages."""

from collections.abc import Mapping
from typing import Any

from parlour._base.blame import blame
from parlour._base.files import key_from
from parlour._base.phrases import say
from parlour._base.text import nearest, quoted
from parlour._catalogue.game_files.patiences import game_of, python_beneath, words_of
from parlour._catalogue.listing import Listing, Recipe
from parlour.kit._language.description import Description, Flaw
from parlour.kit._patience_language.description import PatienceDescription
from parlour.kit.described import Described

LANGUAGES: tuple[type[Description], ...] = (PatienceDescription,)


def language_of(written: Mapping[str, Any]) -> type[Description]:
    """The one that knows most of a file's keys."""
    keys = {key_from(key).partition(".")[0] for key in written}
    return max(LANGUAGES, key=lambda each: len(keys & {k.partition(".")[0] for k in each.words}))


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
    language = type(inherited) if inherited is not None else language_of(written)
    return recipe_of(language(written, inherited), base, name, title)


def recipe_of(words: Mapping[str, Any], base: Listing | None, name: str, title: str) -> Recipe:
    beneath = python_beneath(base.game) if base else Described
    words = words if isinstance(words, Description) else language_of(words)(words)
    with blame(name):
        return Recipe(game_of(words, beneath, name, title), {}, dict(words))
