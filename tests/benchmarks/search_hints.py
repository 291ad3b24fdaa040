"""The tutorial's Connect Four with `search_priority` and `playout_move`, against itself without.

python tests/benchmarks/search_hints.py [--games 60] [--level hard] [--seconds 0.1]
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from trials import keep_to_one_core

sys.path.insert(0, str(Path(__file__).parent.parent))

import parlour
from parlour._search.computers.opponents import choose_move
from support.mods import write_examples, write_keen_four


def points(deal, level, seconds):
    sessions = [parlour.start(game, deal=deal) for game in ("keen-four", "connect-four")]
    keen, seat = sessions[0], deal % 2
    while not keen.outcome:
        move = choose_move(sessions[keen.to_move != seat]._line, level, seconds)
        for session in sessions:
            session.play(move)
    return seat in keen.outcome.winners if keen.outcome.winners else 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=0.1)
    parser.add_argument("--level", default="hard")
    given = parser.parse_args()
    keep_to_one_core(None)
    os.environ["PARLOUR_HOME"] = tempfile.mkdtemp()
    write_examples()
    write_keen_four()
    print(
        sum(points(deal, given.level, given.seconds) for deal in range(1, given.games + 1)),
        "of",
        given.games,
    )


if __name__ == "__main__":
    main()
