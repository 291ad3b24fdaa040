"""The ways that a kept game begins: afresh, continued, played on from a record, or reloaded."""

from collections.abc import Sequence
from contextlib import suppress

import attrs

from parlour._base.errors import BadInput, IllegalMove, ParlourError
from parlour._base.words import counted
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._contract.options import Value
from parlour._play.record import Record, replay
from parlour._play.seats import Seat, default_seats
from parlour._session import Session, start_listed
from parlour._sitting import Sitting
from parlour._store.history import Saved
from parlour._store.home import Home
from parlour._store.keeper import Keeper


def begin(home: Home, session: Session, seats: Sequence[Seat] = ()) -> Sitting:
    seats = seats or default_seats(session.game.players, home.settings.name)
    sitting = Sitting(session, seats, Keeper(home.history))
    home.history.note_begun(sitting.listing.id)
    return sitting


def last_answers(home: Home, listing: Listing) -> tuple[dict[str, Value], list[Seat]]:
    """The options and seats with which this game was last begun, if they still make a game."""
    values, seats = home.history.recall_form(listing.id)
    try:
        players = listing.build(values).players
    except ParlourError:
        values, players = {}, listing.build().players
    return values, seats if len(seats) == players else default_seats(players, home.settings.name)


def resume(home: Home, saved: Saved) -> Sitting:
    record = saved.record
    kept = (record.bookmarks, record.seconds, record.hints, record.undos)
    return Sitting(
        replay(record), record.seats, Keeper(home.history, saved.slot, *kept, begun=True)
    )


def play_on(home: Home, record: Record, moves: int) -> Sitting:
    """A new game from after that many of a record's moves. A head start counts as undo."""
    made = (record.moves + record.undone)[:moves]
    session = replay(attrs.evolve(record, moves=made, undone=()))
    return Sitting(session, record.seats, Keeper(home.history, undos=bool(made)))


def reloaded(old: Sitting) -> Sitting | None:
    """If this game's mod has changed, a new game of it, replayed as far as is still legal."""
    was, games = old.listing, catalogue()
    listing = games.games.get(was.id)
    if listing is None and (faults := [f for f in games.faults if f.plugin == was.source]):
        raise BadInput(f"{was.title} did not reload: {faults[0].message}")
    if listing is None or listing == was:
        return None
    values = {
        name: value for name, value in was.chosen(old.game).items() if name in listing.options
    }
    session = start_listed(listing, values, old.session._deal, old.session._board)
    sitting = Sitting(session, old.seats if session.game.players == len(old.seats) else ())
    with suppress(IllegalMove):
        for move in old.session.moves:
            sitting.play(move)
    sitting.keeper = Keeper(old.keeper.history, undos=bool(session.moves))
    return sitting


def replayed(old: Sitting, new: Sitting) -> str:
    """What a reload did, as a sentence."""
    kept, moves = len(new.session.moves), old.session.moves
    lost = f"; {moves[kept]} is no longer legal" if kept < len(moves) else ""
    return f"Reloaded, and replayed {counted(kept, 'move')}{lost}"
