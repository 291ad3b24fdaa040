"""Verdicts and hints for one-player games."""

from typing import TYPE_CHECKING

from parlour._base.errors import BadInput, PluginError, blame
from parlour._base.files import MIB
from parlour._base.words import counted, quoted
from parlour._contract.adviser import Adviser, Solution
from parlour._contract.clock import Cancelled, Stop, never
from parlour._contract.rng import move_rng
from parlour._search.advisers import adviser_for
from parlour._search.bestfirst import best_first

if TYPE_CHECKING:
    from parlour._session import Session

SOLVING_TIME = 5.0
MEGABYTES = 512
PEEKING = "The solver looks at the hidden cards."
VERDICTS = {
    "won": "this position can be won",
    "lost": "no win is left from here",
    "unknown": "no win was found in the time, though there may be one",
}


class Solver:
    """Solves the positions that a session has passed through."""

    def __init__(self, session: "Session", megabytes: int = MEGABYTES) -> None:
        if session.game.players != 1:
            raise BadInput(f"only a one-player game can be solved, not {session._listing.title}")
        if type(megabytes) is not int or megabytes < 1:
            raise BadInput(f"memory is a whole number of MiB, 1 or more, not {quoted(megabytes)}")
        self._session, self._memory = session, megabytes * MIB
        self._adviser: Adviser | None = adviser_for(session.game)

    def at(self, cursor: int, stop: Stop) -> Solution:
        game, state, deal = self._session.game, self._session._states[cursor], self._session._deal
        with blame(game.id):
            if outcome := game.outcome(state):
                return Solution("won" if outcome.winners else "lost")
            found = self._adviser and self._adviser.solve(game, state, stop, self._memory)
            if found and found.verdict == "won":
                self._verify(cursor, found.moves)
            return found or best_first(
                game, state, lambda depth: move_rng(deal, cursor + depth), stop, self._memory
            )

    def _verify(self, cursor: int, line: list[str]) -> None:
        game, state = self._session.game, self._session._states[cursor]
        name = type(self._adviser).__name__
        for index, text in enumerate(line, cursor):
            move = next((move for move in game.moves(state) if str(move) == text), None)
            if move is None:
                raise PluginError(f"{name} gave the move {text}, which is not legal")
            state = game.apply(state, move, move_rng(self._session._deal, index))
        if not ((outcome := game.outcome(state)) and outcome.winners):
            raise PluginError(f"{name} gave a line that does not win")


def is_patience(session: "Session") -> bool:
    """Whether it is for one player, and its deal number makes a difference."""
    return session.game.players == 1 and session._shuffled


def peeks(session: "Session") -> bool:
    """Whether solving this position means looking at something that its player cannot see."""
    return session.game.players == 1 and bool(session._position.view(0) != session.state)


def solve(
    session: "Session",
    seconds: float = SOLVING_TIME,
    megabytes: int = MEGABYTES,
    cancelled: Cancelled = never,
) -> Solution:
    return Solver(session, megabytes).at(len(session.moves), Stop(seconds, cancelled))


def line_to_follow(session: "Session", seconds: float, cancelled: Cancelled = never) -> Solution:
    """A winning line that goes on from the one the moves so far were following, if they were.

    The first moves of two separate solutions can undo each other for ever. A session remembers its
    line; a fresh one, as each `parlour hint` is, finds it again by solving the earlier positions.
    """
    solver, moves = Solver(session), session.moves
    stop = Stop(seconds, cancelled)
    if (known := session._known_win()) is not None:
        return Solution("won", known)
    found = solver.at(len(moves), stop)
    for cursor in range(len(moves) if found.verdict == "won" else 0):
        if stop():
            break
        line, since = solver.at(cursor, stop).moves, moves[cursor:]
        if line[: len(since)] == since:
            found = Solution("won", line[len(since) :])
            break
    session._remember(found)
    return found


def winning_move(session: "Session", seconds: float, cancelled: Cancelled = never) -> str:
    """The next move of a win, or `BadInput` that says why there is none."""
    found = line_to_follow(session, seconds, cancelled)
    if not found.moves:
        raise BadInput(VERDICTS[found.verdict])
    return found.moves[0]


def last_winnable(
    session: "Session", seconds: float = SOLVING_TIME, cancelled: Cancelled = never
) -> tuple[int, Solution, bool] | None:
    """The last position found winnable, its solution, and whether the next is proved lost."""
    solver, best = Solver(session), None
    # A position that leads to a winnable one is winnable, so the winnable ones come first.
    low, high, proved = 0, len(session.moves), True
    while low <= high and not cancelled():
        middle = (low + high + 1) // 2
        found = solver.at(middle, Stop(seconds, cancelled))
        if found.verdict == "won":
            best, low = (middle, found), middle + 1
        else:
            high, proved = middle - 1, found.verdict == "lost"
    return best and (*best, proved)


def rewound(moves: int, found: tuple[int, Solution, bool] | None) -> str:
    """What `last_winnable` found, as a sentence."""
    if found is None:
        return "No win was found, even from the start"
    if found[0] == moves:
        return "This position can still be won"
    known = "" if found[2] else " known to be"
    return f"Went back {counted(moves - found[0], 'move')}, to the last position{known} winnable"
