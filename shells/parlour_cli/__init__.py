"""The `parlour` command, and play in the terminal."""

import gc
import io
import sys


def main() -> None:
    gc.set_threshold(100_000)  # importing makes many objects and no garbage
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from parlour_cli.group import run

        run()
    except KeyboardInterrupt:  # before click is there to catch it
        sys.exit(130)
    finally:
        gc.freeze()  # or Python would sift every object on its way out
