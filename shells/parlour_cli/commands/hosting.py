"""Hosting a table, or serving the launcher, with no window."""

import gc
import json
import signal
import sys
from contextlib import closing
from typing import TYPE_CHECKING, Any

import click

from parlour import BadInput
from parlour.shell import Home, Sitting, as_guest, read_seats
from parlour.shell.words import listed, located, quoted, say
from parlour_cli.commands.arguments import a_clock, as_json, game_ids, game_options
from parlour_cli.commands.session_arguments import open_session
from parlour_cli.shells import at_home, tell, warn, with_clock

if TYPE_CHECKING:
    from parlour_web.host import Host

_WATCH = "watch"


@click.command(
    epilog="Example: parlour host hearts --seat guest --seat guest --seat computer --seat computer"
)
@click.argument("game", required=False, shell_complete=game_ids)
@game_options
@click.option(
    "--seat",
    multiple=True,
    metavar="guest|NAME|computer[:LEVEL]",
    help="Who sits in the next seat.",
)
@a_clock
@click.option("--listen", metavar="HOST:PORT", help="0.0.0.0 is the local network; port 0 is any.")
@click.option("--resume", metavar="ID", help="Take up a hosted game, with the same links.")
@click.option(
    "--withdraw", multiple=True, metavar="SEAT|watch", help="With --resume, replace a link."
)
@as_json
def host(
    seat: tuple[str, ...],
    clock: str | None,
    listen: str | None,
    resume: str | None,
    withdraw: tuple[str, ...],
    as_json: bool,
    **game: Any,
) -> None:
    """Host a game for friends, who need only a link."""
    if resume and (seat or clock or any(game.values())):
        raise click.UsageError("--resume takes no game, seats or options")
    if not (resume or game["game"]) or (withdraw and not resume):
        raise click.UsageError("give a GAME, or --resume ID with any --withdraw")
    from parlour_web.host import Host
    from parlour_web.server import read_address

    address = read_address(listen) if listen else ()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with at_home() as home:
        home.search_in_background()
        with_clock(home, clock)
        sitting = _resumed(home, resume) if resume else _begun(home, seat, game)
        if home.history.problem:
            raise BadInput(
                "a game that cannot be saved cannot be hosted: {why}", why=home.history.problem
            )
        with closing(Host(home, sitting, *address)) as served:
            for word in withdraw:
                served.table.withdraw(_seat_named(word))
            try:
                _announce(served, as_json)
                _preside(home, served, quietly=as_json)
            finally:
                served.table.sitting.leave()


@click.command(epilog="Example: parlour serve --listen 0.0.0.0:8000")
@click.option("--listen", metavar="HOST:PORT", help="0.0.0.0 is the local network; port 0 is any.")
@as_json
def serve(listen: str | None, as_json: bool) -> None:
    """Put the launcher in a browser, to play on a phone."""
    from parlour_web.launcher.server import Launcher
    from parlour_web.server import THIS_MACHINE, read_address

    address = read_address(listen) if listen else ()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with at_home() as home, closing(Launcher(home, *address)) as launcher:
        home.search_in_background()
        if as_json:
            print(json.dumps({"link": launcher.link}), flush=True)
        else:
            _show_link(launcher.link, is_local=launcher.address == THIS_MACHINE)
        home.compile_ahead()
        _collect_little_and_often()
        while True:
            launcher.preside(0.25)
            for notice in home.notices():
                warn(notice)


def _show_link(link: str, is_local: bool) -> None:
    import segno

    tell(say("Open {link} in a browser. Whoever has it can play as you. Ctrl-C stops.", link=link))
    if is_local:
        tell(say("It works only on this computer. For a phone, add: --listen 0.0.0.0:8000"))
    elif sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8":
        segno.make_qr(link).terminal(compact=True, border=2)


def _collect_little_and_often() -> None:
    """Somebody's move may be waiting."""
    gc.freeze()
    gc.set_threshold(2000)


def _begun(home: Home, words: tuple[str, ...], game: dict[str, Any]) -> Sitting:
    session = open_session(**game, seats=len(words))
    named = ["" if word.strip().lower() == "guest" else word for word in words]
    seats = read_seats(named or [""] * session.game.players)
    seats = [each if each.level else as_guest(each, index) for index, each in enumerate(seats)]
    if not any(each.guest for each in seats):
        raise BadInput("a hosted game needs at least one --seat guest")
    if known := game["deal"] is not None or game["board"] is not None:
        warn(
            say(
                "Anybody who guesses this deal or board can work out its hidden cards and its dice."
            )
        )
    return home.begin(session, seats, known_deal=known)


def _resumed(home: Home, number: str) -> Sitting:
    from parlour_web.links import latest_game

    saved = home.history.find(latest_game(home, home.history.find(number).slot.id))
    if not any(seat.guest for seat in saved.record.seats):
        raise BadInput("that game has no guests; use: parlour continue {id}", id=saved.slot.id)
    if any(seat.is_present for seat in saved.record.seats):
        raise BadInput("that game needs the window; use: parlour continue {id}", id=saved.slot.id)
    return home.resume(saved)


def _seat_named(word: str) -> int | None:
    if word != _WATCH and not (word.isdecimal() and len(word) < 4):
        raise BadInput("--withdraw takes a seat's number or watch, not {word}", word=quoted(word))
    return None if word == _WATCH else int(word)


def _announce(served: "Host", as_json: bool) -> None:
    sitting, links = served.table.sitting, served.links
    watching = links[None]
    seated = {seat: link for seat, link in links.items() if seat is not None}
    if as_json:
        print(json.dumps({"id": sitting.number, "links": seated, _WATCH: watching}), flush=True)
        return
    tell(
        say(
            "{game} is game {id}. Send each guest their own link.",
            game=sitting.listing.title,
            id=sitting.number,
        )
    )
    for seat, link in seated.items():
        tell(
            located(say("Seat {number}, {name}", number=seat, name=sitting.seats[seat].name), link)
        )
    tell(located(say("Watching"), watching))
    tell(say("Ctrl-C stops. To go on later: parlour host --resume {id}", id=sitting.number))


def _preside(home: Home, served: "Host", quietly: bool) -> None:
    _collect_little_and_often()
    here: list[str] = []
    while True:
        served.preside(0.25)
        for notice in home.notices():
            warn(notice)
        visitors, seats = served.table.visitors, served.table.sitting.seats
        now = sorted(seats[n].name for n in visitors if n is not None and visitors[n].connected)
        if now != here and not quietly:
            tell(
                say("Connected: {names}", names=listed(now)) if now else say("Nobody is connected.")
            )
        here = now
