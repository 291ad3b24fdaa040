"""Train the built-in board games, and write the weights that they ship.

    python tests/benchmarks/train_built_in.py [--jobs 2] [--scale 1] [GAME …]

Each goes on from the weights that it has, or else from its base's, which is trained first.
"""

import argparse
import os
import tempfile

import parlour
from parlour._search import boards
from parlour._search.boards.tuning.knowledge import files_of, weights_beside
from parlour.shell import catalogue

USUAL = 11  # seconds
SECONDS = {
    "chess": 200,
    "crazyhouse": 330,
    "three-check": 240,
    "capablanca": 90,
    "xiangqi": 140,
    "shogi": 110,
    "lancelot": 150,
    "hex": 110,
    "four-in-a-row": 60,
    "go": 90,
    "reversi": 40,
    **dict.fromkeys(("draughts", "breakthrough", "amazons", "lines-of-action"), 30),
    **dict.fromkeys(("havannah", "y", "gomoku", "nine-mens-morris"), 25),
}
# On a smaller board it plays more games, and the patterns that it learns are the same.
OPTIONS = {"go": {"size": 9}, "havannah": {"size": 5}, "y": {"size": 9}}


def trainable():
    games = (game for game in catalogue().games.values() if game.seats != (1,))
    covered = [game for game in games if boards.covers(game.build())]
    pieces = [game for game in covered if game.build()._parts.rules.plan.family != "race"]
    return sorted(pieces, key=lambda game: len(files_of(game)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", help="by default all")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="for every game's time")
    given = parser.parse_args()
    os.environ["PARLOUR_HOME"] = tempfile.mkdtemp()
    for game in map(catalogue().find, given.games) if given.games else trainable():
        found = parlour.train(
            game,
            seconds=SECONDS.get(game.id, USUAL) * given.scale,
            options=OPTIONS.get(game.id),
            to=weights_beside(files_of(game)[0]),
            jobs=given.jobs,
        )
        print(
            f"{game.id}: {found.games} games; {found.points:g} of {found.played}; {found.search}",
            flush=True,
        )


if __name__ == "__main__":
    main()
