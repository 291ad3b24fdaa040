"""The commands for playing and looking at games."""

import json
import re
import sys
from pathlib import Path
from typing import Any

import click

from parlour._base.errors import BadInput
from parlour._base.words import quoted
from parlour._play.seats import Seat, read_seats
from parlour._search.solving import PEEKING, peeks
from parlour._session import hint_or_reason
from parlour._sitting import Sitting
from parlour._store.openings import begin
from parlour_cli.arguments import (
    FILE,
    a_game,
    a_shell,
    as_json,
    in_sentences,
    number,
    some_moves,
    some_seats,
)
from parlour_cli.opening import open_session
from parlour_cli.shells import at_home, opened_window, play_in_terminal


@click.command(epilog="Example: parlour play lancelot --seat Ada --seat computer --set size=9")
@a_game
@some_seats
@a_shell
def play(seat: tuple[str, ...], text: bool, sentences: bool, **game: Any) -> None:
    """Go straight to the table."""
    seats, at_random = read_seats(seat), game["deal"] is None and game["board"] is None
    session = open_session(**game, seats=len(seats))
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


@click.command(epilog='Example: parlour show lancelot --moves "d4 e5" --png board.png')
@a_game
@some_moves
@as_json
@in_sentences
@click.option("--png", type=FILE, metavar="FILE", help="Save a picture.")
@click.option("--size", default="1280x800", metavar="WxH", help="The picture's size.")
def show(as_json: bool, sentences: bool, png: Path | None, size: str, **game: Any) -> None:
    """Show a position as text, a JSON summary or a picture."""
    if as_json and png:
        raise click.UsageError("give --json or --png, not both")
    session = open_session(**game)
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


@click.command(epilog="Example: parlour hint freecell --deal 617")
@a_game
@some_moves
@number("--seconds", 1.0, "How long to think.")
def hint(seconds: float, **game: Any) -> None:
    """Print one good move."""
    session = open_session(**game)
    move = hint_or_reason(session, seconds)
    if peeks(session):
        print(PEEKING, file=sys.stderr)
    print(move)


def _picture_size(size: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[xX×](\d{3,4})", size)
    if not (found and 160 <= int(found[1]) <= 7680 and 120 <= int(found[2]) <= 4320):
        raise BadInput(f"--size must be from 160x120 to 7680x4320, not {quoted(size)}")
    return int(found[1]), int(found[2])
