"""The tutorial's Connect Four with `search_priority` and `playout_move`, against itself without.

python tests/benchmarks/search_hints.py [--games 60] [--seconds 0.1]
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from trials import keep_to_one_core

sys.path.insert(0, str(Path(__file__).parent.parent))

import parlour
from support.mods import write_examples, write_keen_four


def points(deal, seconds):
    sessions = [parlour.start(game, deal=deal) for game in ("keen-four", "connect-four")]
    keen, seat = sessions[0], deal % 2
    while not keen.outcome:
        move = sessions[keen.to_move != seat].hint(seconds)
        for session in sessions:
            session.play(move)
    return seat in keen.outcome.winners if keen.outcome.winners else 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=0.1)
    given = parser.parse_args()
    keep_to_one_core(None)
    os.environ["PARLOUR_HOME"] = tempfile.mkdtemp()
    write_examples()
    write_keen_four()
    print(sum(points(deal, given.seconds) for deal in range(1, given.games + 1)), "of", given.games)


if __name__ == "__main__":
    main()
