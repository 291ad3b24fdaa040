"""Where a game of Yacht has got to, and the move that throws some dice again."""

from typing import NamedTuple

from parlour_yacht.boxes import BOXES, Dice

ROLL = "roll"

Column = tuple[int | None, ...]  # one seat's score in each box, or None while it is open


class Keep(NamedTuple):
    """Keep dice that show these faces, lowest first, and throw the rest."""

    faces: Dice

    def __str__(self) -> str:
        return f"keep:{''.join(map(str, self.faces))}" if self.faces else ROLL


class State(NamedTuple):
    """`seat` has `thrown` that many times. Until its first, `dice` are those that last scored."""

    columns: tuple[Column, ...]
    seat: int = 0
    thrown: int = 0
    dice: Dice = ()
    numbers: Dice = ()  # a die gets a new one when it is thrown, so that it is seen to land
    scored: str = ""  # the box that the seat before filled

    def throwing(self, kept: Dice, fresh: Dice) -> "State":
        """The dice that are kept go first."""
        waiting = list(zip(self.dice, self.numbers, strict=True))
        numbers = [waiting.pop([f for f, _ in waiting].index(face))[1] for face in kept]
        first = max(self.numbers, default=0) + 2  # the gap tells the fresh from the kept
        numbers += range(first, first + len(fresh))
        dice = (*kept, *sorted(fresh))
        return self._replace(thrown=self.thrown + 1, dice=dice, numbers=tuple(numbers))

    @property
    def held(self) -> int:
        """How many dice, from the first, were kept at the last throw."""
        last = len(self.numbers) - 1
        return next(
            (n for n in range(last, 0, -1) if self.numbers[n - 1] + 1 != self.numbers[n]), 0
        )

    def handed_on(self) -> "State":
        """To the next seat that has a box to fill."""
        seats = [(self.seat + n) % len(self.columns) for n in range(1, len(self.columns) + 1)]
        return self._replace(seat=next(filter(self.open_boxes, seats), seats[0]), thrown=0)

    def open_boxes(self, seat: int) -> list[str]:
        return [box for box, score in zip(BOXES, self.columns[seat], strict=True) if score is None]
