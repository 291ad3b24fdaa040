"""What one person asks of the others at a table, and whether they have agreed."""

from collections.abc import Container, Sequence
from enum import StrEnum, auto

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import filled, listed, say
from parlour._play.seats import Seat
from parlour.shell._table.seating import Seating


class Favour(StrEnum):
    """What a person may ask of the others, through `sitting.arbiter.ask`."""

    DRAW = auto()
    UNDO = auto()
    HINT = auto()
    REMATCH = auto()


_ASKING = {
    Favour.DRAW: say("{name} offers a draw."),
    Favour.UNDO: say("{name} asks to take a move back."),
    Favour.HINT: say("{name} asks to be given a hint."),
    Favour.REMATCH: say("{name} asks for a rematch."),
}


@attrs.frozen
class Request:
    """`seat` has asked. It is open while it `awaits` anybody, and else granted or `declined_by`."""

    favour: Favour
    seat: int
    awaits: tuple[int, ...]
    declined_by: int | None = None

    @property
    def is_granted(self) -> bool:
        return not self.awaits and self.declined_by is None

    def words(self, seats: Sequence[Seat], reader: int | None) -> str:
        """How it stands, for the person in that seat."""
        if self.declined_by is not None:
            return say("{name} has said no.", name=seats[self.declined_by].name)
        if self.awaits and reader == self.seat:
            return say(
                "Waiting for {names} to agree…", names=listed(seats[n].name for n in self.awaits)
            )
        return filled(_ASKING[self.favour], name=seats[self.seat].name) if self.awaits else ""


class Requests:
    """It holds one request at a time."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.request: Request | None = None
        self._declined: set[tuple[Favour, int]] = set()  # so that nobody can pester

    def awaits(self, favour: Favour | None = None) -> tuple[int, ...]:
        """Who has yet to answer the open request, if it is for that."""
        request = self.request
        return request.awaits if request and favour in (None, request.favour) else ()

    def is_open_to(self, favour: Favour, seat: int) -> bool:
        return not self.awaits() and (favour, seat) not in self._declined

    def ask(self, favour: Favour, seat: int, absent: Container[int]) -> Request:
        """Make a request of all who are not `absent`, or agree to the open one for the same."""
        if self.request and self.awaits(favour):
            request = self.request
        elif self.awaits():
            raise BadInput("another request is waiting for an answer")
        elif not self.is_open_to(favour, seat):
            raise BadInput("that has been declined; ask again after the next move")
        else:
            request = Request(
                favour, seat, tuple(n for n in self._seating.people if n not in absent)
            )
        present = self._seating.present  # they share a screen, but a draw is each one's own affair
        agreeing = present if seat in present and favour is not Favour.DRAW else [seat]
        waiting = tuple(other for other in request.awaits if other not in agreeing)
        self.request = attrs.evolve(request, awaits=waiting)
        return self.request

    def decline(self, seat: int) -> None:
        """Say no to the open request, or withdraw one's own."""
        if self.request and seat in (self.request.seat, *self.awaits()) and self.awaits():
            # No move follows a game's end, after which a rematch could be asked for again.
            if seat != self.request.seat and self.request.favour is not Favour.REMATCH:
                self._declined.add((self.request.favour, self.request.seat))
            declined = attrs.evolve(self.request, awaits=(), declined_by=seat)
            self.request = None if seat == self.request.seat else declined

    def lapse(self, mover: int | None = None) -> None:
        """The position has changed. An offer of a draw stands until one whom it awaits moves."""
        self._declined.clear()
        if mover is None or mover in self.awaits() or not self.awaits(Favour.DRAW):
            self.request = None
