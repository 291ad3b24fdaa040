"""Tune the solver's weights for each shape of game, and write them to profiles.json.

python tests/benchmarks/solver_tune.py [--seconds 120] [--place 0] [SHAPE ...]

Each deal, from those that no benchmark uses, is tried with the weights nudged two opposite ways,
and they move towards the better. The first finder of a shape is tuned to win soon and in few moves.
Each later one is tuned on the deals that those before it miss.
"""

import argparse
import json
import math
import random
from statistics import fmean
from time import process_time
from typing import NamedTuple

import parlour
from parlour._catalogue.registry import catalogue
from parlour._search.patience.data import Weights
from parlour._search.patience.encoding.profiles import FILE, profiles
from parlour._search.patience.encoding.puzzles import puzzle_of
from parlour._search.patience.search.best_first import EXHAUSTED, PAUSED, TOO_NARROW
from parlour._search.patience.search.session import Search
from parlour.kit.patience import Patience

DEALS = range(100_001, 10**6)
SPREAD = 0.35
HOMING = 0.01  # keeps a weight that makes no difference from wandering off
SHIFT = 3  # a weight is exp(gene) - SHIFT, so that it can reach 0
FORECAST = ("stuck", "backlog")
# The games that most people play count for more than their relatives.
FAVOURITES = {
    "cells": ["freecell"],
    "open": ["beleaguered-castle", "beleaguered-castle", "somerset"],
    "reserves": ["flower-garden", "king-albert"],
    "talon": ["klondike"],
    "stepped talon": ["klondike draw=3"],
    "suits": ["spider-one-suit", "spider-two-suits"],
    "open suits": ["simple-simon"],
    "two-way": ["black-hole", "golf"],
}


class Trial(NamedTuple):
    puzzle: object
    start: object
    rng: object


def trial_of(name, deal):
    game, *settings = name.split()
    options = parlour.start(game).listing.read(word.partition("=")[::2] for word in settings)
    line = parlour.start(game, deal=deal, **options)._line
    puzzle = puzzle_of(line.game)
    return Trial(puzzle, puzzle.start(line.states[0]), line.rng)


def games_by_shape():
    shapes = {}
    for listing in catalogue().games.values():
        if isinstance(game := listing.build(), Patience) and (puzzle := puzzle_of(game)):
            shapes.setdefault(puzzle.shape, []).append(listing.id)
    for shape, names in FAVOURITES.items():
        shapes[shape] += names * math.ceil(len(shapes[shape]) / len(names))
    return shapes


class Tuner:
    def __init__(self, games, beam, effort, thrift, pace):
        self.beam = beam
        self.games, self.effort, self.thrift, self.pace = games, effort, thrift, pace
        self.chance, self.search = random.Random(), Search(1 << 28)

    def run(self, trial, weights):
        pruning = trial.puzzle.hastened(trial.start.pruning)
        self.tried, width = 0, self.beam
        while True:
            self.search.begin(trial.puzzle, trial.start, pruning, weights, width)
            end = self.search.run(self.effort - self.tried, trial.rng)
            self.tried, width = self.tried + self.search.tried, 2 * width
            if end != TOO_NARROW:
                return end

    def cost(self, trial, weights):
        """The logarithm of the effort, with more for a miss or a long win. None if it is lost."""
        end, search = self.run(trial, weights), self.search
        if end == EXHAUSTED:
            return None
        if end < 0:
            left_out = 1 - search.most_home / len(trial.puzzle.encoded.faces)
            return math.log(self.effort) + 0.5 + 2 * left_out + self.thrift * 5
        tried = min(self.tried, self.effort)
        length = len(search.line_to(end)) if self.thrift else 1
        return math.log(tried + self.effort / 20) + self.thrift * math.log(length + 1)

    def trial(self, earlier):
        """A deal that no earlier finder wins."""
        while True:
            trial = trial_of(self.chance.choice(self.games), self.chance.choice(DEALS))
            if trial.start and all(self.run(trial, each) == PAUSED for each in earlier):
                return trial

    def tune(self, weights, earlier, seconds):
        genes, began, path = [math.log(weight + SHIFT) for weight in weights], process_time(), []
        start = genes
        # A forecast is dear, so a shape that has none must not drift into one.
        tuned = [bool(weights.stuck) or name not in FORECAST for name in weights._fields]
        while (done := (process_time() - began) / seconds) < 1:
            trial, step = self.trial(earlier), [self.chance.choice((-1, 1)) * t for t in tuned]
            more, less = (
                express(
                    [gene + way * SPREAD * sign for gene, sign in zip(genes, step, strict=True)]
                )
                for way in (1, -1)
            )
            if (cost := self.cost(trial, more)) is None or (
                other := self.cost(trial, less)
            ) is None:
                continue
            pull = (other - cost) * self.pace * (1 - 0.8 * done)
            genes = [
                max(gene + pull * sign + (first - gene) * self.pace * HOMING, math.log(SHIFT))
                for gene, sign, first in zip(genes, step, start, strict=True)
            ]
            path.append((genes, (cost + other) / 2))
        quarter = len(path) // 4 + 1
        first, last = (
            fmean(cost for _, cost in part) for part in (path[:quarter], path[-quarter:])
        )
        print(f" {len(path)} deals, cost {first:.2f} at first and {last:.2f} at last", flush=True)
        return express(map(fmean, zip(*(genes for genes, _ in path[-quarter:]), strict=True)))


def express(genes):
    weights = Weights(*(max(round(math.exp(gene) - SHIFT), 0) for gene in genes))
    return weights._replace(foundation=0)


def save(shape, place, weights):
    """The file is read afresh, so that several shapes can be tuned at once."""
    shapes = json.loads(FILE.read_bytes())
    used = {name: weight for name, weight in weights._asdict().items() if weight}
    shapes[shape]["finding"][place : place + 1] = [used]
    lines = (f"{json.dumps(name)}: {json.dumps(said)}" for name, said in sorted(shapes.items()))
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shapes", nargs="*")
    parser.add_argument("--seconds", type=float, default=120, help="for each shape")
    parser.add_argument("--place", type=int, default=0, help="which of a shape's finders")
    parser.add_argument("--effort", type=int, default=30_000, help="moves tried for each deal")
    parser.add_argument("--thrift", type=float, default=1, help="how much a short win counts")
    parser.add_argument("--pace", type=float, default=0.015, help="how far one deal moves them")
    parser.add_argument("--games", nargs="+", help="in place of those of the shape")
    given, shapes = parser.parse_args(), games_by_shape()
    for shape in given.shapes or shapes:
        finding, beam = profiles()[shape].finding, profiles()[shape].beam
        print(shape, end=":")
        tuner = Tuner(given.games or shapes[shape], beam, given.effort, given.thrift, given.pace)
        present = finding[min(given.place, len(finding) - 1)]
        save(shape, given.place, tuner.tune(present, finding[: given.place], given.seconds))


if __name__ == "__main__":
    main()
