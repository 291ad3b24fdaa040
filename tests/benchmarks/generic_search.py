"""Generic search: Monte Carlo beside OpenSpiel's, and best-first on winnable Castle deals.

python tests/benchmarks/generic_search.py [--deals 100]
"""

import argparse
import os
import statistics
import sys
import tempfile
from pathlib import Path
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parent.parent))

import parlour
from parlour._search.generic.best_first import best_first
from parlour._search.generic.monte_carlo import MonteCarlo
from parlour._search.generic.teams import Teams
from support.mods import write_examples
from support.positions import CASES

SIMULATIONS = 5000


def parlour_rate(seed):
    session = parlour.start("connect-four")
    game, state = session.game, session.state
    search = MonteCarlo(Teams(game), state, game.moves(state), parlour.Rng(f"{seed}"))
    began = perf_counter()
    search.run(parlour.Stop(600), SIMULATIONS)
    return search.simulations / (perf_counter() - began)


def open_spiel_rate(seed):
    import numpy
    import pyspiel
    from open_spiel.python.algorithms import mcts

    game, chance = pyspiel.load_game("connect_four"), numpy.random.RandomState(seed)
    rollouts = mcts.RandomRolloutEvaluator(1, chance)
    bot = mcts.MCTSBot(game, 2, SIMULATIONS, rollouts, solve=False, random_state=chance)
    began = perf_counter()
    root = bot.mcts_search(game.new_initial_state())
    return root.explore_count / (perf_counter() - began)


def castle_wins(deals):
    verdicts = dict(
        line.split() for line in (CASES / "castle-verdicts.tsv").read_text().splitlines()
    )
    winnable = [deal for deal in range(1, deals + 1) if verdicts[str(deal)] == "won"]
    won = 0
    for deal in winnable:
        session = parlour.start("beleaguered-castle", deal=deal)
        found = best_first(session.game, session.state, parlour.Rng, parlour.Stop(5), 2**29)
        won += found.verdict == "won"
    print(f"Generic search won {won} of the {len(winnable)} winnable deals within 5 s each")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--deals", type=int, default=100)
    os.environ["PARLOUR_HOME"] = tempfile.mkdtemp()
    write_examples()
    rounds = [(parlour_rate(seed), open_spiel_rate(seed)) for seed in range(5)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"Simulations a second: Parlour {ours:,.0f}, OpenSpiel {theirs:,.0f}")
    castle_wins(parser.parse_args().deals)
