"""A session with people and computers seated at it. Both shells play through this."""

from collections.abc import Sequence

import attrs

from parlour._base.errors import BadInput, blame
from parlour._base.words import capitalised, counted
from parlour._catalogue.listing import Listing
from parlour._contract.game import AnyGame, hides_something
from parlour._contract.rng import deal_number, random_deal
from parlour._contract.scene import Scene, Token
from parlour._play.picker import Picker
from parlour._play.record import Bookmark, Record, record_of, replay
from parlour._play.seats import Seat, default_seats, tokens_of, verdict
from parlour._search.autoplay import plays_itself_out, safe_move
from parlour._session import Position, Session
from parlour._store.keeper import Keeper


class Sitting:
    """Each change is saved before it returns, so nothing that a shell has shown can be lost."""

    def __init__(
        self, session: Session, seats: Sequence[Seat] = (), keeper: Keeper | None = None
    ) -> None:
        self.session, self.keeper = session, keeper or Keeper()
        self.seats = tuple(seats or default_seats(session.game.players))
        if len(self.seats) != session.game.players:
            wanted = counted(session.game.players, "seat")
            raise BadInput(f"this game has {wanted}, not {len(self.seats)}")
        self.people = [index for index, seat in enumerate(self.seats) if seat.level is None]
        self.viewer = self.people[0] if self.people else 0
        self._unasked: set[int] = set()  # the indices of the moves that played themselves
        self._adopt(self._look_at(session._position))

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
    def solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def computer(self) -> Seat | None:
        """The computer whose move it is, if any."""
        to_move = self.session.to_move
        return None if to_move is None or to_move in self.people else self.seats[to_move]

    @property
    def person_to_move(self) -> bool:
        return self.session.to_move in self.people

    @property
    def has_secrets(self) -> bool:
        with blame(self.game.id):
            return hides_something(self.game, self.session.state)

    @property
    def shares_secrets(self) -> bool:
        """Whether people at one screen must be kept from seeing each other's view."""
        return len(self.people) > 1 and self.has_secrets

    @property
    def prompt(self) -> str:
        """Whose move it is, and what the game asks of them."""
        if self.session.to_move is None:
            return ""
        name = self.seats[self.session.to_move].name
        if self.computer:
            return f"{name} is thinking…"
        return ". ".join(filter(None, ["" if self.solo else f"{name} to move", self.scene.prompt]))

    @property
    def last_played(self) -> str:
        """Who made the last move, and what it was."""
        last = self.session._cursor - 1
        return f"{self.seats[self._mover(last)].name} plays {self.session._line[last]}"

    @property
    def result(self) -> str:
        """The outcome as a sentence, or nothing while the game goes on."""
        outcome = self.session.outcome
        return f"{verdict(self.seats, outcome)}. {capitalised(outcome.reason)}." if outcome else ""

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return self.session._cursor < len(self.session._line)

    def record(self) -> Record:
        return self.keeper.stamped(attrs.evolve(record_of(self.session), seats=self.seats))

    def previous_scene(self) -> Scene | None:
        """What the viewer saw before the last move."""
        cursor = self.session._cursor
        if not cursor:
            return None
        return Position(self.game, self.session._states[cursor - 1]).scene(self.viewer)

    def play(self, move: str, unasked: bool = False) -> None:
        # Draw the new position before adopting it: if the game fails, the last good one stays.
        move, index = self.session._position.recognise(move), self.session._cursor
        look = self._look_at(self.session._after(move))
        self.session.play(move)
        self._adopt(look)
        self._unasked = {i for i in self._unasked if i < index} | ({index} if unasked else set())
        self.keeper.begun = True
        self._save()

    def automatic(self, autoplay: bool) -> str | None:
        """The move that makes itself: towards a certain win, or with `autoplay` a safe one."""
        if not (self.solo and self.session.moves):
            return None
        return next(
            iter(plays_itself_out(self.session)), safe_move(self.session) if autoplay else None
        )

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
        self._adopt(self._look_at(Position(self.game, self.session._states[cursor])))
        self.keeper.undos |= cursor < self.session._cursor
        self.session._seek(cursor)
        self._save()

    def take_hint(self) -> None:
        if not self.keeper.hints:
            self.keeper.hints = True
            self._save()

    def bookmark(self, name: str = "") -> Bookmark:
        mark = Bookmark(name.strip() or f"Move {self.session._cursor}", tuple(self.session.moves))
        others = (other for other in self.keeper.bookmarks if other != mark)
        self.keeper.bookmarks, self.keeper.begun = (*others, mark), True
        self._save()
        return mark

    def return_to(self, mark: Bookmark) -> None:
        if tuple(self.session._line[: len(mark.moves)]) != mark.moves:
            self.session = replay(attrs.evolve(self.record(), moves=mark.moves, undone=()))
            self.keeper.undos, self._unasked = True, set()
        self.seek(len(mark.moves))

    def leave(self, abandon: bool = False) -> None:
        """Get up from the table. A game that was playing itself out is finished first."""
        if self.solo and not self.can_redo and self.session.moves:
            for move in plays_itself_out(self.session):
                self.play(move, unasked=True)
        if abandon and not self.session.outcome:
            self._save(abandoned=True)
        self.keeper.pause()

    def again(self, deal: object = None) -> Session:
        """A new game with the same options."""
        return Session(
            self.listing, self.game, random_deal() if deal is None else deal_number(deal)
        )

    def _save(self, abandoned: bool = False) -> None:
        self.keeper.save(self.session, self.record(), abandoned)

    def _last_decision(self) -> int | None:
        return next(filter(self._is_decision, reversed(range(self.session._cursor))), None)

    def _is_decision(self, cursor: int) -> bool:
        return self._mover(cursor) in self.people and cursor not in self._unasked

    def _mover(self, cursor: int) -> int:
        with blame(self.game.id):
            return self.game.to_move(self.session._states[cursor])

    def _look_at(self, position: Position) -> tuple[int, Scene, Picker]:
        to_move = position.to_move
        viewer = to_move if to_move is not None and to_move in self.people else self.viewer
        return viewer, position.scene(viewer), Picker(position)

    def _adopt(self, look: tuple[int, Scene, Picker]) -> None:
        self.viewer, self.scene, self.picker = look
