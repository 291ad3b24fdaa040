"""The commands for playing and looking at games."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs
import click

from parlour import BadInput, Session
from parlour.shell import LEVELS, Home, catalogue, hint as hint_for, read_seats
from parlour.shell.words import quoted
from parlour_cli.commands.arguments import (
    FILE,
    a_clock,
    a_game,
    a_shell,
    as_json,
    in_sentences,
    number,
    some_moves,
    some_seats,
)
from parlour_cli.commands.session_arguments import open_session
from parlour_cli.shells import at_home, dealt_at_random, in_shell, warn, with_clock

_an_engine = click.option(
    "--engine", metavar="PROGRAM|auto", help="An engine for hints and for computer:engine seats."
)


@click.command(epilog="Example: parlour play lancelot --seat Ada --seat computer --set size=9")
@a_game
@some_seats
@a_clock
@_an_engine
@a_shell
def play(
    seat: tuple[str, ...], clock: str | None, engine: str | None, shell: str | None, **game: Any
) -> None:
    """Go straight to the table."""
    seats = read_seats(seat)
    session = open_session(**game, seats=len(seats))
    with at_home() as home:
        with_clock(home, clock)
        if engine or any(each.level not in (None, *LEVELS) for each in seats):
            _use_engine(home, session, engine)
        if game["deal"] is None and game["board"] is None:
            session = dealt_at_random(home, session)
        in_shell(shell, lambda chosen: chosen.begin(home, session, seats))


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
    if png and _holds_no_picture(png):
        raise BadInput("{path} exists already; choose another name", path=png)
    session = open_session(**game)
    if as_json:
        print(json.dumps(session.summary()))
        return
    with at_home() as home:
        sitting = home.begin(session, read_seats([""] * session.game.players), keep=False)
        sitting.hand_over()
        if png:
            from parlour_arcade.launch import save_picture

            save_picture(home, sitting, png, _picture_size(size))
        else:
            from parlour_cli.terminal.display import Display

            Display(sentences).table(sitting)


@click.command(epilog="Example: parlour rules klondike --set draw=3")
@a_game
def rules(**game: Any) -> None:
    """Print a game's rules."""
    from parlour.shell import page_with_figures
    from parlour_cli.terminal.display import Display

    listing, session = catalogue().find(game["game"]), open_session(**game)
    with at_home():
        (display := Display(sentences=False)).write(listing.title, "bold")
        display.page(page_with_figures(listing, session.game))


@click.command(epilog="Example: parlour hint freecell --deal 617")
@a_game
@some_moves
@number("--seconds", 1.0, "How long to think.")
@_an_engine
def hint(seconds: float, engine: str | None, **game: Any) -> None:
    """Print one good move."""
    session = open_session(**game)
    if engine:
        with at_home() as home:
            _use_engine(home, session, engine)
            advice = hint_for(session, seconds, engines=home.engines)
    else:
        advice = hint_for(session, seconds)
    if advice.move is None:
        raise BadInput(advice.words[:1].lower() + advice.words[1:])
    if advice.caveat:
        warn(advice.caveat)
    print(advice.move)


def _use_engine(home: Home, session: Session, program: str | None) -> None:
    """For this run only."""
    if (name := home.engines.name_for(session.game)) is None:
        raise BadInput("no engine plays {game}", game=session.listing.title)
    if program:
        engines = {**home.settings.engines, **({} if program == "auto" else {name: program})}
        home.settings = attrs.evolve(home.settings, engines=engines, engine_hints=True)


def _holds_no_picture(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(4) not in (b"", b"\x89PNG")
    return False


def _picture_size(size: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[xX×](\d{3,4})", size)
    if not (found and 160 <= int(found[1]) <= 7680 and 120 <= int(found[2]) <= 4320):
        raise BadInput("--size must be from 160x120 to 7680x4320, not {size}", size=quoted(size))
    return int(found[1]), int(found[2])
