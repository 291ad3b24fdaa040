"""The commands for people who write games."""

import sys
from typing import Annotated

import typer

import parlour
from parlour._files import mods_folder
from parlour._registry import catalogue
from parlour._words import counted, plain
from parlour_cli.arguments import Board, Deal, Game, Settings, read_board, read_settings
from parlour_cli.scaffold import write_package

app = typer.Typer()


@app.command(epilog="Example: parlour new my-lancelot --from lancelot")
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new game's id.")],
    base: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Start from a subclass of this.")
    ] = None,
) -> None:
    """Write a package with a small working game and its test."""
    folder = write_package(name, catalogue().find(base) if base else None)
    print(f"Wrote {folder}. Install it with:\n\n    {sys.executable} -m pip install -e ./{folder}")


@app.command(epilog="Example: parlour check draughts --games 50")
def check(
    game: Game,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games to play.")] = 10,
    length: Annotated[int, typer.Option(metavar="N", min=1, help="Most moves in each.")] = 200,
    deal: Deal = None,
    board: Board = None,
    settings: Settings = None,
) -> None:
    """Test a game against the contract, by playing it at random."""
    options = read_settings(catalogue().find(game), settings)
    parlour.check(
        game, games=games, length=length, options=options, deal=deal, board=read_board(board)
    )
    print(f"{game} kept the contract in {counted(games, 'random game')}.")


@app.command()
def plugins() -> None:
    """Show what loaded, and why anything did not."""
    found = catalogue()
    for plugin in found.plugins:
        games = [game.id for game in found.games.values() if game.source == plugin]
        if games or all(fault.plugin != plugin for fault in found.faults):
            print(plain(f"{plugin}: {', '.join(games) or 'no games'}"))
    for fault in found.faults:
        print(plain(f"FAILED {fault}"))
    print(plain(f"Mods go in {mods_folder()}"))
