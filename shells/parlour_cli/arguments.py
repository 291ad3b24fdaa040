"""The arguments that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from parlour._base.errors import BadInput
from parlour._base.words import quoted
from parlour._catalogue.registry import catalogue

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(path_type=Path, readable=False)  # reading it says what is wrong, with status 1


def _ids(context: object, parameter: object, incomplete: str) -> list[str]:
    return [name for name in catalogue().games if name.startswith(incomplete)]


def a_game(command: Command) -> Command:
    """GAME, with the options that go wherever it does."""
    for add in (
        click.option(
            "--set", "settings", multiple=True, metavar="NAME=VALUE", help="Set an option."
        ),
        click.option("--board", type=FILE, metavar="FILE", help="Start from a board file."),
        click.option("--deal", metavar="N", help="The deal number; random if left out."),
        click.argument("game", shell_complete=_ids),
    ):
        command = add(command)
    return command


def a_shell(command: Command) -> Command:
    return click.option("--text", is_flag=True, help="Play in the terminal.")(in_sentences(command))


in_sentences = click.option("--plain", "sentences", is_flag=True, help="For a screen reader.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
some_moves = click.option("--moves", default="", metavar='"M M …"', help="Moves to make first.")
some_seats = click.option(
    "--seat", multiple=True, metavar="NAME|computer[:LEVEL]", help="Who sits in the next seat."
)


def number(
    flag: str, default: float | None, help: str, least: int = 1
) -> Callable[[Command], Command]:
    kind, name = (float, "S") if isinstance(default, float) else (int, "N")

    def check(context: object, parameter: object, value: float | None) -> float | None:
        if kind is int and value is not None and not least <= value <= 10**9:
            raise BadInput(f"{flag} must be from {least} to 10^9, not {quoted(value)}")
        return value

    return click.option(
        flag, type=kind, default=default, metavar=name, help=help, show_default=True, callback=check
    )
