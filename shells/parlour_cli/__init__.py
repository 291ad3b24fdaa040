"""The `parlour` command, and play in the terminal."""

import io
import sys
from functools import cache

import click

from parlour._errors import ParlourError
from parlour._words import plain
from parlour_cli import authoring, commands, records, surveying


@cache
def application() -> click.Group:
    for module in (commands, surveying, records, authoring):
        for thing in vars(module).values():
            if type(thing) is click.Command:
                commands.launcher.add_command(thing)
    return commands.launcher


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        application()(prog_name="parlour", standalone_mode=False)
    except ParlourError as error:
        sys.exit(f"parlour: {plain(str(error))}")
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
