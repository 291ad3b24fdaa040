"""A game as the launcher lists it: a class, a name and the option values that it starts with."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from parlour._base.blame import blame
from parlour._base.errors import BadInput, PluginError
from parlour._base.files import mods_folder
from parlour._base.phrases import altered, counted, joined, listed, looked_up, say
from parlour._base.text import itemised, page_of, quoted, section, stopped
from parlour._contract import checked
from parlour._contract.game import AnyGame, Game
from parlour._contract.options import Option, Value, arguments, options_of, read_values, resolved
from parlour._contract.piece_looks import Token

TITLE = "title"  # the sense in which the names of games and families are translated
ID = re.compile(r"[^\W_]+(-[^\W_]+)*")


class Recipe(NamedTuple):
    """A class and its option values. A class that was made from `words` can be made again."""

    game: type[AnyGame]
    values: Mapping[str, Value]
    words: Mapping[str, Any] | None = None


class LateRecipe:
    """One that is worked out when it is first needed. A listing needs only these facts."""

    def __init__(
        self,
        make: Callable[[], Recipe],
        seats: tuple[int, ...],
        defaults: dict[str, Value],
        has_words: bool = True,
    ) -> None:
        self._make, self.seats, self.defaults, self.has_words = make, seats, defaults, has_words

    @cached_property
    def made(self) -> Recipe:
        return self._make()


@attrs.frozen(kw_only=True)
class Listing:
    """A game as it is listed. `source` is the plugin or file that offers it."""

    id: str
    title: str
    blurb: str
    family: str
    other_names: tuple[str, ...] = ()
    recipe: Recipe | LateRecipe = attrs.field(hash=False)
    source: str
    key: str  # what its saves and results are kept under, which lasts when its id gives way
    base: str  # the key of the Python game beneath any variants
    plugin: str  # the name of the one that holds the class, which a variant's source is not
    relative_of: str = ""  # the key of the game at the root of its bases
    file_tag: str = ""  # what the files of its notation call it, if not by a name
    files: tuple[Path, ...] = attrs.field(default=(), eq=False)  # a variant's own, then its bases'

    @property
    def game(self) -> type[AnyGame]:
        return self._made.game

    @property
    def values(self) -> Mapping[str, Value]:
        return self._made.values

    @property
    def words(self) -> Mapping[str, Any] | None:
        """Its whole description, if a file's words make it."""
        return self._made.words

    @property
    def _made(self) -> Recipe:
        return self.recipe.made if isinstance(self.recipe, LateRecipe) else self.recipe

    @property
    def is_variant(self) -> bool:
        return self.key != self.base

    @property
    def has_words(self) -> bool:
        """Whether a description can change its rules."""
        if isinstance(self.recipe, LateRecipe):
            return self.recipe.has_words
        describers = [cls for cls in self.game.__mro__ if "in_words" in vars(cls)]
        return len(describers) > (self.seats == (1,))  # `Patience`'s own says nothing

    @property
    def is_mod(self) -> bool:
        """Whether it is from the player's mods folder."""
        return self.source.startswith(str(mods_folder()))

    @property
    def own_file(self) -> Path | None:
        """The player's file that it came from, if it is a variant of theirs."""
        path = Path(self.source)
        return path if path.parent == mods_folder() and path.suffix.lower() == ".toml" else None

    @property
    def options(self) -> dict[str, Option]:
        bare = isinstance(self.recipe, LateRecipe) and not self.recipe.defaults
        return {} if bare else options_of(self.game)

    @property
    def defaults(self) -> dict[str, Value]:
        if isinstance(self.recipe, LateRecipe):
            return dict(self.recipe.defaults)
        return {name: self.values.get(name, o.default) for name, o in self.options.items()}

    @property
    def seats(self) -> tuple[int, ...]:
        """Each number of players that the game allows."""
        if isinstance(self.recipe, LateRecipe):
            return self.recipe.seats
        players = self.options.get("players")
        if players is None:
            fixed = self.game.players
            return (fixed if isinstance(fixed, int) else self.build().players,)
        if players.low is None:
            return tuple(int(choice) for choice in players.choices)
        most = min(players.high or players.low + 8, checked.MOST_PLAYERS)
        return tuple(range(max(players.low, 1), most + 1))

    @property
    def players(self) -> str:
        least, most = min(seats := self.seats), max(seats)
        if least < most:
            return say("{least}–{most} players", least=least, most=most)
        return counted(most, "{count} player", "{count} players")

    def read(self, written: Iterable[tuple[str, object]]) -> dict[str, Value]:
        """Option values from names and values as people write them."""
        return read_values(self.game, written)

    def build(self, values: Mapping[str, object] | None = None) -> AnyGame:
        """The game with these option values laid over the listing's own."""
        values = {**self.values, **(values or {})}
        wanted = None if "players" in self.options else values.pop("players", None)
        with blame(self.id):
            game = _shared(self.game, **arguments(self.game, values))
            if wanted not in (checked.players(game), None):
                raise BadInput(
                    "{title} is for {players}, not {wanted}",
                    title=self.title,
                    players=self.players,
                    wanted=quoted(wanted),
                )
        return game

    def chosen(self, game: AnyGame) -> dict[str, Value]:
        """The fewest option values that make this listing into that game."""
        chosen = resolved(game)
        for name in list(chosen):
            fewer = {other: value for other, value in chosen.items() if other != name}
            with suppress(BadInput):
                if self.build(fewer) == game:
                    chosen = fewer
        return chosen

    def rules_page(self, game: AnyGame) -> str:
        """The rules, then each option with the value that it has in this game."""
        with blame(self.id):
            names = listed(self.other_names, "or")
            aliases = say("It is also called {names}.", names=names) if names else ""
            sections = [joined(" ", [self.blurb, aliases]), page_of(checked.rules(game))]
        if values := resolved(game):
            stated = [
                joined(
                    " ", [stopped(say("{label}: {value}", label=o.label, value=o.shown(v))), o.help]
                )
                for o, v in zip(self.options.values(), values.values(), strict=True)
            ]
            sections.append(section(say("Options in this game"), itemised(stated)))
        return joined("\n\n", (altered(str.strip, each) for each in sections))


