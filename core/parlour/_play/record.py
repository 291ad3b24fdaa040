"""A game as plain data: all that is needed to play it again."""

import attrs

from parlour._base.errors import BadInput
from parlour._base.words import quoted
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._contract.options import Value, resolved
from parlour._play.seats import Seat
from parlour._session import Session, start_listed


@attrs.frozen
class Bookmark:
    name: str
    moves: tuple[str, ...]  # from the start, since play may go another way after an undo


@attrs.frozen(kw_only=True)
class Record:
    game: str
    title: str
    base: str  # the Python game beneath any variants
    plugin: str = ""  # to name if that game is missing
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


def record_of(session: Session) -> Record:
    return Record(
        plugin=session._listing.plugin,
        game=session._listing.id,
        title=session._listing.title,
        base=session.game.id,
        options=resolved(session.game),
        deal=None if session._deal is None else str(session._deal),
        board=session._board,
        moves=tuple(session.moves),
        undone=tuple(session._line[session._cursor :]),
    )


def listing_for(record: Record) -> Listing:
    """The record's game, or the Python game beneath it if its variant has gone or changed."""
    games = catalogue().games
    if record.base not in games:
        plugin = f"the plugin {quoted(record.plugin)}" if record.plugin else "a plugin"
        raise BadInput(f"it needs {plugin} for the game {quoted(record.base)}, which is missing")
    listing = games.get(record.game)
    if listing is None or listing.game is not games[record.base].game:
        return attrs.evolve(games[record.base], id=record.game, title=record.title)
    return listing


def replay(record: Record) -> Session:
    """The recorded game, undone moves and all, under the rules that are installed now."""
    listing = listing_for(record)
    session = start_listed(listing, record.options, record.deal, record.board)
    session._play_all(record.moves + record.undone)
    session._seek(len(record.moves))
    return session
