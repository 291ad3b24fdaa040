"""The plan of a solve: which searches run, in what order, and for how long."""

from functools import cache
from itertools import islice, repeat

import numpy as np

from parlour import Rng, Solution, Stop
from parlour.kit.patience import Patience, Transfer
from parlour.kit.rules import Spread
from parlour_castle.castle import Castle
from parlour_castle.solver.estimate import Weights
from parlour_castle.solver.moves import send_home, unfold
from parlour_castle.solver.notation import transfers
from parlour_castle.solver.position import encode
from parlour_castle.solver.rules import Rules, rules_of
from parlour_castle.solver.search import EXHAUSTED, PAUSED, begin_search, search
from parlour_castle.solver.store import line_to, new_store

# Effort is counted in moves tried and never in time, so that a position always gets the same line.
_SLICE = 2000
_FIRST_SLICES = 20
_SHORTENING_SLICES = 20

# The first order rushes cards home. The second, for when that fails, cares more for making room.
# fmt: off
_QUICK = Weights(
    out=62, blocker=6, suit_blocker=5, unbuilt=3, cover=19,
    no_space=81, low_footing=30, aside=10, depth=2, staleness=38,
)
_THOROUGH = Weights(
    out=8, blocker=10, suit_blocker=5, unbuilt=1, cover=8,
    no_space=48, low_footing=12, aside=20, depth=1, staleness=42,
)
_THRIFTY = Weights(
    out=37, blocker=3, suit_blocker=13, unbuilt=7, cover=14,
    no_space=11, low_footing=70, aside=63, depth=55, staleness=72,
)
# fmt: on
_SHORTENING = (_THRIFTY, _THRIFTY._replace(depth=30))


def solve(game: Patience, state: Spread, stop: Stop, memory: int) -> Solution:
    rules = rules_of(game)
    if rules.take_back:
        # Taking back swells the search and few wins need it, so look for a win without it first.
        found = Plan(rules._replace(take_back=False), state, stop, memory).solve()
        if found.verdict == "won":
            return found
    return Plan(rules, state, stop, memory).solve()


class Plan:
    """The searches of one position, which take turns in one store."""

    def __init__(self, rules: Rules, state: Spread, stop: Stop, memory: int) -> None:
        self._state, self._stop = state, stop
        self._rules, self._store = rules, new_store(memory)
        self._root = encode(state, self._rules)
        send_home(self._root, self._rules)

    def solve(self) -> Solution:
        end = self._search(self._rules, _QUICK, _FIRST_SLICES)
        if end == EXHAUSTED or (end < 0 and self.lost_when_blurred()):
            return Solution("lost")
        if end < 0:
            end = self._search(self._rules, _THOROUGH)
        if end < 0:
            return Solution("lost" if end == EXHAUSTED else "unknown")
        return Solution("won", self._shortened(self._line_to(end)))

    def lost_when_blurred(self) -> bool:
        """Whether the easier game of blurring.py is proved lost."""
        # With no twins that game is the real one, which has its own turn.
        if self._rules.twins[0].item().bit_count() == 1:
            return False
        return self._search(self._rules._replace(blurred=True), _QUICK) == EXHAUSTED

    def _shortened(self, line: list[Transfer]) -> list[Transfer]:
        """A shorter win, if one turns up soon in a search that counts each move against it."""
        for weights in _SHORTENING:
            end = self._search(self._rules, weights, _SHORTENING_SLICES)
            if end >= 0 and len(other := self._line_to(end)) < len(line):
                return other
        return line

    def _search(self, rules: Rules, weights: Weights, slices: int | None = None) -> int:
        begin_search(self._store, self._root)
        for effort in islice(repeat(_SLICE), slices):
            if self._stop():
                break
            if (end := search(self._store, rules, weights, effort)) != PAUSED:
                return end
        return PAUSED

    def _line_to(self, end: int) -> list[Transfer]:
        line = np.array(line_to(self._store, end), np.int16)
        moves = np.empty(len(line) + 52, np.int16)
        length = unfold(encode(self._state, self._rules), line, self._rules, moves)
        return list(transfers(self._state, moves[:length].tolist()))


@cache
def compile_kernels() -> None:
    """Win an easy deal, which calls every kernel."""
    game = Castle(piles=20)
    solve(game, game.setup(Rng(1)), Stop(1e7), 1 << 20)
