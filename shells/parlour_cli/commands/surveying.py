"""The commands that solve deals and hold matches."""

import json
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import attrs
import click

import parlour
from parlour import BadInput, Solved
from parlour.shell import caveat, deal_range, read_seats
from parlour.shell.words import counted, share, winnable_share
from parlour_cli.commands.arguments import FILE, a_game, as_json, number, some_seats
from parlour_cli.commands.session_arguments import open_session
from parlour_cli.shells import warn
from parlour_cli.waiting import explained

T = TypeVar("T")
_JOBS = number("--jobs", 1, "Processes to share the work.", most=256)
_REASONS = {"time": "out of time", "memory": "out of memory", "chance": "a shuffle is to come"}


@click.command(epilog="Example, with a range of deals: parlour solve fortress --deal 1-500")
@a_game
@number("--seconds", 5.0, "The limit for each deal.")
@number("--memory", 512, "The limit for each job, in MiB.")
@_JOBS
@click.option("--figures", type=FILE, metavar="FILE", help="Keep the result for a plugin to ship.")
@as_json
def solve(
    game: str,
    deal: str | None,
    seconds: float,
    memory: int,
    jobs: int,
    figures: Path | None,
    as_json: bool,
    **start: Any,
) -> None:
    """Say whether deals of a patience can be won, and how. GAME may be a .toml or .py file."""
    from parlour.shell import find_game, save_figures

    deals, total = (iter(()), 1) if deal is None else deal_range(deal)
    session = open_session(find_game(game), deal=next(deals, None), **start)
    results = parlour.survey(
        session.listing,
        chain([session.deal or 1], deals),
        seconds=seconds,
        megabytes=memory,
        options=session.listing.chosen(session.game),
        jobs=min(jobs, total),
        board=session.board,
    )
    if words := caveat(session):
        warn(words)
    found = []

    def printed() -> Iterator[Solved]:
        for result in _with_progress(results, total):
            found.append(result.verdict)
            print(json.dumps(attrs.asdict(result)) if as_json else _line(result), flush=True)
            yield result

    try:
        if figures:
            save_figures(figures, session, printed(), seconds, memory)
        else:
            deque(printed(), 0)
    finally:
        if found and (total > 1 or "-" in (deal or "")):
            print(*winnable_share(found), sep=": ", file=sys.stderr if as_json else sys.stdout)


def _line(result: Solved) -> str:
    start, verdict = f"deal {result.deal}" if result.deal else "board", result.verdict
    if verdict == "won":
        verdict = counted(len(result.moves), "won in 1 move", "won in {count} moves")
    if remark := result.grade or _REASONS.get(result.reason or ""):
        verdict = f"{verdict}, {remark}"
    return " ".join([f"{start}: {verdict} ({result.seconds:.3f} s)", *result.moves])


@click.command(epilog="Example: parlour match hex --seat computer:easy --seat computer:medium")
@a_game
@some_seats
@number("--games", 20, "Games to play.")
@number("--seconds", 1.0, "The limit for each move.")
@_JOBS
@as_json
def match(
    seat: tuple[str, ...], games: int, seconds: float, jobs: int, as_json: bool, **game: Any
) -> None:
    """Play computers against each other, moving round a seat each game."""
    levels = [each.level or "" for each in read_seats(seat)]
    if len(levels) < 2 or not all(levels):
        raise BadInput("a match needs a --seat computer[:LEVEL] for each of two or more seats")
    session = open_session(**game, seats=len(levels))
    results = parlour.match(
        session.listing.id,
        levels,
        games,
        seconds=seconds,
        deal=game["deal"] or session.deal or 1,
        options=session.listing.chosen(session.game),
        jobs=jobs,
        board=session.board,
    )
    names = [f"computer {nth} ({level})" for nth, level in enumerate(levels, 1)]
    names += [f"seat {nth}" for nth in range(1, len(levels) + 1)]
    wins, played = [0.0] * len(names), 0
    try:
        for result in _with_progress(results, games):
            played += 1
            for winner in result.winners:
                wins[winner] += 1 / len(result.winners)
            for place in result.winning_seats:
                wins[len(levels) + place] += 1 / len(result.winners)
            line = f"game {played}: {', '.join(names[w] for w in result.winners) or 'a draw'}"
            print(json.dumps(attrs.asdict(result)) if as_json else line, flush=True)
    finally:
        for name, won in zip(names, wins, strict=True) if played else ():
            percentage, interval = share(won, played)
            line = f"{name} won {won:g} of {played}: {percentage} ({interval})"
            print(line, file=sys.stderr if as_json else sys.stdout)


def _with_progress(results: Iterable[T], total: int) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from results
        return
    if total == 1:
        with explained(warn, "Searching…"):
            results = list(results)
        yield from results
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        console.show_cursor()  # rich hides it, and cannot always restore it after a signal
        yield from progress.track(results, total=total, description="")
