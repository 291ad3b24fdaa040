"""Games of pits. The board counts the seeds of each seat's pits in turn, from its left."""

from collections.abc import Sequence
from string import ascii_lowercase

from parlour._contract.rng import Rng
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.rules.base import Rules
from parlour.kit._boards.state import PASS, Move, State
from parlour.kit.turns import Turns

_MOST_LAPS = 1000  # of a relay, which with no store could go round for ever
_STORE = -1


class SowingRules(Rules):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.size = plan.grid.width
        self.letters = ascii_lowercase[: self.size]
        self.rows = [range(self.size), range(self.size, 2 * self.size)]
        self.rounds = [self._round(seat) for seat in (0, 1)]

    def setup(self, rng: Rng) -> State:
        return State((self.words["sowing.seeds"],) * 2 * self.size, Turns(2), (0, 0), ())

    def seeds(self, state: State) -> list[int]:
        return [count or 0 for count in state.board]

    def moves(self, state: State) -> Sequence[Move]:
        pits = self._open_pits(state, state.turns.seat)
        may_pass = self.passing == "always" or (self.passing != "never" and not pits)
        return [*(self.letters[pit % self.size] for pit in pits), *([PASS] if may_pass else [])]

    def can_move(self, state: State, seat: int) -> bool:
        return bool(self._open_pits(state, seat))

    def is_stuck(self, state: State) -> bool:
        is_bare = not all(self.army(state, seat) for seat in (0, 1))
        return (is_bare and self.words["sowing.until"] == "a side is empty") or super().is_stuck(
            state
        )

    def army(self, state: State, seat: int) -> int:
        return sum(state.board[pit] or 0 for pit in self.rows[seat])

    def tally(self, state: State) -> list[float]:
        return [state.captured[seat] + self.army(state, seat) for seat in (0, 1)]

    def apply(self, state: State, move: Move, rng: Rng) -> State:
        seat, seeds, won, last = state.turns.seat, self.seeds(state), 0, None
        if move != PASS:
            won, last = self._sow(seeds, seat, self.rows[seat][self.letters.index(str(move))])
            won += self._reap(seeds, seat, last) if last != _STORE else 0
        captured = tuple(count + won * (each == seat) for each, count in enumerate(state.captured))
        after = state._replace(
            board=tuple(seeds),
            captured=captured,
            mover=seat,
            quiet=0 if won else state.quiet + 1,
            passes=state.passes + 1 if move == PASS else 0,
            earlier=() if won else (*state.earlier, self.position(state)),
        )
        after = after._replace(ids=self._followed(state, [*seeds, *captured]))
        goes_again = last == _STORE and self.can_move(after, seat)
        return after if goes_again else self.handed_on(after, state.turns.next())

    def hollows(self, state: State) -> Sequence[int]:
        """The pit that each seed is in. The two stores come after the pits."""
        counts = [*self.seeds(state), *state.captured]
        return state.ids or [pit for pit, count in enumerate(counts) for _ in range(count)]

    def _followed(self, state: State, counts: list[int]) -> tuple[int, ...]:
        """The same for new counts, with as few seeds moved as can be."""
        stay = []
        for pit in self.hollows(state):
            counts[pit] -= 1
            stay.append(pit if counts[pit] >= 0 else None)
        arrivals = (pit for pit, count in enumerate(counts) for _ in range(count))
        return tuple(next(arrivals) if pit is None else pit for pit in stay)

    def _round(self, seat: int) -> list[int]:
        """The pits and the seat's own store, in the order of sowing."""
        way = -1 if self.words["sowing.clockwise"] else 1
        store = [_STORE] if self.words["sowing.stores"] else []
        return [*self.rows[seat][::way], *store, *self.rows[1 - seat][::way]]

    def _sow(self, seeds: list[int], seat: int, pit: int) -> tuple[int, int]:
        """Returns how many seeds went into the store, and where the last one fell."""
        stored, order = 0, self.rounds[seat]
        for _ in range(_MOST_LAPS):
            start, index = pit, order.index(pit)
            held, seeds[pit] = seeds[pit], 0
            while held:
                pit = order[index := (index + 1) % len(order)]
                if pit == _STORE:
                    stored += 1
                elif pit == start and self.words["sowing.skips_start"]:
                    continue
                else:
                    seeds[pit] += 1
                held -= 1
            if pit == _STORE or seeds[pit] == 1 or not self.words["sowing.relay"]:
                break
        return stored, pit

    def _reap(self, seeds: list[int], seat: int, last: int) -> int:
        takes, order, theirs = self.words["sowing.takes"], self.rounds[seat], self.rows[1 - seat]
        pits = []
        if takes == "opposite":
            opposite = len(seeds) - 1 - last
            pits = (
                [last, opposite]
                if last not in theirs and seeds[last] == 1 and seeds[opposite]
                else []
            )
        else:
            for pit in order[order.index(last) :: -1]:
                if pit not in theirs or seeds[pit] not in takes:
                    break
                pits.append(pit)
        if self.words["sowing.feed"] and not any(seeds[pit] for pit in theirs if pit not in pits):
            return 0
        won = sum(seeds[pit] for pit in pits)
        for pit in pits:
            seeds[pit] = 0
        return won

    def _open_pits(self, state: State, seat: int) -> list[int]:
        pits = [pit for pit in self.rows[seat] if state.board[pit]]
        if self.words["sowing.feed"] and not self.army(state, 1 - seat):
            order = self.rounds[seat]
            theirs = len(order) - self.size
            return [pit for pit in pits if order.index(pit) + (state.board[pit] or 0) >= theirs]
        return pits
