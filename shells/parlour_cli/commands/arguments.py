"""The arguments that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

from parlour import BadInput
from parlour.shell import catalogue, skip_mods
from parlour.shell.words import quoted

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(path_type=Path, readable=False)  # reading it says what is wrong, with status 1


def game_ids(context: object, parameter: object, incomplete: str) -> list[str]:
    return [name for name in catalogue().games if name.startswith(incomplete)]


def a_game(command: Command) -> Command:
    """GAME, with the options that go wherever it does."""
    return click.argument("game", shell_complete=game_ids)(game_options(command))


def game_options(command: Command) -> Command:
    for add in (
        some_settings,
        click.option(
            "--board", type=FILE, metavar="FILE", help="Start from a board file; - is stdin."
        ),
        click.option("--deal", metavar="N", help="A number, ms and one, or today; else random."),
    ):
        command = add(command)
    return command


def a_shell(command: Callable[..., Any]) -> Callable[..., Any]:
    """The flags that choose a shell. The command is given its name as `shell`, or None."""

    @click.option("--text", is_flag=True, help="Play in the terminal.")
    @in_sentences
    @click.option("--shell", metavar="NAME", help="Play in a plugin's shell.")
    @wraps(command)
    def choose(*others: Any, text: bool, sentences: bool, shell: str | None, **named: Any) -> Any:
        if shell and (text or sentences):
            raise click.UsageError("give --shell, or --text or --plain, not both")
        return command(*others, shell="plain" if sentences else "text" if text else shell, **named)

    return choose


def _no_mods(context: object, parameter: object, wanted: bool) -> None:
    if wanted:
        skip_mods()


NO_MODS = click.Option(
    ["--no-mods"],
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_no_mods,
    help="Leave the mods folder unread.",
)
in_sentences = click.option("--plain", "sentences", is_flag=True, help="For a screen reader.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
some_settings = click.option(
    "--set", "settings", multiple=True, metavar="NAME=VALUE", help="Set an option."
)
some_moves = click.option("--moves", default="", metavar='"M M …"', help="Moves to make first.")
a_clock = click.option(
    "--clock", metavar="MINUTES[+SECONDS]|off", help="Time each person, as in 5+3."
)
some_seats = click.option(
    "--seat", multiple=True, metavar="NAME|computer[:LEVEL]", help="Who sits in the next seat."
)


def number(
    flag: str, default: float | None, help: str, least: int = 1, most: int = 10**9
) -> Callable[[Command], Command]:
    kind, name = (float, "S") if isinstance(default, float) else (int, "N")

    def check(context: object, parameter: object, value: float | None) -> float | None:
        if kind is int and value is not None and not least <= value <= most:
            raise BadInput(f"{flag} must be from {least} to {most:,}, not {quoted(value)}")
        return value

    return click.option(
        flag, type=kind, default=default, metavar=name, help=help, show_default=True, callback=check
    )
