"""Promising moves in a one-player game, for while no win is known."""

from typing import Any, NamedTuple

from parlour._base.blame import blame
from parlour._base.files import MIB
from parlour._contract.adviser import Solution
from parlour._contract.stop import Stop
from parlour._play.line import Line
from parlour._search.generic.best_first import best_first, cost_of

_MEMORY = 64 * MIB
_STEP_TIME = 0.005  # for choosing among moves that gain nothing, or going over a short guess
_CHECKING_TIME = 0.04  # for going over a long one


class _Plan(NamedTuple):
    began: int
    moves: list[str]  # from the deal
    cost: float  # of the position that they reach


class Guesser:
    """It follows one guessed line to its end, and never leads to a position already played.

    The first moves of separate guesses could wander for ever, each undoing the last one's work.
    """

    def __init__(self) -> None:
        self._plan: _Plan | None = None
        self._keys: list[tuple[Any, object]] = []  # each state played, with its key

    def rest(self, line: Line) -> list[str]:
        """What is left of the guessed line, if the moves so far are on it."""
        plan = self._plan
        following = plan and plan.began <= line.cursor and plan.moves[: line.cursor] == line.moves
        return plan.moves[line.cursor :] if plan and following else []

    def next_move(self, line: Line) -> str | None:
        """The guess, or failing that any move that leads somewhere new."""
        if not self.rest(line):
            with blame(line.game.id):
                self.consider(line, _lasting_step(line, self._played(line)), _STEP_TIME)
        return next(iter(self.rest(line)), None)

    def quick_search(self, line: Line, stop: Stop) -> Solution:
        """A short generic search, which needs no kernel. Unless it decides, it leaves a guess."""
        with blame(line.game.id, stop.seconds_left):
            played = self._played(line)
            found = best_first(
                line.game,
                line.position.state,
                lambda n: line.rng(line.cursor + n),
                stop,
                _MEMORY,
                avoid=played,
            )
            if found.verdict == "unknown" and not self.rest(line):
                self.consider(line, found.guess or _lasting_step(line, played), _STEP_TIME)
        return found

    def consider(self, line: Line, guess: list[str], seconds: float = _CHECKING_TIME) -> None:
        """Take up a guess, as far as it is legal and new, if it ends better than the last."""
        game, state, moves = line.game, line.position.state, line.moves
        with blame(game.id):
            seen, stop, legal = self._played(line), Stop(seconds), line.position.legal
            for text in guess:
                if text not in legal:
                    break
                child = game.apply(state, legal[text], line.rng(len(moves)))
                if (key := game.key(child)) in seen:
                    break
                seen.add(key)
                state = child
                moves.append(text)
                if len(moves) == line.cursor + len(guess) or stop() or game.outcome(state):
                    break
                legal = {str(move): move for move in game.moves(state)}
            plan = _Plan(line.cursor, moves, cost_of(game, state, len(moves)))
        old = self._plan if self.rest(line) else None
        if len(moves) > line.cursor and (old is None or plan.cost < old.cost):
            self._plan = plan

    def _played(self, line: Line) -> set[object]:
        for index, state in enumerate(line.states[: line.cursor + 1]):
            if index == len(self._keys) or self._keys[index][0] is not state:
                self._keys[index:] = [(state, line.game.key(state))]
        return {key for _, key in self._keys[: line.cursor + 1]}


def _lasting_step(line: Line, played: set[object]) -> list[str]:
    """When nothing gains, do something that lasts, such as drawing, and not a move to and fro."""
    game, stop, here = line.game, Stop(_STEP_TIME), line.game.key(line.position.state)
    steps: dict[str, Any] = {}
    for text, move in line.position.legal.items():
        child = game.apply(line.position.state, move, line.rng(line.cursor))
        if game.key(child) not in played:
            steps[text] = child
        if steps and stop():
            break
    order = sorted(steps, key=lambda text: cost_of(game, steps[text], 1))
    for text in order:
        if stop():
            return [text]
        if not game.outcome(state := steps[text]):
            rng = line.rng(line.cursor + 1)
            if here not in (game.key(game.apply(state, m, rng)) for m in game.moves(state)):
                return [text]
    return order[:1]
