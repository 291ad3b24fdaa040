"""The commands for finding, playing and looking at games."""

import json
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from parlour._errors import BadInput
from parlour._registry import catalogue
from parlour._search.solving import PEEKING, peeks
from parlour._seats import Seat, read_seats
from parlour._session import hint_or_reason
from parlour._sitting import Sitting
from parlour._words import plain, quoted
from parlour_cli.arguments import Board, Deal, Game, Json, Moves, Seats, Settings, open_session

# Shells are imported inside the commands, so that `parlour list` need not wait for them.

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def launcher(context: typer.Context) -> None:
    """Card and board games. With no command, open the launcher."""
    if context.invoked_subcommand is None and not _opened_window(None):
        from parlour_cli.questions import choose_and_play

        choose_and_play()


@app.command()
def play(
    game: Game,
    seat: Seats = None,
    text: Annotated[bool, typer.Option("--text", help="Play in the terminal.")] = False,
    deal: Deal = None,
    board: Board = None,
    settings: Settings = None,
) -> None:
    """Go straight to the table."""
    seats = read_seats(seat or [])
    session = open_session(game, deal, board, settings, seats=len(seats))
    if text or not _opened_window(Sitting(session, seats)):
        from parlour_cli.questions import ask_seats
        from parlour_cli.terminal import Terminal

        Terminal(Sitting(session, seats or ask_seats(session.game.players))).run()


@app.command("list")
def list_games(as_json: Json = False) -> None:
    """List the games."""
    games = catalogue().games.values()
    if as_json:
        fields = ("id", "title", "blurb", "family")
        rows = [
            {name: getattr(game, name) for name in fields}
            | {"players": game.seats, "options": game.defaults}
            for game in games
        ]
        print(json.dumps(rows))
        return
    width = max((len(game.id) for game in games), default=0)
    for game in games:
        print(plain(f"{game.id:{width}}  {game.players:11}  {game.title}"))


@app.command()
def show(
    game: Game,
    moves: Moves = "",
    as_json: Json = False,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a picture.")] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="The picture's size.")] = "1280x800",
    deal: Deal = None,
    board: Board = None,
    settings: Settings = None,
) -> None:
    """Show a position as text, a JSON summary or a picture."""
    if as_json and png:
        raise typer.BadParameter("give --json or --png, not both")
    session = open_session(game, deal, board, settings, moves)
    if as_json:
        print(json.dumps(session.summary()))
        return
    seats: list[Seat] = read_seats([""] * session.game.players)
    if png:
        from parlour_arcade.launch import save_picture

        save_picture(Sitting(session, seats), png, _picture_size(size))
    else:
        from parlour_cli.terminal import Terminal

        Terminal(Sitting(session, seats)).show()


@app.command()
def hint(
    game: Game,
    moves: Moves = "",
    seconds: Annotated[float, typer.Option(metavar="S", help="How long to think.")] = 1.0,
    deal: Deal = None,
    board: Board = None,
    settings: Settings = None,
) -> None:
    """Print one good move."""
    session = open_session(game, deal, board, settings, moves)
    move = hint_or_reason(session, seconds)
    if peeks(session):
        print(PEEKING, file=sys.stderr)
    print(move)


def _picture_size(size: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[xX×](\d{3,4})", size)
    if not (found and 160 <= int(found[1]) <= 7680 and 120 <= int(found[2]) <= 4320):
        raise BadInput(f"--size must be from 160x120 to 7680x4320, not {quoted(size)}")
    return int(found[1]), int(found[2])


def _opened_window(sitting: Sitting | None) -> bool:
    from parlour_arcade.launch import NoWindow, open_window

    try:
        open_window(sitting)
    except NoWindow as error:
        print(plain(f"{error}, so here is the same in the terminal."))
        return False
    return True
