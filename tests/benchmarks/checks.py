"""Check every built-in game in full, or those that are named, and say how long each took."""

import sys
import time

import parlour
from parlour.shell import catalogue

if __name__ == "__main__":
    for game in sys.argv[1:] or catalogue().games:
        began = time.perf_counter()
        parlour.check(game)
        print(f"{game}: {time.perf_counter() - began:.1f} s", flush=True)
