"""One decision: the opening, the swap, and growing the tree until the time is up."""

from functools import cache

import numpy as np

from parlour import Rng, Stop
from parlour.kit.described_boards import State
from parlour.kit.grids import Square
from parlour_hex.game import SWAP, Hex
from parlour_hex.opponent import search

_SLICE = 40_000  # cells filled between looks at the stop signal
_ENOUGH, _HOPELESS = 20_000, 0.01  # games, and the share of them that are won


def best_move(game: Hex, state: State, rng: Rng, stop: Stop) -> object:
    """None if the game is as good as lost: playouts cannot tell which move holds out longest."""
    seat, moves = state.turns.seat, game.moves(state)
    if game.swap and len(moves) == len(state.board) and state.last is None:
        # A strong opening would be swapped. One on the rival's edge is about fair.
        return rng.choice(list((game.grid.rows if seat else game.grid.columns)[0])[1:-1])
    leads: dict[Square, float] = {}
    for square in rng.shuffled([move for move in moves if isinstance(move, Square)]):
        after = game.apply(state, square, rng)
        if game.outcome(after):
            return square
        leads[square] = 0 if stop() else game.estimate(after, seat)
    # Where every game is won the first move stays in front, so let it be one that makes progress.
    best, share = _searched(game, state, sorted(leads, key=lambda s: -leads[s]), rng, stop)
    if SWAP in moves and share < 0.5:
        return SWAP
    return None if share < _HOPELESS and not stop() else best


def _searched(
    game: Hex, state: State, squares: list[Square], rng: Rng, stop: Stop
) -> tuple[Square, float]:
    """The square that was tried most, and the share of its games that were won."""
    width = game.size + 2
    rimmed = np.ones((width, width), np.int8)
    rimmed[[0, -1]] = 0
    for square in game.grid.squares:
        owner = state.board[square]
        rimmed[square.row + 1, square.column + 1] = search.EMPTY if owner is None else owner
    cells = np.array([(square.row + 1) * width + square.column + 1 for square in squares])
    tree, used, games = np.zeros(search.NODES, search.NODE), 1, _SLICE // len(state.board)
    while True:
        seed = rng.below(2**31)
        used = search.grow(tree, used, rimmed.ravel(), cells, state.turns.seat, games, seed)
        best = int(tree["visits"][1 : len(cells) + 1].argmax())
        share = float(tree["wins"][best + 1] / tree["visits"][best + 1])
        settled = tree["visits"][0] > _ENOUGH and min(share, 1 - share) < _HOPELESS
        if settled or stop():
            return squares[best], share


@cache
def warm_up() -> None:
    """Compile or load the kernels, by thinking a little."""
    game, rng = Hex(size=3, swap=False), Rng("warm-up")  # type: ignore[call-arg]
    best_move(game, game.setup(rng), rng, Stop(0))
