"""The yardstick for `hard`: a plain alpha-beta for two players on rows and columns.

It counts captures and nothing else, searches every move to a fixed depth, and follows captures
beyond it. It shares no code with the opponent that it measures.
"""

import numpy as np
from numba import njit

WIN = 1000
FREE = -1
PLIES = 64


@njit(inline="always")
def shift(board, counts, size, square, seat, change):
    board[square] = seat if change > 0 else FREE
    counts[seat, square // size] += change
    counts[seat, size + square % size] += change


@njit(inline="always")
def haul(board, counts, size, square, seat):
    """The counters that a placing would capture, or -1 if it is not allowed."""
    if board[square] != FREE:
        return -1
    taken = 0
    for line in (square // size, size + square % size):
        lead = counts[seat, line] - counts[1 - seat, line]
        if lead >= 2:
            return -1
        if lead == 1:
            taken += counts[1 - seat, line]
    return taken


@njit(error_model="numpy", _nrt=False)
def negamax(tables, size, seat, need, their_need, depth, ply, alpha, beta, passed):
    """The lead in captures that the seat can force. The root's move is left in `killers[0]`."""
    board, counts, order, hauls, lifted, killers = tables
    if their_need <= 0:
        return ply - WIN
    if depth <= 0:
        alpha = max(alpha, their_need - need)
        if alpha >= beta:
            return alpha
        in_reach = False
        for line in range(2 * size):
            theirs = counts[1 - seat, line]
            in_reach |= theirs > 0 and counts[seat, line] == theirs + 1
        if not in_reach:
            return alpha
    for square in range(size * size):
        hauls[ply, square] = haul(board, counts, size, square, seat)
    moved, killer = False, killers[ply]
    # Captures first, then the last move to refute anything at this ply, then the rest.
    for stage in range(3 if depth > 0 else 1):
        for index in range(1 if stage == 1 else size * size):
            square = killer if stage == 1 else order[index]
            taken = hauls[ply, square]
            if taken < 0 or (taken > 0) != (stage == 0) or (stage == 2 and square == killer):
                continue
            moved, row, column, lifts = True, square // size, square % size, 0
            shift(board, counts, size, square, seat, 1)
            for line, start, stride in ((row, row * size, 1), (size + column, column, size)):
                if taken and counts[seat, line] - counts[1 - seat, line] == 2:
                    for other in range(start, start + size * stride, stride):
                        if board[other] == 1 - seat:
                            shift(board, counts, size, other, 1 - seat, -1)
                            lifted[ply, lifts] = other
                            lifts += 1
            value = -negamax(
                tables, size, 1 - seat, their_need, need - taken, depth - 1, ply + 1,
                -beta, -alpha, not moved,
            )  # fmt: skip
            for lift in range(lifts):
                shift(board, counts, size, lifted[ply, lift], 1 - seat, 1)
            shift(board, counts, size, square, seat, -1)
            if value > alpha:
                alpha = value
                if ply == 0 or not taken:
                    killers[ply] = square
                if alpha >= beta:
                    return alpha
    if moved or depth <= 0:
        return alpha
    if passed:
        return np.sign(their_need - need) * (WIN - ply)
    return -negamax(
        tables, size, 1 - seat, their_need, need, depth - 1, ply + 1, -beta, -alpha, not moved
    )


def choose(game, state, plies, rng):
    """The peer's move, chosen at random among equals."""
    moves = game.moves(state)
    if len(moves) == 1:
        return moves[0]
    size, seat = game.size, state.turns.seat
    board = np.array([FREE if cell is None else cell for cell in state.board])
    rows = board.reshape(size, size)
    counts = np.array([[*(rows == s).sum(axis=1), *(rows == s).sum(axis=0)] for s in (0, 1)])
    order = np.array(rng.shuffled(range(size * size)))
    hauls, lifted = np.zeros((2, PLIES, size * size), int)
    killers = np.full(PLIES, order[0])
    needs = game.target - state.captured[seat], game.target - state.captured[1 - seat]
    tables = board, counts, order, hauls, lifted, killers
    negamax(tables, size, seat, *needs, plies, 0, -2 * WIN, 2 * WIN, False)
    return game.grid.squares[killers[0]]
