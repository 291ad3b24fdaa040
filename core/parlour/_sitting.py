"""A session with people and computers seated at it. Both shells play through this."""

from collections.abc import Sequence
from contextlib import suppress

import attrs

from parlour._errors import BadInput, IllegalMove, blame
from parlour._game import AnyGame, hides_something
from parlour._listing import Listing
from parlour._picker import Picker
from parlour._record import Record, record_of
from parlour._registry import catalogue
from parlour._rng import deal_number, random_deal
from parlour._scene import Scene, Token
from parlour._seats import Seat, default_seats, tokens_of
from parlour._session import Position, Session, start_listed
from parlour._words import capitalised, counted, listed


class Sitting:
    def __init__(self, session: Session, seats: Sequence[Seat] = ()) -> None:
        self.session = session
        self.seats = tuple(seats or default_seats(session.game.players))
        if len(self.seats) != session.game.players:
            wanted = counted(session.game.players, "seat")
            raise BadInput(f"this game has {wanted}, not {len(self.seats)}")
        self.people = [index for index, seat in enumerate(self.seats) if seat.level is None]
        self.viewer = self.people[0] if self.people else 0
        self._look_at(session._position)

    @property
    def listing(self) -> Listing:
        return self.session._listing

    @property
    def game(self) -> AnyGame:
        return self.session.game

    @property
    def deal(self) -> int | None:
        """The deal number, if it made a difference to the first position."""
        return self.session._deal if self.session._shuffled else None

    @property
    def tokens(self) -> list[Token]:
        offered = tokens_of(self.game)
        return [offered[seat.token % len(offered)] for seat in self.seats]

    @property
    def computer(self) -> Seat | None:
        """The computer whose move it is, if any."""
        to_move = self.session.to_move
        return None if to_move is None or to_move in self.people else self.seats[to_move]

    @property
    def person_to_move(self) -> bool:
        return self.session.to_move in self.people

    @property
    def shares_secrets(self) -> bool:
        """Whether people at one screen must be kept from seeing each other's view."""
        with blame(self.game.id):
            return len(self.people) > 1 and hides_something(self.game, self.session.state)

    @property
    def prompt(self) -> str:
        """Whose move it is, and what the game asks of them."""
        if computer := self.computer:
            return f"{computer.name} is thinking…"
        whose = f"{self.seats[self.viewer].name} to move" if len(self.seats) > 1 else ""
        return ". ".join(filter(None, [whose, self.scene.prompt]))

    @property
    def result(self) -> str:
        """The outcome as a sentence, or nothing while the game goes on."""
        outcome = self.session.outcome
        if outcome is None:
            return ""
        winners = [self.seats[seat].name for seat in outcome.winners]
        if len(self.seats) == 1:
            verdict = "You won" if winners else "Game over"
        elif len(winners) == 1:
            verdict = f"{winners[0]} wins"
        else:
            verdict = f"{listed(winners)} share the win" if winners else "A draw"
        return f"{verdict}. {capitalised(outcome.reason)}."

    def record(self) -> Record:
        return attrs.evolve(record_of(self.session), seats=self.seats)

    def previous_scene(self) -> Scene | None:
        """What the viewer saw before the last move."""
        cursor = self.session._cursor
        if not cursor:
            return None
        return Position(self.game, self.session._states[cursor - 1]).scene(self.viewer)

    def play(self, move: str) -> None:
        # Draw the new position before adopting it: if the game fails, the last good one stays.
        move = self.session._position.recognise(move)
        self._look_at(self.session._after(move))
        self.session.play(move)

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return self.session._cursor < len(self.session._line)

    def undo(self) -> bool:
        """Go back to the last decision that a person made."""
        cursor = self._last_decision()
        if cursor is not None:
            self.seek(cursor)
        return cursor is not None

    def redo(self) -> bool:
        """Go forward to the next decision that a person makes."""
        if not self.can_redo:
            return False
        end = len(self.session._line)
        self.seek(next(filter(self._is_decision, range(self.session._cursor + 1, end)), end))
        return True

    def restart(self) -> None:
        self.seek(0)

    def seek(self, cursor: int) -> None:
        self._look_at(Position(self.game, self.session._states[cursor]))
        self.session._seek(cursor)

    def again(self, deal: object = None) -> "Sitting":
        """A new game with the same options and seats."""
        number = random_deal() if deal is None else deal_number(deal)
        return Sitting(Session(self.listing, self.game, number), self.seats)

    def reloaded(self) -> "Sitting | None":
        """If this game's mod has changed, a new game of it, replayed as far as is still legal."""
        old, games = self.listing, catalogue()
        if old.id not in games.games:
            faults = [fault.message for fault in games.faults if fault.plugin == old.source]
            raise BadInput(f"{old.title} did not reload: {(faults or ['its file is gone'])[0]}")
        listing = games.games[old.id]
        if listing == old:
            return None
        values = {n: value for n, value in old.chosen(self.game).items() if n in listing.options}
        session = start_listed(listing, values, self.session._deal, self.session._board)
        sitting = Sitting(session, self.seats if session.game.players == len(self.seats) else ())
        with suppress(IllegalMove):
            for move in self.session.moves:
                sitting.play(move)
        return sitting

    def _last_decision(self) -> int | None:
        return next(filter(self._is_decision, reversed(range(self.session._cursor))), None)

    def _is_decision(self, cursor: int) -> bool:
        with blame(self.game.id):
            return self.game.to_move(self.session._states[cursor]) in self.people

    def _look_at(self, position: Position) -> None:
        to_move = position.to_move
        viewer = to_move if to_move is not None and to_move in self.people else self.viewer
        self.scene, self.picker = position.scene(viewer), Picker(position)
        self.viewer = viewer


def replayed(old: Sitting, new: Sitting) -> str:
    """What a reload did, as a sentence."""
    kept, moves = len(new.session.moves), old.session.moves
    lost = f"; {moves[kept]} is no longer legal" if kept < len(moves) else ""
    return f"Reloaded, and replayed {counted(kept, 'move')}{lost}"
