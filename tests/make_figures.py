"""Survey the built-in patiences, and write each plugin's figures.json for the launcher.

python tests/make_figures.py [--deals 1000] [--seconds 1] [--budget 5] [--jobs 1] [--games ID ...]

A game gets twenty deals at a time until its budget is spent. Its line is then saved, and the lines
of other games are kept.
"""

import argparse
import logging
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from pathlib import Path
from time import monotonic

import parlour
from parlour.shell import catalogue, save_figures, skip_mods

PLUGINS = Path(__file__).parent.parent / "plugins"
MEGABYTES = 512
BATCH = 20


def patiences():
    games = catalogue().games.values()
    alone = (game for game in games if game.seats == (1,) and not game.game.for_score)
    return [game for game in alone if (PLUGINS / game.source).is_dir()]


def measure(listing, deals, seconds, budget, pool):
    session = parlour.start(listing, deal=1)
    session.solve(0)  # compiles here, and not in every job
    results, deadline = [], monotonic() + budget
    while not results or (len(results) < deals and monotonic() < deadline):
        batch = range(1, deals + 1)[len(results) :][:BATCH]
        results += parlour.survey(
            listing, batch, seconds=seconds, megabytes=MEGABYTES, executor=pool
        )
    path = PLUGINS / listing.source / "figures.json"
    return save_figures(path, session, results, seconds, MEGABYTES)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000, help="the most deals of each game")
    parser.add_argument("--seconds", type=float, default=1, help="the limit for each deal")
    parser.add_argument("--budget", type=float, default=5, help="seconds for each game")
    parser.add_argument("--jobs", type=int, default=1, help="processes; no more than the cores")
    parser.add_argument("--games", nargs="+", metavar="ID", help="all of them if left out")
    wanted = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("parlour").setLevel(logging.INFO)
    skip_mods()
    games = [catalogue().find(name) for name in wanted.games] if wanted.games else patiences()
    # One pool for all the games, since each new process must load the kernel.
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(wanted.jobs, spawn) if wanted.jobs > 1 else nullcontext() as pool:
        for listing in games:
            made = measure(listing, wanted.deals, wanted.seconds, wanted.budget, pool)
            counts = f"{made.won} won, {made.lost} lost, {made.unknown} undecided"
            print(f"{listing.id}: {counts}; median win {made.moves}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except parlour.ParlourError as error:
        sys.exit(str(error))
