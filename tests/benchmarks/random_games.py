"""Random games a second on one core, through `parlour.study` and beside OpenSpiel's C++.

python tests/benchmarks/random_games.py
"""

import argparse
from statistics import geometric_mean
from time import perf_counter

import pyspiel
from peers import spiel_game
from trials import keep_to_one_core

import parlour

GAMES = {name: {} for name in ("amazons", "breakthrough", "clobber", "gomoku", "kalah")}
GAMES |= {"havannah": {"size": 5, "swap": False}, "y": {"size": 9, "swap": False}}


def rate(play, games):
    began = perf_counter()
    play(games)
    return games / (perf_counter() - began)


def rates(name, options, seconds):
    """The best of three turns each."""
    game = spiel_game(parlour.start(name, **options))

    def ours(games):
        parlour.study(name, games=games, levels="random", options=options)

    def theirs(games):
        # Each of two simulations plays half of the games, with no Python in the loop.
        rollouts = pyspiel.RandomRolloutEvaluator(games // 2, 1)
        pyspiel.MCTSBot(game, rollouts, 1.0, 2, 1000, False, 1, False).step(
            game.new_initial_state()
        )

    ours(1)
    sizes = [round(rate(play, games) * seconds) for play, games in ((ours, 20_000), (theirs, 2000))]
    turns = [(rate(ours, sizes[0]), rate(theirs, sizes[1])) for _ in range(3)]
    return map(max, zip(*turns, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=0.6, help="for each turn")
    parser.add_argument("--core", type=int, help="the core to run on; by default the first")
    given, ratios = parser.parse_args(), []
    keep_to_one_core(given.core)
    for name, options in GAMES.items():
        ours, theirs = rates(name, options, given.seconds)
        ratios.append(ours / theirs)
        print(f"{name}: {ours:,.0f} against {theirs:,.0f}, {ratios[-1]:.1f} times", flush=True)
    print(f"geometric mean: {geometric_mean(ratios):.1f} times")


if __name__ == "__main__":
    main()
