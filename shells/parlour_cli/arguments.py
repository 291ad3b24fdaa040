"""The arguments that several commands share, and the session that they describe."""

from pathlib import Path
from typing import Annotated

import typer

from parlour._errors import BadInput
from parlour._files import read_text
from parlour._listing import Listing
from parlour._options import Value, find_option
from parlour._registry import catalogue
from parlour._session import BOARD_LIMIT, Session, start_listed
from parlour._words import quoted


def _ids(incomplete: str) -> list[str]:
    return [name for name in catalogue().games if name.startswith(incomplete)]


Game = Annotated[
    str,
    typer.Argument(metavar="GAME", help="A game's id, from `parlour list`.", autocompletion=_ids),
]
Deal = Annotated[str | None, typer.Option(metavar="N", help="The deal number; random if left out.")]
Board = Annotated[Path | None, typer.Option(metavar="FILE", help="Start from a board file.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Set one of the game's options."),
]
Moves = Annotated[str, typer.Option(metavar='"M M …"', help="Moves to make first.")]
Seats = Annotated[
    list[str] | None,
    typer.Option("--seat", metavar="NAME|computer[:LEVEL]", help="Who sits in the next seat."),
]
Text = Annotated[bool, typer.Option("--text", help="Play in the terminal.")]
Plain = Annotated[bool, typer.Option("--plain", help="Use sentences, for a screen reader.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def read_settings(listing: Listing, settings: list[str] | None, seats: int = 0) -> dict[str, Value]:
    values = {}
    for setting in settings or ():
        name, equals, text = setting.partition("=")
        if not equals:
            raise BadInput(f"--set takes NAME=VALUE, not {quoted(setting)}")
        option = find_option(listing.game, name.strip().replace("-", "_"))
        values[option.name] = option.read(text)
    if seats and values.setdefault("players", seats) != seats:
        raise BadInput(f"players is set to {values['players']}, but there are {seats} seats")
    return values


def read_board(board: Path | None) -> str | None:
    return None if board is None else read_text(board, BOARD_LIMIT)


def open_session(
    game: str,
    deal: str | None,
    board: Path | None,
    settings: list[str] | None,
    moves: str = "",
    seats: int = 0,
) -> Session:
    listing = catalogue().find(game)
    values = read_settings(listing, settings, seats)
    session = start_listed(listing, values, deal, read_board(board))
    session._play_all(moves.split())
    return session
