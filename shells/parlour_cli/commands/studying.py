"""The command that plays a game many times, and says what it is like."""

import json
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click

import parlour
from parlour import BadInput
from parlour.shell.words import quoted, say, translated
from parlour_cli.commands.arguments import FILE, as_json, game_ids, number, some_settings
from parlour_cli.commands.session_arguments import read_settings
from parlour_cli.waiting import progress_bar

if TYPE_CHECKING:
    from parlour.shell import Variation

_WATCHED, _LADDER = 200, 20


@click.command(epilog="Example: parlour study hex --set size=7 --vary swap=no,yes --html hex.html")
@click.argument("game", shell_complete=game_ids)
@some_settings
@click.option(
    "--vary",
    multiple=True,
    metavar="NAME=A,B",
    help="Compare values of an option or a word. Part them with | if they hold commas.",
)
@number("--games", 100, "Games to play, or deals to solve, for each value.")
@click.option(
    "--level",
    "levels",
    multiple=True,
    default=["medium"],
    metavar="LEVEL",
    help="Who plays; medium unless given. Repeat it to give one for each seat.",
)
@number(
    "--ladder",
    None,
    "Games for each step in the gain from thinking; else 20, or none with --vary or random.",
    least=0,
)
@number("--seconds", 1.0, "The limit for each of hard's moves, or for each deal of a patience.")
@click.option("--deal", default="1", metavar="N", help="The first deal, which decides the rest.")
@number("--jobs", 1, "Processes to share the work.", most=256)
@click.option("--html", type=FILE, metavar="FILE", help="Also write a page, with charts and games.")
@as_json
def study(
    game: str,
    settings: tuple[str, ...],
    vary: tuple[str, ...],
    games: int,
    levels: tuple[str, ...],
    ladder: int | None,
    html: Path | None,
    as_json: bool,
    **how: Any,
) -> None:
    """Say whether a game is fair, long and deep. GAME may be a .toml or .py file."""
    from parlour.shell import find_game, players_language, variations_of
    from parlour_cli.shells import warn

    language = None if as_json else players_language()
    listing, varied = find_game(game), _read_varied(vary)
    options = read_settings(listing, settings, len(levels) if len(levels) > 1 else 0)
    variations = variations_of(listing, options, varied)
    if html:
        _check_page(html)
    is_random = {*levels} == {"random"}
    usual_ladder = 0 if vary or is_random else min(games, _LADDER)
    how |= {
        "games": games,
        "levels": levels,
        "watch": _WATCHED if is_random else None,
        "ladder": usual_ladder if ladder is None else ladder,
    }
    studies: list[parlour.Study] = []
    try:
        with progress_bar(translated(say("Studying"), language)) as show:
            for each in variations:
                session, done = each.session, partial(_part, show, len(studies), len(variations))
                chosen = session.listing.chosen(session.game)
                studies.append(parlour.study(session.listing, options=chosen, progress=done, **how))
    except KeyboardInterrupt as stop:
        studies += [stop.study] if isinstance(stop, parlour.StudyInterrupted) else []
        if studies:
            warn(
                translated(say("The study was stopped early. This is what it had found."), language)
            )
            _report(variations[: len(studies)], studies, html, as_json)
        raise
    _report(variations, studies, html, as_json)


def _part(show: Callable[[float], object], before: int, parts: int, share: float) -> None:
    show((before + share) / parts)


def _read_varied(vary: Sequence[str]) -> dict[str, list[str]]:
    varied: dict[str, list[str]] = {}
    for text in vary:
        name, _, values = (part.strip() for part in text.partition("="))
        texts = [value.strip() for value in values.split("|" if "|" in values else ",")]
        if not (name and all(texts)):
            raise BadInput("--vary takes NAME=A,B, not {text}", text=quoted(text))
        varied[name] = list(dict.fromkeys([*varied.get(name, ()), *texts]))
    return varied


def _check_page(path: Path) -> None:
    """Now, and not after an hour of games."""
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if path.is_dir() or not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise BadInput("cannot write {path}: choose another place for the page", path=path)
    if path.exists() and path.suffix.lower() not in (".html", ".htm"):
        raise BadInput("{path} exists already; choose another name", path=path)


def _report(
    variations: "Sequence[Variation]",
    studies: "Sequence[parlour.Study]",
    html: Path | None,
    as_json: bool,
) -> None:
    from parlour.shell import fairest, players_language, write_text

    if not as_json:
        from parlour_cli.report.text import print_report

        print_report(variations, studies, players_language())
    elif variations[0].values:
        found = zip(variations, studies, strict=True)
        rows = [{"values": dict(each.values), **attrs.asdict(study)} for each, study in found]
        best = fairest(studies)
        print(
            json.dumps({"studies": rows, "fairest": None if best is None else rows[best]["values"]})
        )
    else:
        print(json.dumps(attrs.asdict(studies[0])))
    if html:
        from parlour_cli.report.page import page_of

        write_text(html, page_of(variations, studies, players_language()))
