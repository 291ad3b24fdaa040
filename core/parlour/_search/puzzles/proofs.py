"""Proving that a seat wins within so many of its own moves, whatever the others do.

It asks only the game's own rules, and tries every move that matters. No estimate has a part.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from parlour._contract.game import AnyGame
from parlour._contract.stop import Cancelled
from parlour._search.answers import Answers, Sequel
from parlour._search.generic.chance import Dice

Goal = Callable[[Any], bool]  # whether a state has what the seat is after, short of a win

_LONGEST = 60  # plies, since the others may have any number of moves in a row


class Unproved(Exception):
    """The work allowed ran out, or a move used chance."""


class Work:
    """The moves that proofs may still try. Being no clock, it gives every machine one puzzle."""

    def __init__(self, moves: int, cancelled: Cancelled) -> None:
        self.left, self._cancelled = moves, cancelled

    def spend(self) -> None:
        self.left -= 1
        if self.left < 0 or (self.left % 256 == 0 and self._cancelled()):
            raise Unproved


class Prover:
    def __init__(
        self, game: AnyGame, seat: int, work: Work, likely: Iterable[str], goal: Goal | None = None
    ) -> None:
        """The `likely` moves are tried first, and then any that has settled a position."""
        self.game, self.seat, self._work, self._goal = game, seat, work, goal
        self._dice = Dice(0)
        self._merits = dict.fromkeys(likely, 1)
        self._clock = 1
        # A game may be won by the reply to the last move. Leaving that out is thrice as quick.
        self.counts_last_reply = False

    def wins(self, state: Any, moves: int, ply: int = 0) -> bool:
        game = self.game
        if outcome := game.outcome(state):
            return self.seat in outcome.winners and len(outcome.winners) < game.players
        if self._goal and self._goal(state):
            return True
        is_ours = game.to_move(state) == self.seat
        if moves <= 0 and (is_ours or not self.counts_last_reply):
            return False
        if ply > _LONGEST:
            raise Unproved
        for move, after in self.results(state):
            if self.wins(after, moves - is_ours, ply + 1) == is_ours:
                self._merits[move] = self._clock = self._clock + 1
                return is_ours
        return not is_ours

    def winning_moves(self, state: Any, moves: int) -> Iterator[tuple[str, Any]]:
        return ((m, after) for m, after in self.results(state) if self.wins(after, moves - 1))

    def results(self, state: Any) -> Iterator[tuple[str, Any]]:
        """Each move's text and where it leads, the likeliest first."""
        named = {str(move): move for move in self.game.moves(state)}
        for text in sorted(named, key=lambda text: -self._merits.get(text, 0)):
            self._work.spend()
            after = self.game.apply(state, named[text], self._dice)
            if self._dice.used:
                raise Unproved
            yield text, after

    def _is_over(self, state: Any) -> bool:
        return bool(self.game.outcome(state) or (self._goal and self._goal(state)))

    def sequel(self, state: Any, moves: int) -> Sequel:
        """From a state that is won within so many moves: the stoutest defence, and its answers."""
        replies = []
        while not (is_won := self._is_over(state)) and self.game.to_move(state) != self.seat:
            results = list(self.results(state))
            stout = (each for each in results if not self.wins(each[1], moves - 1))
            reply, state = next(stout, results[0])
            replies.append(reply)
        if is_won:
            return Sequel(tuple(replies))
        winning = list(self.winning_moves(state, moves))
        answers: Answers = {move: self.sequel(after, moves - 1) for move, after in winning}
        return Sequel(tuple(replies), answers)
