"""The commands for people who write games."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

import parlour
from parlour.shell import catalogue, mods_folder, read_board, shells
from parlour.shell.words import counted, plain
from parlour_cli.commands.arguments import a_game, number, some_moves
from parlour_cli.commands.scaffold import write_package
from parlour_cli.commands.session_arguments import open_session, read_settings


@click.command(epilog="Example: parlour new my-yukon --from yukon --toml")
@click.argument("name")
@click.option("--from", "base", metavar="GAME", help="Start from this game.")
@click.option("--toml", is_flag=True, help="Write a file in your mods folder, not a package.")
def new(name: str, base: str | None, toml: bool) -> None:
    """Write a small working game to build on: a package with its test, or a file."""
    if toml:
        from parlour.shell import save_copy

        if not base:
            raise click.UsageError("--toml needs a game to start from, as --from klondike")
        path = save_copy(name, catalogue().find(base))
        print(plain(f"Wrote {path}. Edit it, and play it with:"))
        print(f"\n    parlour play {path.stem}")
        return
    folder = write_package(name, catalogue().find(base) if base else None)
    # An environment that uv made has no pip.
    install = "{} -m pip install" if find_spec("pip") else "uv pip install --python {}"
    print(f"Wrote {folder}. Install it with:\n\n    {install.format(sys.executable)} -e ./{folder}")


@click.command(epilog="Example: parlour schema > game.schema.json")
def schema() -> None:
    """Print the JSON Schema of game files, for an editor."""
    from parlour.shell import file_schema

    print(json.dumps(file_schema(), indent=2))


@click.command(epilog="Example: parlour check draughts --games 50")
@a_game
@number("--games", 10, "Games to play.")
@number("--length", None, "Stop each after this many moves, and not at its end.")
def check(
    game: str,
    games: int,
    length: int | None,
    deal: str | None,
    board: Path | None,
    settings: tuple[str, ...],
) -> None:
    """Test a game against the contract, by playing it at random."""
    options = read_settings(catalogue().find(game), settings)
    text = read_board(board) if board else None
    parlour.check(game, games=games, length=length, options=options, deal=deal, board=text)
    print(
        counted(
            games,
            "{game} kept the contract in 1 random game.",
            "{game} kept the contract in {count} random games.",
            game=game,
        )
    )


@click.command("board", epilog="Example: parlour board klondike --deal 617 > mine.board")
@a_game
@some_moves
def print_board(**game: Any) -> None:
    """Print a position as a board file, hidden cards and all."""
    from parlour.shell import board_of

    print(board_of(open_session(**game)), end="")


@click.command()
def plugins() -> None:
    """Show what loaded, and why anything did not."""
    found, (ways, broken) = catalogue(), shells()
    found.read_all()
    for plugin in found.plugins:
        games = [game.id for game in found.games.values() if game.source == plugin]
        if games or all(fault.plugin != plugin for fault in found.faults):
            print(plain(f"{plugin}: {', '.join(games) or 'no games'}"))
    for fault in found.faults + broken:
        print(plain(f"FAILED {fault}"))
    print(plain(f"Shells: {', '.join(ways)}"))
    print(plain(f"Mods go in {mods_folder()}"))
