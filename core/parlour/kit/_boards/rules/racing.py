"""Races with dice. The board says how far each seat's pieces have gone, one seat after another.

A piece that has gone 0 is waiting, and one that has gone beyond its track is home.
"""

from collections.abc import Sequence

from parlour._contract.rng import Rng
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.state import PASS, ROLL, Move, Position, State
from parlour.kit.grids import Square
from parlour.kit.turns import Turns

YARD, HOME = "yard", "home"


class RaceRules(Rules):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.size: int = self.words["race.pieces"]
        self.tracks = plan.tracks
        self.safe, self.again_at = plan.areas.of("race.safe"), plan.areas.of("race.again_at")

    def setup(self, rng: Rng) -> State:
        players = self.plan.players
        return State((0,) * players * self.size, Turns(players), (0,) * players, ())

    def gone(self, state: State, seat: int) -> list[int]:
        return [far or 0 for far in state.board[seat * self.size : (seat + 1) * self.size]]

    def cell(self, seat: int, far: int) -> Square | None:
        return self.tracks[seat][far - 1] if 0 < far <= len(self.tracks[seat]) else None

    def name(self, seat: int, far: int) -> str:
        return str(self.cell(seat, far) or (HOME if far else YARD))

    def moves(self, state: State) -> Sequence[Move]:
        return [*self.advances(state)] or [PASS] if state.dice else [ROLL]

    def advances(self, state: State) -> dict[str, tuple[int, int]]:
        """Each legal move's text, with how far its piece has gone before and after."""
        seat, found = state.turns.seat, {}
        for far in sorted(set(self.gone(state, seat))):
            if not self.obstacle(state, far):
                end = self.reach(state, far)
                found[f"{self.name(seat, far)}-{self.name(seat, end)}"] = far, end
        return found

    def reach(self, state: State, far: int) -> int:
        goal = len(self.tracks[state.turns.seat]) + 1
        return 1 if not far and self.words["race.enter_on"] else min(far + sum(state.dice), goal)

    def obstacle(self, state: State, far: int) -> str:
        """Why the piece that has gone so far cannot move, or nothing."""
        seat, throw, words = state.turns.seat, sum(state.dice), self.words
        goal, end, entry = (
            len(self.tracks[seat]) + 1,
            self.reach(state, far),
            words["race.enter_on"],
        )
        if far == goal or not throw:
            return "still"
        if not far and entry and throw not in entry:
            return "entry"
        if words["race.exact"] and end == goal < far + throw:
            return "inexact"
        if words["race.sharing"] == "never" and end < goal and end in self.gone(state, seat):
            return "own"
        if (
            (cell := self.cell(seat, end)) in self.safe
            and self.rivals_on(state, cell)
            and words["race.sharing"] == "never"
        ):
            return "safe"
        crossed = (self.cell(seat, each) for each in range(far + 1, end + 1))
        owners = ([index // self.size for index in self.rivals_on(state, cell)] for cell in crossed)
        is_blocked = words["race.sharing"] == "as a block" and any(
            len(set(o)) < len(o) for o in owners
        )
        return "block" if is_blocked else ""

    def rivals_on(self, state: State, cell: Square | None) -> list[int]:
        """Each one's index in the board."""
        team = self.plan.team
        return [
            index
            for index, far in enumerate(state.board)
            if cell is not None and self.cell(seat := index // self.size, far or 0) == cell
            if team[seat] != team[state.turns.seat]
        ]

    def apply(self, state: State, move: Move, rng: Rng) -> State:
        seat, words = state.turns.seat, self.words
        if move == ROLL:
            return state._replace(
                dice=tuple(rng.choice(words["race.faces"]) for _ in range(words["race.dice"]))
            )
        board, captured, cell = list(state.board), list(state.captured), None
        if move != PASS:
            far, end = self.advances(state)[str(move)]
            board[board.index(far, seat * self.size)], cell = end, self.cell(seat, end)
            for index in () if cell in self.safe else self.rivals_on(state, cell):
                board[index] = 0
                captured[seat] += 1
        after = state._replace(
            board=tuple(board),
            captured=tuple(captured),
            dice=(),
            mover=seat,
            last=cell,
            made=state.made + 1,
        )
        goes_again = sum(state.dice) in words["race.again_on"] or cell in self.again_at
        goes_again |= words["turn.again"] and after.captured != state.captured
        return after if goes_again else self.handed_on(after, state.turns.next())

    def can_move(self, state: State, seat: int) -> bool:
        return True

    def army(self, state: State, seat: int) -> int:
        """Those that are not yet home."""
        return sum(far <= len(self.tracks[seat]) for far in self.gone(state, seat))

    def tally(self, state: State) -> list[float]:
        if self.words["ends.count"] == "captures":
            return super().tally(state)
        return [self.size - self.army(state, seat) for seat in self.plan.seats]

    def position(self, state: State) -> Position:
        """With dice, no position counts as having come again."""
        return state.board, state.turns.seat, (state.dice, state.played, state.made)

    def handed_on(self, state: State, turns: Turns) -> State:
        return super().handed_on(state, turns)._replace(dice=())
