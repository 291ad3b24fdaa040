"""Parlour's solver beside Freecell Solver, deal by deal on one core.

python tests/benchmarks/castle_solver.py [--game freecell] [--deals 1-1000] [--seconds 5]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import parlour

PEER_GAMES = {"beleaguered-castle": "beleaguered_castle", "freecell": "freecell"}


class Result(NamedTuple):
    verdict: str
    moves: int
    seconds: float


def ours(game, deal, seconds):
    began = perf_counter()
    found = parlour.start(game, deal=deal).solve(seconds)
    return Result(found.verdict, len(found.moves), perf_counter() - began)


def peer(game, deal, seconds, board):
    places = parlour.start(game, deal=deal).summary()["places"]
    tops = [pile[-1] for name, pile in places.items() if name[0] == "f" and pile]
    lines = [" ".join(["Foundations:", *(f"{suit}-{rank}" for rank, suit in tops)])]
    lines += [" ".join([":", *pile]) for name, pile in places.items() if name[0] == "t"]
    board.write_text("\n".join(lines) + "\n")
    # -m -snx prints one word for each move.
    command = ["fc-solve", "-g", PEER_GAMES[game], "-l", "as", "-sel", "-m", "-snx", str(board)]
    began = perf_counter()
    try:
        said = subprocess.run(command, capture_output=True, text=True, timeout=seconds).stdout
    except subprocess.TimeoutExpired:
        return Result("unknown", 0, seconds)
    spent = perf_counter() - began
    if "This game is solveable" in said:
        return Result("won", len(said.partition("This game")[0].split()) - 1, spent)
    if "I could not solve this game" in said:
        # No proof of a loss, since a preset leaves out some moves: `-to 01ABCDE` wins deal 67.
        return Result("gave up", 0, spent)
    sys.exit(f"fc-solve gave no verdict on deal {deal}: {said!r}")


def report(name, results):
    times, verdicts = sorted(r.seconds for r in results), Counter(r.verdict for r in results)
    length = statistics.median([r.moves for r in results if r.verdict == "won"] or [0])
    print(
        f"{name:9} total {sum(times):.1f} s, median {1000 * statistics.median(times):.1f} ms, "
        f"slowest {times[-1]:.2f} s; {verdicts['won']} won, {verdicts['lost']} lost, "
        f"{verdicts['gave up']} given up, {verdicts['unknown']} out of time or memory; "
        f"median solution {length:g} moves"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=PEER_GAMES, default="beleaguered-castle")
    parser.add_argument("--deals", default="1-1000", metavar="A-B")
    parser.add_argument("--seconds", type=float, default=5.0)
    given = parser.parse_args()
    if not shutil.which("fc-solve"):
        sys.exit("fc-solve is not installed: it is in Debian's freecell-solver-bin")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    low, _, high = given.deals.partition("-")
    deals = range(int(low), int(high or low) + 1)
    ours(given.game, deals[0], 0)  # loads the kernels
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "board")
        pairs = [
            (ours(given.game, deal, given.seconds), peer(given.game, deal, given.seconds, board))
            for deal in deals
        ]
    report("Parlour", [mine for mine, _ in pairs])
    report("fc-solve", [theirs for _, theirs in pairs])
    for deal, (mine, theirs) in zip(deals, pairs, strict=True):
        if {mine.verdict, theirs.verdict} == {"won", "lost"}:
            print(f"deal {deal}: Parlour says that it is lost, but fc-solve wins it")
        elif (mine.verdict, theirs.verdict) == ("won", "gave up"):
            print(f"deal {deal}: Parlour wins it, and fc-solve's preset gives up")


if __name__ == "__main__":
    main()
