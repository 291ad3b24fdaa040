"""A judgement of a board for generic search, which is what a mod in Python gets.

A set of squares is the bits of a number. One long number holds a set for each kind of mark.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from parlour.kit.grids import Grid, Square
from parlour_lancelot.weights import BANDS, COUNTER, CROWD, DUEL

Cells = Sequence[int | None]


class Marks(NamedTuple):
    """What a line makes of its empty squares, for the seat to move and for the next."""

    empty: int
    capturing: int
    parrying: int  # a line in which the rival's next counter captures
    unsafe: int
    their_unsafe: int
    threatening: int
    their_threatening: int


class Evaluator:
    def __init__(self, grid: Grid, players: int, target: int) -> None:
        self._grid, self._players, self._target = grid, players, target
        self._weights: Any = DUEL if players == 2 else CROWD
        # Nothing is ever captured in a line of two.
        self._lines = [
            (number, line.cells) for number, line in enumerate(grid.lines) if len(line) > 2
        ]
        area = len(grid.squares)
        self._whole, self._shifts = 2**area - 1, [area * n for n in range(len(Marks._fields))]
        self._read = lru_cache(maxsize=2**15)(self._reading)
        # Search asks for the captures and the estimate of each board in turn.
        self._survey = lru_cache(maxsize=64)(self._surveyed)

    def capturing_squares(self, board: Cells, seat: int) -> list[Square]:
        bits, found = self._survey(board, seat)[2] >> self._shifts[1] & self._whole, []
        while bits:
            found.append(self._grid.squares[(bits & -bits).bit_length() - 1])
            bits &= bits - 1
        return found

    def lead(self, board: Cells, mover: int, seat: int, captured: Sequence[int]) -> float:
        """In counters: the seat's standing, less the mean of the others'."""
        lines, threats, once, twice = self._survey(board, mover)
        nearness, standings = self._weights["nearness"], []
        for each, count in enumerate(captured):
            needed = self._target - count
            near = nearness[each != mover][max(needed - 1, 0) if needed < 5 else 4]
            standings.append(lines[each] + near + COUNTER * count)
        if self._players == 2:
            standings[mover] += self._initiative(threats, once, twice)
        own: int = standings[seat]
        return (own - (sum(standings) - own) / (self._players - 1)) / COUNTER

    def _initiative(self, threats: int, once: int, twice: int) -> int:
        weights, whole = self._weights, self._whole
        _, _, parrying, unsafe, their_unsafe, threatening, their_threatening = self._shifts
        safe = once & ~(once >> unsafe) & whole
        their_safe = once & ~(once >> their_unsafe) & whole
        parries = safe & (whole, once >> parrying, twice >> parrying, 0)[min(threats, 3)]
        openings = safe & once >> threatening
        their_openings = their_safe & once >> their_threatening
        best = bool(parries) + bool(parries & openings) + bool(parries & twice >> threatening)
        threats = min(threats, 2)
        worth = weights["initiative"][threats][best]
        if their_safe & twice >> their_threatening:
            worth += weights["fork"][threats]
        free, opening = weights["freedom"], weights["openings"]
        worth += free[0][bisect_left(BANDS, safe.bit_count())]
        worth += free[1][bisect_left(BANDS, their_safe.bit_count())]
        worth += opening[0][bisect_left(BANDS, openings.bit_count())]
        worth += opening[1][bisect_left(BANDS, their_openings.bit_count())]
        return int(worth)

    def _surveyed(self, board: Cells, mover: int) -> tuple[list[int], int, int, int]:
        """The lines' worth to each seat, the threats, and the marks made once and twice."""
        lines, threats, once, twice, read = [], 0, 0, 0, self._read
        for number, cells in self._lines:
            worths, threat, marks = read(number, cells(board), mover)
            lines.append(worths)
            threats += threat
            twice |= once & marks
            once |= marks
        return list(map(sum, zip(*lines, strict=True))), threats, once, twice

    def _reading(self, number: int, cells: Cells, mover: int) -> tuple[tuple[int, ...], bool, int]:
        squares = zip(self._grid.lines[number], cells, strict=True)
        empty = sum(1 << square for square, cell in squares if cell is None)
        counts = [cells.count(seat) for seat in range(self._players)]
        leads = [2 * count + cells.count(None) - len(cells) for count in counts]
        stakes = [sum(counts) - count for count in counts]
        worths = tuple(
            self._weights["line"][seat != mover][min(lead, 4)][min(stake, 3)]
            if empty and lead >= 0
            else 0
            for seat, (lead, stake) in enumerate(zip(leads, stakes, strict=True))
        )
        rival = (mover + 1) % self._players
        ours, theirs, prize, risk = leads[mover], leads[rival], stakes[mover], stakes[rival]
        marks = Marks(
            empty=True,
            capturing=ours == 1 and prize > 0,
            parrying=theirs == 1 and risk > 0,
            # A counter in a line that another player leads by two hands them a capture.
            unsafe=ours >= 2 or theirs == 2,
            their_unsafe=theirs >= 2 or ours == 2,
            threatening=ours == 0 and prize > 0,
            their_threatening=theirs == 0 and risk > 0,
        )
        packed = sum(
            empty << shift for shift, mark in zip(self._shifts, marks, strict=True) if mark
        )
        return worths, bool(marks.parrying and empty), packed
