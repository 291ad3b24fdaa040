"""A game in a file anywhere, and how its Python reaches a process that lacks the file."""

import os
import sys
import threading
import zlib
from functools import cache, partial
from pathlib import Path
from types import ModuleType

import attrs

from parlour._base.errors import BadInput, PluginError
from parlour._base.files import MIB, read_text
from parlour._base.phrases import listed
from parlour._base.text import id_from
from parlour._catalogue.game_files.reading import Variant
from parlour._catalogue.listing import Listing
from parlour._catalogue.loading import LoadedGames
from parlour._catalogue.registry import catalogue, listing_of
from parlour._play.line import Line, open_line
from parlour._play.record import Record, replay
from parlour._search.advisers import unlisted

SETTING_UP = threading.RLock()  # an executor's threads would each load the games and run the mods


@attrs.frozen
class Code:
    """A mod's text. A record carries a patience's words, but never any Python."""

    path: str
    text: str


def find_game(game: str | os.PathLike[str] | Listing) -> Listing:
    """The listed game with that id, or the game in a `.toml` or `.py` file anywhere."""
    if not isinstance(game, str | os.PathLike):
        return listing_of(game)
    path = Path(game)
    if path.suffix.lower() == ".toml":
        return _variant(path)
    if path.suffix.lower() == ".py":
        return _only_game(Code(str(path.absolute()), read_text(path, MIB)))
    if isinstance(game, str):
        return listing_of(game)
    raise BadInput(f"{path}: the name of a game's file ends in .toml or .py")


def code_of(listing: Listing) -> Code | None:
    """The mod that holds the game's class, unless a package does."""
    base = catalogue().by_key.get(listing.base) if listing.is_variant else None
    source = listing.source if _is_python(listing.source) or not base else base.source
    return Code(source, read_text(Path(source), MIB)) if _is_python(source) else None


def line_for(record: Record, code: Code | None) -> Line:
    """The start of a record's game, with the rules from `code` if they are not installed here."""
    here = catalogue().by_key.get(record.base)
    if code is None or (here and here.source == code.path):
        return replay(record)
    listing = _loaded(code).games[record.base]
    if record.description is not None:
        from parlour._catalogue.game_files.descriptions import recipe_of

        recipe = recipe_of(record.description, listing, record.game, record.title)
        listing = attrs.evolve(listing, recipe=recipe)
    return open_line(listing, record.options, record.deal, record.board)


def _is_python(source: str) -> bool:
    return source.lower().endswith(".py") and os.path.isabs(source)


def _variant(path: Path) -> Listing:
    variant = Variant(path, str(path))
    try:
        base = None if variant.base is None else catalogue().find(variant.base)
    except BadInput as error:
        raise variant.mistake(f"base must be the id of a game, and {error}") from None
    # A key that no listed game has, since a file elsewhere may bear the name of any.
    return variant.listing(base, f"file:{variant.id}")


def _only_game(code: Code) -> Listing:
    games = _loaded(code).games
    solo = [game for game in games.values() if 1 in game.seats] or list(games.values())
    if not solo:
        raise BadInput(f"{code.path}: it defines no game")
    if found := solo[0] if len(solo) == 1 else games.get(id_from(Path(code.path).stem)):
        return found
    names = listed(game.id for game in solo)
    raise BadInput(f"{code.path}: it defines {names}; name the file after the one that you mean")


@cache
def _loaded(code: Code) -> LoadedGames:
    loaded = LoadedGames()
    loaded.load(code.path, partial(_run, code))
    if loaded.faults and not loaded.games:
        raise PluginError(str(loaded.faults[0]))
    unlisted.extend(loaded.advisers)
    return loaded


def _run(code: Code) -> ModuleType:
    name = f"parlour_file_{zlib.crc32(ascii(code).encode()):08x}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = code.path
    exec(compile(code.text, code.path, "exec"), vars(module))
    return module
