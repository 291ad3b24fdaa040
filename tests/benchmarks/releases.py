"""This clone beside another, such as one of the last release.

Each needs its `run.py test` environment.

xvfb-run -a -s '-screen 0 1400x900x24' python tests/benchmarks/releases.py OTHER_CLONE
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

# Each clone is measured by its own benchmarks' functions, since they reach into its private parts.
DRAGGING = """
import window
from support.players import WindowPlayer
window.dragging(WindowPlayer((1280, 800)))
"""
ENDING = """
import storage
storage.fill(10)
print(storage.timed(lambda: storage.fill(5000)) / 5, "ms")
"""
SAVING = """
import statistics, storage
begin = getattr(storage, "begin", None) or storage.Home.begin
sitting = begin(storage.Home(), storage.parlour.start("klondike", deal=1))
session = storage.session_of(sitting) if hasattr(storage, "session_of") else sitting.session
sitting.bookmark("A game is kept from the first thing that is done in it")
saves = []
for turn in range({0}):
    session.play(session.legal_moves()[-1])
    if turn >= {0} - 100:
        saves.append(storage.timed(sitting._save))
print(statistics.median(saves) * 1000, "ms")
"""
FIRST_FRAME = "import window; print(window.LAUNCHER.format('True'))"


def run(clone, *words):
    """What it prints, and how many milliseconds it takes."""
    with tempfile.TemporaryDirectory() as home:
        variables = {**os.environ, "PARLOUR_HOME": home}
        command, folder = [clone / ".venv/bin/python", *words], clone / "tests/benchmarks"
        began = perf_counter()
        printed = subprocess.check_output(command, cwd=folder, env=variables, text=True)
        return printed, (perf_counter() - began) * 1000


def main(clones):
    def reported(code):
        return lambda clone: float(re.search(r"([\d.]+) ms", run(clone, "-c", code)[0])[1])

    launchers = {clone: run(clone, "-c", FIRST_FRAME)[0] for clone in clones}
    for name, rounds, measure in (
        ("parlour list", 41, lambda clone: run(clone, "-m", "parlour_cli", "list")[1]),
        ("the launcher's first frame", 15, lambda clone: run(clone, "-c", launchers[clone])[1]),
        ("a frame while dragging", 7, reported(DRAGGING)),
        ("a save in the first 100 moves", 15, reported(SAVING.format(100))),
        ("a save at 10,000 moves", 7, reported(SAVING.format(10_000))),
        ("storing an ended game", 5, reported(ENDING)),
    ):
        times = zip(*([measure(clone) for clone in clones] for _ in range(rounds)), strict=True)
        ours, theirs = map(statistics.median, times)
        print(f"{name}: {ours:.4g} ms beside {theirs:.4g} ms ({ours / theirs:.2f}x)", flush=True)


if __name__ == "__main__":
    main([Path(__file__).resolve().parents[2], Path(sys.argv[1]).resolve()])
