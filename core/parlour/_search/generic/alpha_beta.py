"""Alpha-beta search, for open games that can estimate a position.

Values are the searching team's, and all other teams are taken to play against it.
"""

import math
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._search.generic.chance import Dice, Samples, every_result
from parlour._search.generic.teams import Span, Teams, span_near
from parlour._search.generic.transpositions import DECIDED, PLY, Entry, OutOfBudget, Transpositions

_DEEPEST = 60
_LONGEST = 120  # plies, with forced moves and captures
_CAPTURES = 6  # plies of them, past the depth
_FOREVER = 1000  # the depth of a value that rests on no estimate
_WAYS = (216, 36)  # chance is counted out up to this many, at the root and below it
_THROWS = (24, 6)  # and beyond that it is sampled

_above = math.nextafter
_INF = math.inf


class AlphaBeta:
    """One decision, through at most that many positions. It raises `Hidden` on meeting a secret."""

    def __init__(
        self, sides: Teams, state: Any, rng: Rng, stop: Stop, positions: float = _INF
    ) -> None:
        self._sides, self._game, self._state, self._rng = sides, sides.game, state, rng
        self.table = Transpositions(sides, state, stop, positions)
        self._dice, self._samples = Dice(rng.below(2**40)), Samples(rng)
        self._history: tuple[dict[Any, int], ...] = ({}, {})
        self._killers: list[list[Any]] = [[None, None] for _ in range(_LONGEST + 1)]
        self._guesses = 0  # how often an estimate has stood in for the result
        self.depth, self.value = 0, 0.0

    def best(self, moves: list[Any], stale: Collection[object] = ()) -> Any:
        """Search ever deeper. Going back to a `stale` position is no better than a draw."""
        moves, game = list(moves), self._game
        repeating = {
            move
            for move in (moves if stale else ())
            if game.repetition(game.apply(self._state, move, self._dice)) in stale
        }
        with suppress(OutOfBudget):
            for depth in range(1, _DEEPEST):
                guesses = self._guesses
                self.value, self.depth = self._deepen(moves, depth, repeating), depth
                settled = abs(self.value) > DECIDED and not self.table.paid
                if settled or guesses == self._guesses:
                    break
        return moves[0]

    def _deepen(self, moves: list[Any], depth: int, repeating: Collection[Any]) -> float:
        state, best, values = self._state, -_INF, {}
        for index, move in enumerate(list(moves)):
            value = self._tried(state, move, depth - 1, 0, best, _INF, True, index)
            if move in repeating and value < DECIDED:
                value = min(value, self.table.even)
            values[move] = value
            if value > best:
                # The leader goes first, so even half a pass leaves the best move in front.
                best = value
                moves.insert(0, moves.pop(index))
        if depth == 1:
            moves.sort(key=values.__getitem__, reverse=True)
        return best

    def _tried(
        self, state: Any, move: Any, depth: int, ply: int, low: float, high: float, ours: bool,
        index: int,
    ) -> float:  # fmt: skip
        """A move's value. All but the first are expected to fail, and the late ones sooner."""
        dice = self._dice
        dice.used = False
        after = self._game.apply(state, move, dice)
        if dice.used:
            return self._expected(state, move, depth, ply)
        entry = self.table.at(after)
        ply += 1
        if index and depth > 0:
            near, far = (low, _above(low, _INF)) if ours else (_above(high, -_INF), high)
            if depth > 1 and index > 2:
                less = 2 if index > 9 and depth > 2 else 1
                value = self._value(entry, after, depth - less, ply, near, far)
                if value <= low if ours else value >= high:
                    return value
            value = self._value(entry, after, depth, ply, near, far)
            if not low < value < high:
                return value
        return self._value(entry, after, depth, ply, low, high)

    def _value(
        self, entry: Entry, state: Any, depth: int, ply: int, low: float, high: float
    ) -> float:
        if entry.ended:
            return _from_root(entry.worth, ply)
        if depth <= 0 or ply >= _LONGEST:
            self._guesses += 1
            return self._settled(entry, state, _CAPTURES, ply, low, high)
        if entry.depth >= depth:
            floor, ceiling = _from_root(entry.floor, ply), _from_root(entry.ceiling, ply)
            if floor >= high or ceiling <= low or floor == ceiling:
                self._guesses += entry.depth < _FOREVER
                return floor if floor >= high else ceiling
        ours, moves = self.table.choices(entry, state)
        # A forced move is no decision, and so costs no depth unless it throws dice.
        left = depth if len(moves) == 1 and not self._throws(state, moves[0]) else depth - 1
        guesses, alpha, beta = self._guesses, low, high
        best = -_INF if ours else _INF
        for index, move in enumerate(self._in_order(entry, state, ply)):
            value = self._tried(state, move, left, ply, alpha, beta, ours, index)
            if value > best if ours else value < best:
                best = value
                if value > alpha if ours else value < beta:
                    entry.move = move
                    alpha, beta = (value, beta) if ours else (alpha, value)
                if alpha >= beta:
                    self._reward(move, ours, depth, ply)
                    break
        kept = _from_root(best, -ply)
        entry.floor, entry.ceiling = kept if best > low else -_INF, kept if best < high else _INF
        entry.depth = _FOREVER if guesses == self._guesses else depth
        return best

    def _settled(
        self, entry: Entry, state: Any, left: int, ply: int, low: float, high: float
    ) -> float:
        """The estimate once the forcing moves have been played out."""
        if entry.ended:
            return _from_root(entry.worth, ply)
        table = self.table
        if not (left and table.forcing):
            return table.estimate(entry, state)
        if not table.may_be_compelled:
            standing = table.estimate(entry, state)
            if standing >= high if table.is_ours(state) else standing <= low:
                return standing
        results = table.forced(entry, state, self._dice)
        if not results:
            return table.estimate(entry, state)
        ours = entry.ours
        best = (-_INF if ours else _INF) if entry.compelled else table.estimate(entry, state)
        for next_entry, after in results:
            low, high = (max(low, best), high) if ours else (low, min(high, best))
            if low >= high:
                break
            value = self._settled(next_entry, after, left - 1, ply + 1, low, high)
            best = max(best, value) if ours else min(best, value)
        return best

    def _expected(self, state: Any, move: Any, depth: int, ply: int) -> float:
        """The mean over what chance may bring."""
        game, deep = self._game, ply > 0
        odds = every_result(game, state, move, _WAYS[deep])
        if odds is None:
            self._guesses += 1
            odds = self._samples.results(game, state, move, _THROWS[deep], ply)
        values = [self._value(self.table.at(s), s, depth, ply + 1, -_INF, _INF) for s, _ in odds]
        lowest, highest = min(values), max(values)
        if lowest < DECIDED and highest > -DECIDED and max(highest, -lowest) > DECIDED:
            # Or the faintest chance of an ending would outweigh every estimate.
            open_values = [value for value in values if abs(value) < DECIDED]
            loss, win = min([self._span.loss, *open_values]), max([self._span.win, *open_values])
            values = [min(max(value, loss), win) for value in values]
        return sum(value * chance for value, (_, chance) in zip(values, odds, strict=True))

    def _in_order(self, entry: Entry, state: Any, ply: int) -> Iterator[Any]:
        """The move that was best here before, and only if that fails, the rest."""
        moves, first = entry.moves, entry.move
        if len(moves) == 1:
            yield moves[0]
            return
        if first is not None:
            yield first
        merit = self._history[entry.ours].get
        rest = (
            moves
            if self._sides.has_priorities
            else sorted(moves, key=lambda move: merit(move, 0), reverse=True)
        )
        early = [*self.table.forcing_moves(entry, state), *self._killers[ply]]
        tried = [first]
        for move in early:
            if move not in tried and move in moves:
                tried.append(move)
                yield move
        for move in rest:
            if move not in tried:
                yield move

    def _reward(self, move: Any, ours: bool, depth: int, ply: int) -> None:
        history, killers = self._history[ours], self._killers[ply]
        history[move] = history.get(move, 0) + depth * depth
        if killers[0] != move:
            killers[:] = move, killers[0]

    def _throws(self, state: Any, move: Any) -> bool:
        self._dice.used = False
        self._game.apply(state, move, self._dice)
        return self._dice.used

    @cached_property
    def _span(self) -> Span:
        return span_near(self._sides, [self._state], self._rng)


def _from_root(value: float, ply: int) -> float:
    """Win soon, and lose late."""
    if value > DECIDED:
        return value - ply * PLY
    return value + ply * PLY if value < -DECIDED else value
