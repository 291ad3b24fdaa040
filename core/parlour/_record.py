"""A game as plain data: all that is needed to play it again."""

import attrs

from parlour._errors import BadInput, IllegalMove
from parlour._options import Value, resolved
from parlour._registry import catalogue
from parlour._seats import Seat
from parlour._session import Session, start_listed


@attrs.frozen(kw_only=True)
class Record:
    game: str
    title: str
    base: str  # the Python game beneath any variants
    options: dict[str, Value]
    deal: str | None  # text, because the numbers outgrow 64 bits
    board: str | None
    seats: tuple[Seat, ...] = ()
    moves: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()


def record_of(session: Session) -> Record:
    return Record(
        game=session._listing.id,
        title=session._listing.title,
        base=session.game.id,
        options=resolved(session.game),
        deal=None if session._deal is None else str(session._deal),
        board=session._board,
        moves=tuple(session.moves),
        undone=tuple(session._line[session._cursor :]),
    )


def replay(record: Record) -> Session:
    """The recorded game, undone moves and all, under the rules that are installed now."""
    games = catalogue().games
    if record.base not in games:
        raise BadInput(f"it needs the plugin for the game '{record.base}', which is not installed")
    listing = games.get(record.game)
    if listing is None or listing.game is not games[record.base].game:
        listing = attrs.evolve(games[record.base], id=record.game, title=record.title)
    session = start_listed(listing, record.options, record.deal, record.board)
    for number, move in enumerate(record.moves + record.undone, 1):
        try:
            session.play(move)
        except IllegalMove as error:
            raise IllegalMove(f"at move {number}, {error}") from None
    session._seek(len(record.moves))
    return session
