"""A game as the launcher lists it: a class, a name and the option values that it starts with."""

import inspect
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import attrs

from parlour._base.errors import BadInput, PluginError, blame
from parlour._base.words import listed
from parlour._contract.game import AnyGame, Game
from parlour._contract.options import Option, Value, arguments, options_of, resolved, spell
from parlour._contract.scene import Token

ID = re.compile(r"[^\W_]+(-[^\W_]+)*")


@attrs.frozen
class Listing:
    id: str
    title: str
    blurb: str
    family: str
    game: type[AnyGame]
    values: Mapping[str, Value] = attrs.field(factory=dict, hash=False)
    source: str = ""
    plugin: str = ""  # the name of the one that holds the class, which a variant's source is not

    @property
    def options(self) -> dict[str, Option]:
        return options_of(self.game)

    @property
    def defaults(self) -> dict[str, Value]:
        return {name: self.values.get(name, o.default) for name, o in self.options.items()}

    @property
    def seats(self) -> tuple[int, ...]:
        """Each number of players that the game allows."""
        players = self.options.get("players")
        if players is None:
            return (self.game.players,)
        if players.low is None:
            return tuple(int(choice) for choice in players.choices)
        return tuple(range(players.low, (players.high or players.low + 8) + 1))

    @property
    def players(self) -> str:
        least, most = min(self.seats), max(self.seats)
        return f"{least}–{most} players" if most > least else f"{most} player{'s' * (most > 1)}"

    def build(self, values: Mapping[str, object] | None = None) -> AnyGame:
        """The game with these option values laid over the listing's own."""
        values = {**self.values, **(values or {})}
        if "players" not in self.options:
            wanted = values.pop("players", self.game.players)
            if wanted != self.game.players:
                raise BadInput(f"{self.title} is for {self.players}, not {wanted}")
        with blame(self.id):
            return self.game(**arguments(self.game, values))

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
            sections = [self.blurb, game.rules()]
        if values := resolved(game):
            items = (f"- {o.label}: {spell(values[n])}. {o.help}" for n, o in self.options.items())
            sections += ["# Options in this game", "\n".join(items)]
        return "\n\n".join(filter(None, map(str.strip, sections)))


def title_from(name: str) -> str:
    return name.replace("-", " ").title()


def list_class(game: object, source: str = "") -> Listing:
    """The listing of a game class, once it has been shown to fit the contract."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise PluginError(f"{game!r} is not a subclass of parlour.Game")
    if problem := _declaration_problem(game):
        raise PluginError(f"{where_defined(game)}: {game.__name__} {problem}")
    title = vars(game).get("title") or title_from(game.id)
    listing = Listing(
        game.id, title, game.blurb, game.family, game, game.preset, source, Path(source).name
    )
    try:
        listing.build()
    except BadInput as error:
        raise PluginError(f"{where_defined(game)}: {error}") from None
    return listing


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
        if field.name not in options:
            return f"must declare its field '{field.name}' with parlour.option(), or as a ClassVar"
        if isinstance(getattr(game, field.name, None), bool | int | str) and field.inherited:
            return f"hides the option '{field.name}'; put its new default in preset"
    if not all(isinstance(token, Token) for token in game.tokens):
        return "needs a Token for each of its tokens"
    if not all(isinstance(text, str) for text in (game.title, game.blurb, game.family)):
        return "needs text for its title, blurb and family"
    return ""
