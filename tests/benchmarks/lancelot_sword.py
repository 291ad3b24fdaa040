"""Whether Excalibur is best taken at once: `hard` plays itself, and the first player must wait.

python tests/benchmarks/lancelot_sword.py GAMES POSITIONS
"""

import sys

import attrs

from parlour import Rng
from parlour_lancelot import Lancelot
from parlour_lancelot.opponent.deepening import Search

GAME = Lancelot(excalibur=True)


def first_players_score(number, positions, waiting):
    """It may not take the sword in its first `waiting` turns, though its rival may."""
    rng = Rng(f"sword {number}")
    state = GAME.setup(rng)
    while not (outcome := GAME.outcome(state)):
        waits = state.turns.seat == 0 and state.sword is None and state.placed[0] < waiting
        rules = attrs.evolve(GAME, excalibur=False) if waits else GAME
        state = GAME.apply(state, Search(rules, state, rng, positions).deepen(), rng)
    return 0.5 if len(outcome.winners) != 1 else float(outcome.winners == (0,))


if __name__ == "__main__":
    games, positions = map(int, sys.argv[1:])
    for waiting in (0, 1, 3):
        score = sum(first_players_score(n, positions, waiting) for n in range(games))
        print(f"Waiting {waiting} turns, the first player scores {score} of {games}", flush=True)
