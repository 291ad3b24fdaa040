"""Each level against the one below, and how soon the top level stops when it is told to.

python tests/benchmarks/ladder.py chess hex --games 40
"""

import argparse
import math
from itertools import pairwise
from time import perf_counter

import parlour
from parlour._search.computers.opponents import choose_move
from parlour.shell import LEVELS


def lateness(game):
    """The longest time from a cancelling to the answer, over the first moves of a game."""
    session, worst = parlour.start(game, deal=1), 0
    session.hint(0.01)
    while len(session.moves) < 20 and not session.outcome:
        told = perf_counter() + 0.05
        session.play(
            choose_move(session._line, "hard", 60, cancelled=lambda t=told: perf_counter() > t)
        )
        worst = max(worst, perf_counter() - told)
    return worst


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="+", metavar="GAME")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument(
        "--levels", type=int, nargs=2, default=(0, 9), help="the first and the last"
    )
    given = parser.parse_args()
    for game in given.names:
        print(f"{game}: it stops within {1000 * lateness(game):.1f} ms; each level takes", end=" ")
        for weak, strong in pairwise(LEVELS[given.levels[0] : given.levels[1] + 1]):
            played = parlour.match(game, [strong, weak], given.games)
            points = sum(
                (0 in each.winners) / len(each.winners) if each.winners else 0.5 for each in played
            )
            elo = 400 * math.log10((points + 0.5) / (given.games - points + 0.5))
            print(f"{strong}: {points / given.games:.0%} ({elo:+.0f})", end=", ", flush=True)
        print()


if __name__ == "__main__":
    main()
