"""The `parlour` command, and play in the terminal."""

import gc
import io
import os
import signal
import sys


def main() -> None:
    gc.set_threshold(100_000)  # importing makes many objects and no garbage
    try:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, _interrupt)
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        from parlour_cli.group import run

        run()
    except KeyboardInterrupt:  # before click is there to catch it
        sys.exit(130)
    finally:
        if signal.getsignal(signal.SIGINT) is _interrupt:
            signal.signal(signal.SIGINT, _stop_at_once)
        gc.freeze()  # or Python would sift every object on its way out


def _interrupt(*_: object) -> None:
    signal.signal(signal.SIGINT, _stop_at_once)
    raise KeyboardInterrupt


def _stop_at_once(*_: object) -> None:
    """An exception raised while Python is tidying up could only be printed."""
    os.write(2, b"parlour: stopped at once\n")
    os._exit(130)
