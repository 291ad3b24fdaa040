"""A variant that is being made in a form: its options, its words, and the game that they make."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import attrs

from parlour._base.errors import BadInput, ParlourError
from parlour._base.phrases import say
from parlour._catalogue.game_files.descriptions import recipe_of, words_of
from parlour._catalogue.game_files.saving import save_variant
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._contract.game import AnyGame
from parlour._contract.options import Value
from parlour._contract.scene import Scene
from parlour._play.line import Line
from parlour._session import Session, start
from parlour.kit._language.description import Description, Flaw
from parlour.kit._language.form import Field, field_of, in_form_words
from parlour.kit._language.typed_values import read_typed


class Draft:
    """A variant being made. `game` is what `listing` builds, or None, and `problem` says why."""

    listing: Listing
    game: AnyGame | None
    problem: str

    def __init__(self, start: Listing) -> None:
        self._start = start
        self._base = Description({})  # which has no words
        self._words, self._edits = self._base, dict[str, Any]()
        self.choose(start.defaults)

    def choose(self, values: Mapping[str, Value]) -> None:
        """Set the options. Each takes back any word that it bears on."""
        self._values, before = dict(values), self._base
        with suppress(ParlourError):
            found = words_of(self._start.build(values))
            self._base = Description({}) if found is None else found
        base = self._base
        self._edits = {
            k: v for k, v in self._edits.items() if k in self._words.words and before[k] == base[k]
        }
        self._make()

    def sections(self) -> dict[str, list[Field]]:
        """The words that now make a difference, under their headings."""
        words, sections = self._words, dict[str, list[Field]]()
        for key in filter(set(words.applying()).__contains__, words.labels):
            field = field_of(key, words, self._base, key in self._faulty)
            sections.setdefault(words.labels[key][0], []).append(field)
        return sections

    def words(self) -> dict[str, bool]:
        """Every word's key, and whether it now makes a difference."""
        applying = set(self._words.applying())
        return {key: key in applying for key in self._words.words}

    def step(self, key: str, step: int) -> None:
        """Go to the next value, or with -1 go back."""
        self._set(key, self._words.next_value(key, step))

    def type(self, key: str, text: str) -> None:
        """Set a word to a choice or to what was typed, or raise `BadInput` and change nothing."""
        self._set(key, read_typed(self._words.words[key].kind, text))

    def layout(self) -> Scene | None:
        """A board game's start, whose `tools` can be put on it. Other games have none."""
        from parlour.kit._boards.table.setting_out import start_of

        with suppress(ParlourError):
            return start_of(self._words)
        return None

    def set_out(self, place: str, tool: str) -> None:
        """Put one of the layout's tools on a place, or clear the place if that is there already."""
        from parlour.kit._boards.table.setting_out import with_piece

        self._edits |= with_piece(self._words, place, tool)
        self._make()

    def restore(self, key: str | None = None) -> None:
        """Put one word back as it was, or all of them."""
        self._edits = {other: v for other, v in self._edits.items() if key not in (other, None)}
        self._make()

    def deal(self) -> Session:
        values = {} if self._changes else self._values
        return start(self.listing, deal=None, board=None, **values)

    def save(self, title: str) -> str:
        """Write the shortest file that makes this game, and give its id."""
        if self.problem:
            raise BadInput(self.problem)
        words = self._changes
        return save_variant(title, self._start, self._values, catalogue().games, words=words)

    def _set(self, key: str, value: Any) -> None:
        self._edits |= self._words.edits_for(key, value, self._base)
        self._make()

    def _make(self) -> None:
        self.listing, self.game, self.problem = self._start, None, ""
        self._changes: dict[str, Any] = {}
        self._faulty: tuple[str, ...] = ()
        try:
            self._words = self._base.edited(self._edits)
            game = self._start.build(self._values)
            shown = self._words.applying()
            # An edit that has been hidden is remembered, but has no effect.
            edits = {k: v for k, v in self._edits.items() if k in shown and v != self._base[k]}
            self.game = self._changed(edits, shown) if edits else game
        except ParlourError as error:
            self.problem = (
                in_form_words(str(error), self._words) if isinstance(error, Flaw) else str(error)
            )
            self._faulty = error.keys[:2] if isinstance(error, Flaw) else ()

    def _changed(self, edits: dict[str, Any], shown: list[str]) -> AnyGame:
        try:
            return self._build(edits)
        except Flaw:
            # Words of the base that are now hidden must not stand in the way.
            idle = {key: self._base.words[key].default for key in self._base if key not in shown}
            game = self._build(edits | idle)
        for key in list(idle):
            with suppress(Flaw):
                game = self._build(edits | {k: v for k, v in idle.items() if k != key})
                del idle[key]
        return game

    def _build(self, edits: dict[str, Any]) -> AnyGame:
        changes, first = self._words.as_changes(edits), self._start
        recipe = recipe_of(type(self._base)(changes, self._base), first, first.id, first.title)
        blurb = say("A variant of {game}.", game=first.title)
        listing = attrs.evolve(first, recipe=recipe, blurb=blurb, other_names=())
        line = Line(listing, listing.build(), deal=1)
        line.position.scene(0)  # a game that cannot be drawn must not be saved
        self.listing = listing
        self._changes = {key: changes[key] for key in self._words.words if key in changes}
        return line.game
