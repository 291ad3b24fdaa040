"""Saving a move, opening a long game, and the screens with 100,000 stored games beside none.

python tests/benchmarks/storage.py
"""

import os
import random
import statistics
import sys
import tempfile
from pathlib import Path
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parent.parent))

import attrs

import parlour
from parlour._catalogue.registry import catalogue
from parlour._play.record import replay
from parlour.shell import Home, Seat
from support.players import Player, session_of
from support.positions import play_randomly


def timed(action):
    began = perf_counter()
    action()
    return perf_counter() - began


def fill(games):
    history, chance = Home().history, random.Random(1)
    *_, session = play_randomly(parlour.start("freecell", deal=1), 1, 80)
    record, names = Home().begin(session).record(), list(catalogue().games)[:30]
    for _ in range(games):
        seats = (Seat(f"Player {chance.randrange(4)}"),)
        outcome = chance.choice([None, parlour.Outcome([], "lost"), parlour.Outcome([0], "won")])
        made = attrs.evolve(
            record, game=chance.choice(names), seats=seats, undos=chance.random() < 0.5
        )
        history.save(None, type(session.game), made, outcome, abandoned=chance.random() < 0.9)


def screens():
    def once():
        players = []
        times = {"launcher": timed(lambda: (players.append(Player()), players[0].app.frame()))}
        (player,) = players
        for name, *clicks in (
            ("history", "side History"),
            ("statistics", "Back", "side Statistics"),
            ("players' statistics", "Players"),
        ):
            times[name] = timed(lambda clicks=clicks: (player.click(*clicks), player.app.frame()))
        player.app.quit()
        return times

    runs = [once() for _ in range(5)]
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def main():
    empty = screens()
    fill(100_000)
    for name, seconds in screens().items():
        print(f"{name}: {seconds:.3f} s with 100,000 games, {empty[name]:.3f} s with none")

    sitting = Home().begin(parlour.start("klondike", deal=1))
    sitting.bookmark()
    session = session_of(sitting)
    for length in (100, 1000, 10_000):
        saves = []
        while len(session.moves) < length:
            session.play(session.legal_moves()[-1])
            if len(session.moves) > length - 100:
                saves.append(timed(sitting._save) * 1000)
        history = Home().history
        load = timed(lambda history=history: replay(history.newest(1)[0].record))
        print(
            f"{length:,} moves: a save takes {statistics.median(saves):.2f} ms"
            f" (at most {max(saves):.2f}), and loading {load:.3f} s"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PARLOUR_HOME"]:
        main()
