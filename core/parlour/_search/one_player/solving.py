"""Verdicts and hints for one-player games."""

import math
from typing import NamedTuple

import attrs

from parlour._base.blame import blame
from parlour._base.errors import BadInput
from parlour._base.files import MIB
from parlour._base.phrases import say
from parlour._base.text import quoted
from parlour._catalogue.registry import catalogue
from parlour._contract.adviser import Adviser, Solution
from parlour._contract.game import require_puzzle
from parlour._contract.stop import Cancelled, Stop, never
from parlour._play.line import Line, open_line
from parlour._search.advisers import adviser_for
from parlour._search.generic.best_first import best_first
from parlour._search.one_player.verifying import check_win
from parlour._search.patience import kernel_for

SOLVING_TIME = 5.0
MEGABYTES = 512
VERDICTS = {
    "won": say("this position can be won"),
    "lost": say("no win is left from here"),
    "unknown": say("no win was found, though there may be one"),
}
_REASONS = {
    "time": say("no win was found in the time, though there may be one"),
    "memory": say("no win was found before memory ran out, though there may be one"),
    "chance": say("no win was found, but a shuffle to come leaves a loss unproved"),
}


def verdict_in_words(found: Solution) -> str:
    return _REASONS.get(found.reason or "", VERDICTS[found.verdict])


class Solver:
    """Solves the positions of a line of play. Making one compiles what it needs."""

    def __init__(self, line: Line, megabytes: int = MEGABYTES) -> None:
        require_puzzle(line.game, line.listing.title)
        if type(megabytes) is not int or megabytes < 1:
            raise BadInput(
                "memory is a whole number of MiB, 1 or more, not {megabytes}",
                megabytes=quoted(megabytes),
            )
        self._line, self._memory = line, megabytes * MIB
        self._adviser = adviser_for(line.game)
        self._kernel = kernel_for(line.game)

    def at(self, cursor: int, stop: Stop) -> Solution:
        line, position = self._line, self._line.at(cursor)
        if position.outcome:
            return Solution("won" if position.outcome.winners else "lost")
        rng_at, state = (lambda n: line.rng(cursor + n)), position.state
        if self._adviser and (found := self._advised(self._adviser, cursor, stop)):
            return found
        if self._kernel and (found := self._kernel(state, rng_at, stop, self._memory)):
            with blame(line.game.id):
                return _checked(found, line, cursor, say("the solver"))
        with blame(line.game.id, stop.seconds_left * 1.1):
            return best_first(line.game, state, rng_at, stop, self._memory)

    def _advised(self, adviser: Adviser, cursor: int, stop: Stop) -> Solution | None:
        game, state, name = self._line.game, self._line.states[cursor], type(adviser).__name__
        with blame(game.id, math.inf):  # it may compile as it goes
            found = adviser.solve(game, state, stop, self._memory)
            if found and found.verdict == "unknown" and not found.reason and stop():
                return attrs.evolve(found, reason="time")
            return found and _checked(found, self._line, cursor, name)


def _checked(found: Solution, line: Line, cursor: int, solver: str) -> Solution:
    if found.verdict == "won":
        check_win(line, cursor, found.moves, solver)
    return found


def solve(
    line: Line,
    seconds: float = SOLVING_TIME,
    megabytes: int = MEGABYTES,
    cancelled: Cancelled = never,
) -> Solution:
    return Solver(line, megabytes).at(line.cursor, Stop(seconds, cancelled))


def win_to_follow(line: Line, seconds: float, cancelled: Cancelled = never) -> Solution:
    """A win that goes on from the one that the moves so far were following, if they were.

    The first moves of two separate solutions can undo each other for ever. A line remembers its
    win; a fresh one, as each `parlour hint` is, finds it again by solving the earlier positions.
    """
    solver, moves = Solver(line), line.moves
    stop = Stop(seconds, cancelled)
    if (known := line.known_win) is not None:
        return Solution("won", known)
    found = solver.at(len(moves), stop)
    if found.verdict != "won":
        return found
    for cursor in range(len(moves)):
        if stop():
            break
        win, since = solver.at(cursor, stop).moves, moves[cursor:]
        if win[: len(since)] == since:
            found = Solution("won", win[len(since) :])
            break
    line.remember_win(found.moves)
    return found


class Winnable(NamedTuple):
    cursor: int | None  # None if not even the first position was won
    next_is_lost: bool  # proved, and not only undecided


def last_winnable(
    line: Line, seconds: float = SOLVING_TIME, cancelled: Cancelled = never
) -> Winnable:
    # A position that leads to a winnable one is winnable, so the winnable ones come first.
    solver, low, high, proved = Solver(line), 0, line.cursor, True
    while low <= high and not cancelled():
        middle = (low + high + 1) // 2
        verdict = solver.at(middle, Stop(seconds, cancelled)).verdict
        if verdict == "won":
            low = middle + 1
        else:
            high, proved = middle - 1, verdict == "lost"
    return Winnable(low - 1 if low else None, proved)


def compile_solver() -> None:
    """One kernel serves every patience, so any will do."""
    Solver(open_line(next(g for g in catalogue().games.values() if g.seats == (1,)), {}, 1))