@lru_cache(maxsize=64, typed=True)
def _shared(game: type[AnyGame], /, **options: object) -> AnyGame:
    """Games are frozen, so one serves every deal, and works out its piles and layout only once.

    A mod that is run again has new classes, and so new games.
    """
    return game(**options)


def title_from(name: str) -> str:
    return name.replace("-", " ").title()


def list_class(game: object, source: str = "") -> Listing:
    """The listing of a game class, once it has been shown to fit the contract."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise PluginError(f"{game!r} is not a subclass of parlour.Game")
    if problem := _declaration_problem(game):
        raise PluginError(f"{where_defined(game)}: {game.__name__} {problem}")
    listing = Listing(
        id=game.id,
        title=looked_up(vars(game).get("title") or title_from(game.id), TITLE),
        blurb=looked_up(game.blurb),
        family=looked_up(game.family, TITLE),
        other_names=_other_names(game),
        recipe=Recipe(game, game.preset),
        source=source,
        key=game.id,
        base=game.id,
        plugin=Path(source).name,
        file_tag=str(vars(game).get("file_tag", "")),
    )
    try:
        listing.build()
    except BadInput as error:
        raise PluginError(f"{where_defined(game)}: {error}") from None
    return listing


def _other_names(game: type) -> tuple[str, ...]:
    names = vars(game).get("other_names")
    return names if isinstance(names, tuple) and all(isinstance(n, str) for n in names) else ()


def where_defined(game: type) -> str:
    try:
        return f"{inspect.getfile(game)}, line {inspect.getsourcelines(game)[1]}"
    except (OSError, TypeError):
        return game.__module__


def _declaration_problem(game: type[AnyGame]) -> str:
    for field in attrs.fields(game):
        if field.name in ("id", "title", "blurb", "family", "tokens", "preset"):
            return f"must set its {field.name} with no annotation, which would make it an option"
    name = vars(game).get("id")
    if not (isinstance(name, str) and ID.fullmatch(name) and name == name.lower()):
        return 'needs an id of its own, in lower case with hyphens, such as id = "my-game"'
    if inspect.isabstract(game):
        return f"must define {listed(sorted(game.__abstractmethods__))}"
    if any(isinstance(value, type(attrs.field())) for value in vars(game).values()):
        return "declares an option, so it needs @attrs.frozen above it"
    options = options_of(game)
    for field in attrs.fields(game):
        if field.name in ("deal", "board"):
            return f"cannot call an option '{field.name}', which is an argument of parlour.start"
        if field.init and field.name not in options:
            return f"must declare its field '{field.name}' with parlour.option(), or as a ClassVar"
        if isinstance(getattr(game, field.name, None), bool | int | str) and field.inherited:
            return f"hides the option '{field.name}'; put its new default in preset"
    if not (isinstance(game.tokens, Sequence) and all(isinstance(t, Token) for t in game.tokens)):
        return "needs a tuple of Tokens for its tokens"
    if not isinstance(game.preset, Mapping):
        return "needs a dict of option values for its preset"
    if "players" in options and not all(type(n) is int for n in options["players"].choices):
        return "needs whole numbers for its choices of players"
    if not all(isinstance(text, str) for text in (game.title, game.blurb, game.family)):
        return "needs text for its title, blurb and family"
    return ""
