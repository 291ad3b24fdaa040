"""One level of Yacht against another. They change seats each game.

python tests/benchmarks/yacht_match.py hard medium [--games 300]
"""

import argparse
import statistics

import parlour
from parlour._search.computers.opponents import choose_move
from parlour.shell.words import share


def totals(levels, deal):
    session = parlour.start("yacht", deal=deal)
    while not session.outcome:
        session.play(choose_move(session._line, levels[(session.to_move + deal) % 2]))
    return session.outcome.payoffs[:: -1 if deal % 2 else 1]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs=2)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first", type=int, default=50_001, help="the first deal")
    given = parser.parse_args()
    games = [totals(given.levels, given.first + number) for number in range(given.games)]
    wins = sum(ours > theirs for ours, theirs in games)
    print(f"{given.levels[0]} won {wins} of {len(games)}; {share(wins, len(games))[1]}")
    for level, scores in zip(given.levels, zip(*games, strict=True), strict=True):
        margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
        print(f"{level} averages {statistics.mean(scores):.1f} ± {margin:.1f}")


if __name__ == "__main__":
    main()
