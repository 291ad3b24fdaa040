"""A game as plain data: all that is needed to play it again."""

from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import looked_up, say
from parlour._base.text import quoted
from parlour._catalogue.ids import DISTRIBUTION, STANDARD
from parlour._catalogue.listing import TITLE, Listing
from parlour._catalogue.registry import catalogue
from parlour._contract.options import Value, resolved
from parlour._contract.rng import read_deal
from parlour._play.clocks import Clocks
from parlour._play.endings import Ending
from parlour._play.line import Line, open_line
from parlour._play.seats import Seat


@attrs.frozen
class Bookmark:
    name: str
    moves: tuple[str, ...]  # from the start, since play may go another way after an undo


@attrs.frozen
class Comment:
    after: int  # so many moves
    text: str


@attrs.frozen(kw_only=True)
class Record:
    """A whole game as plain data, with the keys of an export and every seat's secrets."""

    game: str
    title: str
    base: str  # the key of the Python game beneath any variants
    plugin: str = ""  # to name if that game is missing; "parlour" if `game` is built in
    options: dict[str, Value]
    deal: str | None  # text, because the numbers outgrow 64 bits
    board: str | None
    seats: tuple[Seat, ...] = ()
    moves: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    seconds: float = 0.0
    hints: bool = False
    undos: bool = False
    description: dict[str, Any] | None = None  # of a game in words, whose file may change
    ending: Ending | None = None
    clocks: Clocks | None = None
    seed: str | None = None  # of the dice that have been rolled in a game from a board
    comments: tuple[Comment, ...] = ()

    @property
    def key(self) -> str:
        """The key of the game's listing."""
        return STANDARD + self.game if self.plugin == DISTRIBUTION else self.game


def record_of(line: Line) -> Record:
    listing = line.listing
    return Record(
        game=listing.key.removeprefix(STANDARD),
        title=listing.title,
        base=listing.base,
        plugin=DISTRIBUTION if listing.key.startswith(STANDARD) else listing.plugin,
        options=resolved(line.game),
        description=None if listing.words is None else dict(listing.words),
        deal=None if line.deal is None else str(line.deal),
        board=line.board,
        moves=tuple(line.moves),
        undone=tuple(line.whole[line.cursor :]),
        ending=line.ending,
        seed=str(line.seed) if line.seed and line.rolled else None,
    )


def cut_at(record: Record, turn: int) -> Record:
    """The game as it stood after that many moves, undone ones included."""
    return attrs.evolve(record, moves=(record.moves + record.undone)[:turn], undone=(), ending=None)


def listing_for(record: Record) -> Listing:
    """The record's game, or the Python game beneath it if its variant has gone or changed."""
    games = catalogue().by_key
    if record.base.startswith(STANDARD) and record.base not in games:
        raise BadInput("it needs a newer Parlour for the game {game}", game=quoted(record.game))
    if record.base not in games and (record.base or record.description is None):
        plugin = (
            say("the plugin {plugin}", plugin=quoted(record.plugin))
            if record.plugin
            else say("a plugin")
        )
        raise BadInput(
            "it needs {plugin} for the game {base}, which is missing",
            plugin=plugin,
            base=quoted(record.base),
        )
    base, listing = games.get(record.base), games.get(record.key)
    if listing and listing.base == record.base and listing.words == record.description:
        return listing
    if base and record.description is None:
        return attrs.evolve(base, id=record.game, key=record.key, title=record.title)
    from parlour._catalogue.game_files.descriptions import recipe_of

    recipe = recipe_of(record.description or {}, base, record.game, record.title)
    return Listing(
        id=record.game,
        key=record.key,
        title=record.title,
        blurb="",
        family=looked_up(recipe.game.family, TITLE),
        recipe=recipe,
        source="",
        base=record.base,
        plugin=record.plugin,
    )


def replay(record: Record) -> Line:
    """The recorded game, undone moves and all, under the rules that are installed now."""
    line = open_line(listing_for(record), record.options, record.deal, record.board)
    fresh, line.seed = line.seed, read_deal(record.seed) if record.seed else None
    line.play_all(record.moves + record.undone).seek(len(record.moves))
    line.rolled |= record.seed is not None
    if not line.rolled and not any(mark.moves for mark in record.bookmarks):
        line.seed = fresh
    if record.ending:
        line.end(record.ending)
    return line
