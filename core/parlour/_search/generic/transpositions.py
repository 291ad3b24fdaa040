"""Alpha-beta's table: each position met, with the game's answers and what search has learned."""

import math
from collections.abc import Sequence
from typing import Any

from parlour._contract.game import Game, Outcome, hides_something
from parlour._contract.stop import Stop
from parlour._search.generic.chance import Dice
from parlour._search.generic.teams import Teams

WIN = 1e100
DECIDED = WIN / 1e6  # above every estimate, and below the least share of a win
PLY = WIN / 1e15

_MOST = 300_000
_FEW = 8


class OutOfBudget(Exception):
    """The time or the work allowed has run out."""


class Hidden(Exception):
    """A seat cannot see all of a position, so alpha-beta would credit it with too much."""


class Entry:
    """A position. Its value at `depth` lies from `floor` to `ceiling`, and `move` was best."""

    # Most positions are leaves, which set few of these.
    ended = ours = compelled = False
    worth: Any = None
    moves: Any = None
    move: Any = None
    forcing: Sequence[Any] | None = None
    results: "list[tuple[Entry, Any]] | None" = None
    depth, floor, ceiling = 0, -math.inf, math.inf


class Transpositions:
    def __init__(self, sides: Teams, root: Any, stop: Stop, positions: float) -> None:
        self._sides, self._game, self._stop = sides, sides.game, stop
        game = sides.game
        self._team = sides.team_of[game.to_move(root)]
        self._table: dict[Any, Entry] = {}
        self._unit = 0.0  # of the payoffs, which may be on any scale
        inherited = type(game).forcing_moves is Game.forcing_moves
        self.forcing = None if inherited else game.forcing_moves
        self._compulsion = _FEW  # above 0 while forcing moves have often been the only ones
        self.even = sides.even(root)
        self.positions = positions  # that may yet be looked at
        self.paid = False  # whether an ending with payoffs has been met

    def at(self, state: Any) -> Entry:
        if self._stop():
            raise OutOfBudget
        game, table, fresh = self._game, self._table, Entry()
        entry = table.setdefault(state, fresh)
        if entry is not fresh:
            self.positions -= 0.1
            return entry
        self.positions -= 1
        if self.positions < 0:
            raise OutOfBudget
        if len(table) > _MOST:
            table.clear()
        if outcome := game.outcome(state):
            entry.ended, entry.worth = True, self._final(outcome)
        elif self._sides.may_hide and hides_something(game, state):
            raise Hidden
        return entry

    def estimate(self, entry: Entry, state: Any) -> float:
        if entry.worth is None:
            entry.worth = self._sides.estimate(state, self._team)
        worth: float = entry.worth
        return worth

    def is_ours(self, state: Any) -> bool:
        return self._sides.team_of[self._game.to_move(state)] == self._team

    def choices(self, entry: Entry, state: Any) -> tuple[bool, Sequence[Any]]:
        """Whether the searching team is to move, and the moves."""
        if entry.moves is None:
            entry.ours = self.is_ours(state)
            entry.moves = self._sides.in_order(state, self._game.moves(state))
        return entry.ours, entry.moves

    def forcing_moves(self, entry: Entry, state: Any) -> Sequence[Any]:
        if entry.forcing is None:
            found = self.forcing(state) if self.forcing else ()
            entry.forcing = found if isinstance(found, list | tuple) else ()
        return entry.forcing

    @property
    def may_be_compelled(self) -> bool:
        """Whether in this game a seat with a forcing move must usually make one."""
        return self._compulsion > 0

    def forced(self, entry: Entry, state: Any, dice: Dice) -> list[tuple[Entry, Any]]:
        """Where the forcing moves lead, likeliest first. With no others, they are compelled."""
        if entry.results is None:
            results = []
            if forcing := self.forcing_moves(entry, state):
                ours, moves = self.choices(entry, state)
                for move in forcing:
                    dice.used = False
                    if move in moves:
                        after = self._game.apply(state, move, dice)
                        results += [] if dice.used else [(self.at(after), after)]
                entry.compelled = len(results) == len(moves)
                self._compulsion += _FEW if entry.compelled else -1
                if len(results) > 1:
                    results.sort(key=lambda result: self.estimate(*result), reverse=ours)
            entry.results = results
        return entry.results

    def _final(self, outcome: Outcome) -> float:
        standing = self._sides.standing(outcome, self._team)
        if outcome.payoffs is None:
            return standing * WIN or self.even
        self.paid = True
        rewards = self._sides.rewards(outcome)
        if not standing:
            return rewards[self._team] if len(set(rewards)) > 1 else self.even
        self._unit = self._unit or max(map(abs, rewards))
        return WIN * (standing + math.asinh(rewards[self._team] / (self._unit or 1)) / 1e5)
