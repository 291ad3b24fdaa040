"""Fit the evaluation's two-player weights to games of `hard` against itself, and print them.

The evaluation is a sum of weights, so a logistic regression can fit it to the results.
"""

import argparse

import numpy as np
from numba import njit

from parlour import Rng
from parlour_lancelot import Lancelot
from parlour_lancelot.opponent.deepening import Search
from parlour_lancelot.opponent.evaluation import WEIGHTS, evaluate

SIZE = WEIGHTS.itemsize // 4
SCALE = 130  # the value at which the odds of winning are e to 1
SHRINKAGE = 4e-4  # keeps the weights of rare features small


@njit
def features(position, flat, weights):
    """How often each weight counts for the seat to move, then the worth of its captures."""
    row = np.zeros(SIZE + 1, np.float32)
    base = evaluate(position, weights[0], position.seat)
    for index in range(SIZE):
        flat[index] = 1
        row[index] = evaluate(position, weights[0], position.seat) - base
        flat[index] = 0
    row[SIZE] = base
    return row


def chance_of(value):
    return (1 + np.tanh(value / SCALE / 2)) / 2


def may_capture(game, state):
    seat = state.turns.seat
    return any(
        game.lead(state.board, line, seat) == 1 and {1 - seat, None} <= set(line.cells(state.board))
        for line in game.grid.lines
    )


def self_play(game, rng, positions):
    """Each quiet position's features, then the mean of its result and the search's forecast."""
    flat = np.zeros(SIZE, np.int32)
    state, seen = game.setup(rng), []
    for _ in range(3 + rng.below(6)):
        state = game.apply(state, rng.choice(game.moves(state)), rng)
    while not (outcome := game.outcome(state)):
        thought = Search(game, state, rng, positions)
        move = thought.deepen()
        if not may_capture(game, state):
            row = features(thought.position, flat, flat.view(WEIGHTS))
            seen.append((row, chance_of(thought.value), state.turns.seat))
        state = game.apply(state, move, rng)
    for row, forecast, seat in seen:
        yield [*row, (forecast + (seat in outcome.winners) / len(outcome.winners)) / 2]


def fit(rows):
    """Newton's method, which needs few steps on so smooth a loss."""
    counts, captures, results = rows[:, :SIZE], rows[:, SIZE], rows[:, SIZE + 1]
    weights = np.zeros(SIZE)
    for _ in range(12):
        chance = chance_of(counts @ weights + captures)
        slope = counts.T @ (chance - results) / SCALE + SHRINKAGE * weights
        curve = (counts.T * chance * (1 - chance)) @ counts / SCALE**2 + SHRINKAGE * np.eye(SIZE)
        weights -= np.linalg.solve(curve, slope)
    return weights.round().astype(np.int32).view(WEIGHTS)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--positions", type=int, default=20_000, help="searched for each move")
    given = parser.parse_args()
    games = (self_play(Lancelot(), Rng(f"tune {n}"), given.positions) for n in range(given.games))
    weights = fit(np.array([row for game in games for row in game]))
    print("DUEL =", {name: weights[name].tolist() for name in WEIGHTS.names})


if __name__ == "__main__":
    main()
