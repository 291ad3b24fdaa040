"""One decision: searching ever deeper until a mate is found or the time is up."""

from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, reduce
from operator import xor
from typing import Any, cast

import numpy as np

from parlour import Rng, Stop
from parlour.kit.described_boards import State, Step
from parlour_chess.game import Chess
from parlour_chess.men import EMPTY, men_of
from parlour_chess.opponent.board import CASTLING, KEYS, NOWHERE, Boards, key_of
from parlour_chess.opponent.search import MATE, PAST, SEARCH, value_of

_GLANCE = 0.004  # seconds between looks at the stop signal
_DEEPEST_PASS = 60
_CODES = ".PNBRQK..pnbrqk"


class Search:
    """A search for the side to move, through at most that many positions."""

    def __init__(self, game: Chess, state: State, rng: Rng, positions: int = 2**62) -> None:
        self.moves = {code_of(move): move for move in game.moves(state) if isinstance(move, Step)}
        self.search = search = np.zeros(1, SEARCH).view(np.recarray)[0]
        self.value = self.depth = 0
        for back, (board, seat, rest) in enumerate(reversed(state.earlier[-PAST:]), 1):
            castles, passant, *_ = cast(Any, rest)
            turns = state.turns._replace(seat=seat)
            set_up(
                search.boards,
                state._replace(board=board, turns=turns, castles=castles, passant=passant),
            )
            search.path[PAST - back] = key_of(search.boards, 0)
        set_up(search.boards, state)
        search.boards["quiet"][0] = state.quiet
        search.limit, search.move = positions, next(iter(self.moves))
        # Chance settles which of several equal moves comes first, so that games differ.
        for move in self.moves.values():
            man = _CODES.index(men_of(state.board)[move.squares[0]])
            search.history[man, _wide(move.squares[1])] = rng.below(64)

    def deepen(self, stop: Stop | None = None) -> Step:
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

    def until(self, stop: Stop) -> Step:
        """Deepen in a thread, since a kernel can neither read the clock nor hear Ctrl-C."""
        with ThreadPoolExecutor(1) as pool:
            try:
                thinking = pool.submit(self.deepen, stop)
                while not (thinking.done() or stop()):
                    wait([thinking], min(_GLANCE, stop.seconds_left))
            finally:
                self.search.limit = 0
        return thinking.result()


def set_up(boards: Boards, state: State) -> None:
    """Put a position on the first ply's board."""
    letters = men_of(state.board)
    men = {_wide(s): _CODES.index(man) for s, man in enumerate(letters) if man != EMPTY}
    boards["men"][0] = [men.get(square, 0) for square in range(128)]
    boards["kings"][0] = [_wide(letters.index(king)) for king in "Kk"]
    boards["seat"][0] = state.turns.seat
    boards["castles"][0] = sum(1 << rook.column + 8 * (rook.row > 0) for rook in state.castles)
    boards["passant"][0] = _wide(state.passant[0]) if state.passant else NOWHERE
    boards["key"][0] = reduce(xor, (KEYS[man, square] for square, man in men.items()))


def code_of(move: Step) -> int:
    start, end = map(_wide, move.squares)
    if move.partner:
        return start | _wide(move.partner) << 7 | CASTLING
    return start | end << 7 | _CODES.index(move.becomes.upper()) << 14


def _wide(square: int) -> int:
    return square + (square & 56)


@cache
def warm_up() -> None:
    """Compile or load every kernel, by thinking a little."""
    game, rng = Chess(), Rng("warm-up")
    state = game.setup(rng)
    knights_move = next(move for move in game.moves(state) if str(move) == "g1f3")
    Search(game, game.apply(state, knights_move, rng), rng, 100).deepen()
