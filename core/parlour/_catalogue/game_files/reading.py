"""Game files: a base with other option values, or a game in words. They never run anything."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from parlour._base.errors import BadInput, ParlourError
from parlour._base.files import TOML_LIMIT, key_from, line_of, parse_toml, read_text
from parlour._base.phrases import joined, looked_up, say
from parlour._base.text import id_from, quoted
from parlour._catalogue.listing import TITLE, LateRecipe, Listing, Recipe, title_from
from parlour._contract.options import Value, read_values

TEXTS = {"base": 100, "title": 80, "blurb": 400, "family": 80}  # with the longest that each may be
OWN_KEYS = (*TEXTS, "other_names", "options")  # any other key is a word of a language
_MOST_NAMES = 20
_IN_OPTIONS = joined("", [say("in [options],"), " "])


class Variant:
    """Given its `heading` by an index, the file is not read until its game is wanted."""

    def __init__(self, path: Path, source: str, heading: dict[str, Any] | None = None) -> None:
        self.path, self.source, self.id = path, source, id_from(path.stem)
        if not self.id:
            raise BadInput("{path}: its name has no letter", path=path)
        self._indexed, self._heading = heading is not None, heading or self._document
        self.base: str | None = self._heading.get("base")

    def listing(self, base: Listing | None, key: str) -> Listing:
        heading = self._heading
        title = heading.get("title") or title_from(self.id)
        recipe: Recipe | LateRecipe
        if self._indexed:
            seats = tuple(heading.get("seats", [1]))
            recipe = LateRecipe(
                lambda: self._recipe(base, title),
                seats,
                heading.get("defaults", {}),
                base is None or base.has_words or seats == (1,),
            )
        else:
            recipe = self._recipe(base, title)
        # A player's own title and blurb stay as they wrote them.
        own, blurb = self.source == str(self.path), heading.get("blurb", "")
        likeness = say("A variant of {game}.", game=base.title) if base else ""
        is_alone = (
            recipe.seats == (1,) if isinstance(recipe, LateRecipe) else recipe.game.players == 1
        )
        usual = "Patience" if is_alone else "Board games" if self._indexed else recipe.game.family  # type: ignore[union-attr]
        family = base.family if base else usual
        return Listing(
            id=self.id,
            key=key,
            title=title if own else looked_up(title, TITLE),
            blurb=(blurb if own else looked_up(blurb)) or likeness,
            family=looked_up(heading.get("family") or family, TITLE),
            other_names=tuple(heading.get("other_names", ())),
            recipe=recipe,
            source=self.source,
            base=base.base if base else "",
            plugin=base.plugin if base else "",
            relative_of=(base.relative_of or base.key) if base else "",
            file_tag=str(heading.get("file_tag", "")),
            files=(self.path, *(base.files if base else ())),
        )

    def mistake(self, message: str, *keys: str) -> BadInput:
        """The error, at the line of the first of the keys that the file has."""
        line = next(filter(None, (line_of(self._text, key) for key in (*keys, "base"))), 1)
        return BadInput("{path}: line {number}: {why}", path=self.path, number=line, why=message)

    def heading(self, listing: Listing) -> dict[str, Any]:
        """All that an index must hold for the file to be listed so without being read."""
        said = {key: self._document.get(key) for key in (*TEXTS, "other_names", "file_tag")}
        said |= {"seats": listing.seats != (1,) and listing.seats, "defaults": listing.defaults}
        return {key: value for key, value in said.items() if value}

    @cached_property
    def _text(self) -> str:
        return read_text(self.path, TOML_LIMIT).replace("\r\n", "\n")

    @property
    def _words(self) -> dict[str, Any]:
        return {key: value for key, value in self._document.items() if key not in OWN_KEYS}

    @cached_property
    def _document(self) -> dict[str, Any]:
        document = self._folded(parse_toml(self._text, self.path))
        for key, longest in TEXTS.items():
            if not isinstance(text := document.get(key, ""), str) or len(text) > longest:
                allowed = say("quoted text of at most {longest} characters", longest=longest)
                raise self.mistake(
                    say(
                        "{key} must be {allowed}, not {text}",
                        key=key,
                        allowed=allowed,
                        text=quoted(text),
                    ),
                    key,
                )
        names = document.get("other_names", [])
        names = document["other_names"] = [names] if isinstance(names, str) else names
        if not isinstance(names, list) or not all(
            isinstance(n, str) and len(n) < 81 for n in names
        ):
            raise self.mistake(
                say("other_names must be a list of short quoted names"), "other_names"
            )
        if len(names) > _MOST_NAMES:
            raise self.mistake(
                say("other_names has at most {most} names", most=_MOST_NAMES), "other_names"
            )
        if not isinstance(document.get("options", {}), dict):
            raise self.mistake(say("options must be a table, headed [options]"), "options")
        return document

    def _folded(self, table: Mapping[str, Any], within: str = "") -> dict[str, Any]:
        seen: dict[str, str] = {}
        for key in table:
            if (first := seen.setdefault(key_from(key), key)) != key:
                same = say(
                    "{first} and {key} are the same key", first=quoted(first), key=quoted(key)
                )
                raise self.mistake(same, within + key_from(key))
        return {folded: table[key] for folded, key in seen.items()}

    def _recipe(self, base: Listing | None, title: str) -> Recipe:
        document, words = self._document, self._words
        if base is None and (not words or "options" in document):
            raise self.mistake(say('base is missing; it is the id of a game, as base = "klondike"'))
        if misplaced := [
            key
            for key in words
            if base and key in base.options and _is_misplaced(key, words[key], base)
        ]:
            raise self.mistake(
                say(
                    "{misplaced} is an option; option values go under [options]",
                    misplaced=misplaced[0],
                ),
                *misplaced,
            )
        recipe = Recipe(base.game, self._values(base), base.words) if base else None
        if recipe and not words:
            return recipe
        from parlour._catalogue.game_files.descriptions import described
        from parlour.kit._language.picture_words import beside

        with self._locating():
            return described(beside(words, self.path.parent), base, recipe, self.id, title)

    def _values(self, base: Listing) -> dict[str, Value]:
        written = dict(self._document.get("options", {}))
        self._folded(written, "options.")
        # `players` may restate the number of a game that has no such option.
        if "players" not in base.options and written.get("players") == base.seats[0]:
            del written["players"]
        values = dict(base.values)
        for key, value in written.items():
            with self._locating(_IN_OPTIONS, f"options.{key_from(key)}"):
                values |= read_values(base.game, [(key, value)])
        with self._locating(_IN_OPTIONS, "options"):
            base.build(values)
        return values

    @contextmanager
    def _locating(self, where: str = "", *keys: str) -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            raise self.mistake(joined("", [where, error]), *getattr(error, "keys", keys)) from None


def _is_misplaced(option: str, value: object, base: Listing) -> bool:
    """Unless it is a table, or a described game's word as well as its option."""
    is_word = option in ("players", "shortest_diagonal", "partners") and hasattr(
        base.game, "_offers"
    )
    return not (isinstance(value, dict) or is_word)
