"""The `parlour` command, and play in the terminal."""

import io
import sys
from functools import cache

import typer

from parlour._errors import ParlourError
from parlour._words import plain
from parlour_cli import authoring, commands, records, surveying


@cache
def application() -> typer.Typer:
    for more in (surveying, records, authoring):
        commands.app.add_typer(more.app)
    return commands.app


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        application()(prog_name="parlour")
    except ParlourError as error:
        sys.exit(f"parlour: {plain(str(error))}")
