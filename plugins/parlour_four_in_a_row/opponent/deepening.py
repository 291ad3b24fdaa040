"""One decision: searching ever deeper until the result is proved or the time is up."""

from functools import cache

import numpy as np

from parlour import Rng, Stop
from parlour.kit.described_boards import State
from parlour_four_in_a_row.game import FourInARow
from parlour_four_in_a_row.opponent import search
from parlour_four_in_a_row.opponent.search import PROVED, WIN

_SLICE = 100_000  # positions between looks at the stop signal


class Search:
    def __init__(self, game: FourInARow, state: State, rng: Rng) -> None:
        self._game, self._state, self._rng = game, state, rng
        frame, self.value = game.frame, 0
        letters = list(frame.columns)
        # Chance settles which of two columns as near the centre comes first, so that games differ.
        self._letters = sorted(
            rng.shuffled(letters), key=lambda name: abs(2 * letters.index(name) - len(letters) + 1)
        )
        numbers = [frame.stride, frame.floor, frame.whole, frame.odd_rows, game.columns]
        numbers += [frame.whole.bit_count(), 0, *frame.rings]
        numbers += [frame.columns[name] for name in self._letters]
        self._search = np.zeros(search.LENGTH, np.int64)
        self._search[: len(numbers)] = numbers
        self._table = np.zeros(search.SLOTS, search.ENTRY)

    def until(self, stop: Stop) -> str:
        """The best move. A pass that is cut short still counts, as it tries the leader first."""
        game, state = self._game, self._state
        moves = sorted(map(str, game.moves(state)), key=self._letters.index)
        after = {move: game.apply(state, move, self._rng) for move in moves}
        for move in moves:
            if game.frame.lines(game.discs(after[move], state.turns.seat)):
                self.value = WIN
                return move
        for depth in range(state.board.count(None)):
            best = -WIN
            for move in list(moves):
                value = self._value(after[move], depth, best, stop)
                if value is None:
                    return moves[0]
                if value > best:
                    best = value
                    moves.insert(0, moves.pop(moves.index(move)))
            self.value = best
            if abs(best) > PROVED or stop():
                break
        return moves[0]

    def _value(self, state: State, depth: int, best: int, stop: Stop) -> int | None:
        """A kernel cannot read the clock. It runs in slices, and its table keeps their work."""
        while True:
            self._search[search.POSITIONS] = _SLICE
            own, rival = (self._game.discs(state, state.turns.seat ^ n) for n in (0, 1))
            value = search.value_of(self._search, self._table, own, rival, depth, -WIN, -best)
            if self._search[search.POSITIONS] >= 0:
                return -value
            if stop():
                return None


@cache
def warm_up() -> None:
    """Compile or load the kernel, by thinking a little."""
    game, rng = FourInARow(), Rng("warm-up")
    Search(game, game.setup(rng), rng).until(Stop(0))
