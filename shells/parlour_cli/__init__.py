"""The `parlour` command, and play in the terminal."""

import sys

from parlour._errors import ParlourError
from parlour._words import plain


def main() -> None:
    from parlour_cli import authoring
    from parlour_cli.commands import app

    app.add_typer(authoring.app)
    try:
        app(prog_name="parlour")
    except ParlourError as error:
        sys.exit(f"parlour: {plain(str(error))}")
