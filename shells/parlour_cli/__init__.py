"""The `parlour` command, and play in the terminal."""

import io
import sys

from parlour._errors import ParlourError
from parlour._words import plain


def main() -> None:
    from parlour_cli import authoring, records, surveying
    from parlour_cli.commands import app

    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for commands in (surveying, records, authoring):
        app.add_typer(commands.app)
    try:
        app(prog_name="parlour")
    except ParlourError as error:
        sys.exit(f"parlour: {plain(str(error))}")
