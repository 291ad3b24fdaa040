"""A described board game's state and moves."""

from collections.abc import Hashable
from typing import NamedTuple

from parlour.kit.grids import Square
from parlour.kit.turns import Turns

PASS, SWAP, ROLL, AGREE, RESUME, POP = "pass", "swap", "roll", "agree", "resume", "pop-"
SWORD, BLOCKED = -1, -2
# What the seat to move must do before its turn can end.
TAKE, SHOOT, CHAIN, MARK, ANSWER, OVER = "take", "shoot", "chain", "mark", "answer", "over"

Board = tuple[int | None, ...]
Position = tuple[Board, int, Hashable]  # with the seat to move, and all else that must be alike


class Occupant(int):
    """What stands on a cell: a piece of some `kind` that belongs to a `seat`, or to None.

    As a number, a piece of the game's first kind is its seat. Nobody's pieces are negative.
    """

    seat: int | None
    kind: str

    def __new__(cls, code: int, seat: int | None = None, kind: str = "") -> "Occupant":
        occupant = super().__new__(cls, code)
        occupant.seat, occupant.kind = seat, kind
        return occupant

    def __bool__(self) -> bool:
        return True  # or `if cell` would mistake the first seat's piece for none


class State(NamedTuple):
    """A described game's state. `board` has None or an `Occupant` for each cell.

    `captured` has a count for each seat, and `placed` one for each occupant. `last` is the cell
    that was last played to, and `sword` that of the latest sword. `quiet` counts the turns since
    progress was made. `notes` is free for a rule in Python. On a board of pits `board` counts their
    seeds, and in a race it says how far each piece has gone.
    """

    board: Board
    turns: Turns
    captured: tuple[int, ...]
    placed: tuple[int, ...]
    sword: Square | None = None
    last: Square | None = None
    quiet: int = 0
    notes: Hashable = None
    mover: int | None = None  # who made the last move
    played: int = 0  # whole turns
    made: int = 0  # moves of this turn
    duty: str = ""
    trail: tuple[Square, ...] = ()  # where a chain has been, or the stones marked dead
    passes: int = 0
    steady: int = 0  # turns since a capture or a promotion
    castles: frozenset[Square] = frozenset()  # the pieces that a king may yet castle with
    passant: tuple[Square, ...] = ()  # where the piece on `last` can be taken in passing
    checks: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()
    disputed: bool = False  # whether the players have once failed to agree on the dead stones
    earlier: tuple[Position, ...] = ()  # those that could come again
    ids: tuple[int, ...] = ()  # of the piece on each cell, once any has moved

    @property
    def wielding(self) -> bool:
        """Whether a sword was placed this turn, and so counts as the mover's own piece."""
        return self.sword is not None and self.board[self.sword] != SWORD


class Drop(NamedTuple):
    """The move that places the piece with this `letter`, where there is a choice: `x@d4`."""

    square: Square
    letter: str = "x"

    def __str__(self) -> str:
        return f"{self.letter}@{self.square}"


class Step(NamedTuple):
    """A move through `squares`, from the piece's own to where it stops, removing those `taken`.

    `becomes` is the letter of a promotion, and `partner` the piece that it castles with. Where
    the same move could take other pieces instead, it has an `aim`.
    """

    squares: tuple[Square, ...]
    taken: tuple[Square, ...] = ()
    becomes: str = ""
    partner: Square | None = None
    aim: Square | None = None

    def __str__(self) -> str:
        route = ("x" if self.taken else "-").join([square.name for square in self.squares])
        return route + (self.becomes and f"={self.becomes}") + (f"/{self.aim}" if self.aim else "")


class BriefStep(Step):
    """One that is written as chess engines write it: `e7e8q`, or `h2h8+`."""

    def __str__(self) -> str:
        route = "".join([square.name for square in self.squares])
        return route + self.becomes[:1] + (f"/{self.aim}" if self.aim else "")


Move = Square | Drop | Step | str
