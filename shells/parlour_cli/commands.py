"""The commands for finding, playing and looking at games."""

import json
import re
import sys
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from parlour._errors import BadInput
from parlour._registry import catalogue
from parlour._search.solving import PEEKING, peeks
from parlour._seats import Seat, read_seats
from parlour._session import hint_or_reason
from parlour._sitting import Sitting
from parlour._store.openings import begin
from parlour._words import plain, quoted
from parlour_cli.arguments import (
    Board,
    Deal,
    Game,
    Json,
    Moves,
    Plain,
    Seats,
    Settings,
    Text,
    open_session,
)
from parlour_cli.shells import at_home, opened_window, play_in_terminal

_EXAMPLES = """\b
Examples:
  parlour                                   open the launcher
  parlour play beleaguered-castle --deal 617
  parlour play lancelot --text --seat Ada --seat computer:hard
  parlour solve freecell --deal 1-100
  parlour new my-game"""

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None, epilog=_EXAMPLES)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"parlour {metadata.version('parlour')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def launcher(
    context: typer.Context,
    text: Text = False,
    sentences: Plain = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Card and board games. With no command, open the launcher."""
    if context.invoked_subcommand is not None:
        return
    with at_home() as home:
        if text or sentences or not opened_window(home, lambda window: None):
            from parlour_cli.questions import choose_game

            play_in_terminal(home, choose_game(home), sentences)


@app.command(
    epilog="Example: parlour play lancelot --seat Ada --seat computer --set diagonals=true"
)
def play(
    game: Game,
    seat: Seats = None,
    text: Text = False,
    sentences: Plain = False,
    deal: Deal = None,
    board: Board = None,
    settings: Settings = None,
) -> None:
    """Go straight to the table."""
    seats, at_random = read_seats(seat or []), deal is None and board is None
    session = open_session(game, deal, board, settings, seats=len(seats))
    with at_home() as home:
        if (
            text
            or sentences
            or not opened_window(home, lambda w: w.deal(session, seats, at_random))
        ):
            from parlour_cli.questions import ask_seats
            from parlour_cli.words import dealt_at_random

            dealt = dealt_at_random(home, session) if at_random else session
            play_in_terminal(home, begin(home, dealt, seats or ask_seats(home, dealt)), sentences)


@app.command("list", epilog="Example: parlour list --json")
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


@app.command(epilog='Example: parlour show lancelot --moves "d4 e5" --png board.png')
def show(
    game: Game,
    moves: Moves = "",
    as_json: Json = False,
    sentences: Plain = False,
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
        from parlour_cli.display import Display

        Display(sentences).table(Sitting(session, seats))


@app.command(epilog="Example: parlour hint freecell --deal 617")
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
