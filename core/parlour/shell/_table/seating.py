"""The seats at a table, and which person's view may be on this machine's screen."""

from collections.abc import Sequence

from parlour._base.errors import BadInput
from parlour._base.phrases import counted
from parlour._play.position import Position
from parlour._play.seats import Seat


class Seating:
    """The view goes to each person present as their move comes, behind a cover if need be."""

    def __init__(self, seats: Sequence[Seat], position: Position) -> None:
        players = position.game.players
        if len(seats) != players:
            raise BadInput(
                counted(
                    players,
                    "this game has 1 seat, not {given}",
                    "this game has {count} seats, not {given}",
                    given=len(seats),
                )
            )
        self.seats = tuple(seats)
        self.people = [index for index, seat in enumerate(seats) if seat.level is None]
        self.guests = [index for index in self.people if seats[index].guest]
        self.present = [index for index in self.people if index not in self.guests]
        self.is_hosted = bool(self.guests)
        mover = position.to_move or 0
        self.viewer = min(self.present, key=lambda seat: (seat - mover) % players, default=0)
        self.holder: int | None = None  # the person who last lifted the cover

    def viewer_at(self, position: Position) -> int:
        seat = position.to_move
        return seat if seat is not None and seat in self.present else self.viewer

    def is_covered(self, position: Position) -> bool:
        changes_hands = len(self.present) > 1 and self.viewer != self.holder
        holds_up_guests = self.is_hosted and position.to_move not in self.present
        return changes_hands and not (position.outcome or holds_up_guests) and position.has_secrets

    def is_veiled(self, position: Position) -> bool:
        """Among people who share a screen, a hand shows only while its holder is to move.

        A host who has no seat sees no more than anybody who watches.
        """
        if self.guests and not self.present:
            return True
        waiting = len(self.present) > 1 and position.to_move not in (*self.present, None)
        return self.is_covered(position) or (waiting and position.has_secrets)


class LearnerSeating(Seating):
    """For an exercise. The view stays with the seat that moves first, whoever moves next."""

    def __init__(self, seats: Sequence[Seat], position: Position) -> None:
        super().__init__(seats, position)
        self.present = [self.viewer]


class ReplaySeating(Seating):
    """For a replay. Until the game is over it shows no more than continuing it would."""

    def __init__(self, seats: Sequence[Seat], position: Position) -> None:
        super().__init__(seats, position)
        self._over, self.is_hosted = position.outcome is not None, False
        if self._over:
            self.guests, self.present = [], self.people

    def viewer_at(self, position: Position) -> int:
        return super().viewer_at(position) if self._over else self.viewer

    def is_covered(self, position: Position) -> bool:
        return not self._over and super().is_covered(position)

    def is_veiled(self, position: Position) -> bool:
        return self.is_covered(position) or bool(self.guests and not self.present)
