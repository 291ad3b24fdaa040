"""How a study's time and memory grow with its games, and whether Dask gives the same figures.

python tests/benchmarks/studies.py
"""

import argparse
import resource
from time import process_time

from distributed import Client

import parlour


def growth(game, games, **how):
    parlour.study(game, games=games, **how)
    for count in (games, 10 * games):
        began = process_time()
        parlour.study(game, games=count, **how)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{game}, {count:,} games: {process_time() - began:.2f} s, at most {peak:.1f} MiB")


def on_dask(game, **how):
    local = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    with Client(**local, dashboard_address=None) as client:
        there = parlour.study(game, executor=client.get_executor(), **how)
    same = there == parlour.study(game, **how) == parlour.study(game, jobs=2, **how)
    print(f"{game} on two Dask workers: {there.wins}. The same here and in two jobs: {same}")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__.splitlines()[0]).parse_args()
    growth("crazy-eights", 60, levels="random")
    growth("gomoku", 100_000, levels="random")
    on_dask("hex", games=40, ladder=2, options={"size": 5})
