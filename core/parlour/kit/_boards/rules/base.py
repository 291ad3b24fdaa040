"""What the rules of pieces, of sowing and of races have in common."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from parlour._contract.rng import Rng
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.state import Move, Position, State
from parlour.kit.grids import Square
from parlour.kit.turns import Turns


class Rules:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.words = plan, plan.words
        keys = ("ends.win", "ends.lose", "ends.draw", "ends.claim")
        self.endings = [e for key in keys for seat in plan.seats for e in plan.endings(key, seat)]
        self.forms = {ending.form for ending in self.endings}
        self.counts_captures = "capture #" in self.forms or self.words["ends.count"] == "captures"
        # Of three or more, one who is stuck must not stop the rest.
        said = self.words["turn.pass"]
        self.passing = "when stuck" if said == "never" and plan.players > 2 else said

    def setup(self, rng: Rng) -> State:
        raise NotImplementedError

    def moves(self, state: State) -> Sequence[Move]:
        raise NotImplementedError

    def apply(self, state: State, move: Move, rng: Rng) -> State:
        raise NotImplementedError

    def can_move(self, state: State, seat: int) -> bool:
        """Whether the seat would have a move other than a pass, if it were its turn."""
        raise NotImplementedError

    def army(self, state: State, seat: int) -> int:
        """How many pieces the seat has, on the board and in hand."""
        raise NotImplementedError

    def tally(self, state: State) -> list[float]:
        """Each seat's part of the count."""
        return list(state.captured)

    def checkers(self, state: State, seat: int) -> list[Square]:
        """The pieces that give check to the seat."""
        return []

    def is_stuck(self, state: State) -> bool:
        """Whether play cannot go on."""
        seat = state.turns.seat
        if self.passing == "always" and not self.checkers(state, seat):
            return state.passes >= len(state.turns.playing)
        if self.can_move(state, seat):
            return False
        if self.passing == "never" or self.checkers(state, seat):
            return True
        return not any(self.can_move(state, s) for s in state.turns.playing if s != seat)

    def position(self, state: State) -> Position:
        """All that must be alike for a position to have come again."""
        return state.board, state.turns.seat, (state.captured, state.dice, state.duty)

    def told_by(self, rest: Any) -> dict[str, Any]:
        """The fields of a state, from the last part of its `position`."""
        return dict(zip(("captured", "dice", "duty"), rest, strict=True))

    def key(self, state: State) -> object:
        """The way to a position matters only as far as a rule looks back on it."""
        position, limits = self.position(state), self._limits
        past = state.earlier if self.words["turn.ko"] != "none" else state.earlier.count(position)
        counts = (
            max(state.quiet, limits[0]),
            max(state.steady, limits[0]),
            min(state.played, limits[1]),
        )
        last = state.last if state.duty or state.passant else None
        return position, past, counts, last, state.turns, state.sword, state.passes, state.notes

    @cached_property
    def _limits(self) -> tuple[int, int]:
        """When a count of quiet moves begins to matter, and when that of turns ceases to."""
        drifts = [e.numbers[0] for e in self.endings if e.form.startswith("# moves ")]
        is_timed = "# moves" in self.forms
        return min(drifts, default=2**40) * self.plan.players - 10, 2**40 if is_timed else len(
            self.words["turn.moves"]
        ) + 1

    def without(self, state: State, seat: int) -> State:
        """The others play on. Its pieces stay, and can still be captured."""
        turns = state.turns.without(seat)
        return (
            self.handed_on(state, turns)
            if seat == state.turns.seat
            else state._replace(turns=turns)
        )

    def handed_on(self, state: State, turns: Turns) -> State:
        return state._replace(turns=turns, played=state.played + 1, made=0, duty="", trail=())
