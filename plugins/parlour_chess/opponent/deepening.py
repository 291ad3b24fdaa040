"""One decision: searching ever deeper until a mate is found or the time is up."""

from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, reduce
from operator import xor

import numpy as np

from parlour import Rng, Stop
from parlour_chess.game import Chess
from parlour_chess.opponent.board import CASTLING, KEYS, NOWHERE, Boards, key_of
from parlour_chess.opponent.search import MATE, PAST, SEARCH, value_of
from parlour_chess.position import EMPTY, Move, Position
from parlour_chess.state import State

_GLANCE = 0.004  # seconds between looks at the stop signal
_DEEPEST_PASS = 60
_CODES = ".PNBRQK..pnbrqk"


class Search:
    """A search for the side to move, through at most that many positions."""

    def __init__(self, game: Chess, state: State, rng: Rng, positions: int = 2**62) -> None:
        self.moves = {code_of(move): move for move in game.moves(state)}
        self.search = search = np.zeros(1, SEARCH).view(np.recarray)[0]
        self.value = self.depth = 0
        for back, position in enumerate(reversed(state.earlier[-PAST:]), 1):
            set_up(search.boards, position)
            search.path[PAST - back] = key_of(search.boards, 0)
        set_up(search.boards, state.position)
        search.boards["quiet"][0] = state.quiet
        search.limit, search.move = positions, next(iter(self.moves))
        # Chance settles which of several equal moves comes first, so that games differ.
        for move in self.moves.values():
            man = _CODES.index(state.position.men[move.start])
            search.history[man, _wide(move.end)] = rng.below(64)

    def deepen(self, stop: Stop | None = None) -> Move:
        """The best move. A pass that is cut short still counts, as it tries the leader first."""
        search, allowed = self.search, stop.seconds_left if stop else 0
        while self.depth < min(_DEEPEST_PASS, MATE - abs(self.value)):
            value = value_of(search, 0, self.depth + 1, -MATE, MATE)
            if search.positions > search.limit:
                break
            self.value, self.depth = value, self.depth + 1
            if stop and stop.seconds_left < allowed / 2:
                break  # the next pass would take about as long as all those before it
        return self.moves[search.move]

    def until(self, stop: Stop) -> Move:
        """Deepen in a thread, since a kernel can neither read the clock nor hear Ctrl-C."""
        with ThreadPoolExecutor(1) as pool:
            try:
                thinking = pool.submit(self.deepen, stop)
                while not (thinking.done() or stop()):
                    wait([thinking], min(_GLANCE, stop.seconds_left))
            finally:
                self.search.limit = 0
        return thinking.result()


def set_up(boards: Boards, position: Position) -> None:
    """Put a position on the first ply's board."""
    men = {_wide(s): _CODES.index(man) for s, man in enumerate(position.men) if man != EMPTY}
    boards["men"][0] = [men.get(square, 0) for square in range(128)]
    boards["kings"][0] = [_wide(position.king(seat)) for seat in (0, 1)]
    boards["seat"][0] = position.seat
    boards["castles"][0] = sum(1 << rook.column + 8 * (rook.row > 0) for rook in position.castles)
    boards["passant"][0] = _wide(position.passant) if position.passant else NOWHERE
    boards["key"][0] = reduce(xor, (KEYS[man, square] for square, man in men.items()))


def code_of(move: Move) -> int:
    if move.rook:
        return _wide(move.start) | _wide(move.rook) << 7 | CASTLING
    return _wide(move.start) | _wide(move.end) << 7 | _CODES.index(move.becomes.upper()) << 14


def _wide(square: int) -> int:
    return square + (square & 56)


@cache
def warm_up() -> None:
    """Compile or load every kernel, by thinking a little."""
    game, rng = Chess(), Rng("warm-up")
    state = game.setup(rng)
    knights_move = next(move for move in game.moves(state) if str(move) == "g1f3")
    Search(game, state.after(knights_move), rng, 100).deepen()
