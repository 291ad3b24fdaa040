"""The commands that solve deals and hold matches."""

import json
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

import attrs
import click

from parlour._base.errors import BadInput
from parlour._base.words import counted
from parlour._contract.options import resolved
from parlour._contract.rng import deal_number
from parlour._play.record import record_of
from parlour._play.seats import read_seats
from parlour._search import surveys
from parlour._search.solving import MEGABYTES, PEEKING, Solver, peeks
from parlour_cli.arguments import a_game, as_json, number, some_seats
from parlour_cli.opening import open_session

T = TypeVar("T")


@click.command(epilog="Example, with a range of deals: parlour solve fortress --deal 1-500")
@a_game
@number("--seconds", 5.0, "The limit for each deal.")
@number("--memory", MEGABYTES, "The limit for each job, in MiB.")
@number("--jobs", 1, "Processes to share the work.")
@as_json
def solve(
    deal: str | None, seconds: float, memory: int, jobs: int, as_json: bool, **game: Any
) -> None:
    """Say whether deals of a patience can be won, and how."""
    first, dash, last = deal.partition("-") if deal and deal[0] != "-" else (deal, "", "")
    session = open_session(deal=first, **game)
    start = session._deal or 1
    end = deal_number(last) if dash else start
    if end < start:
        raise BadInput(f"a range of deals must go upwards, not {deal}")
    Solver(session, memory)  # so that a kernel is compiled once, before any job needs it
    if peeks(session):
        print(PEEKING, file=sys.stderr)
    found = []
    with _executor(jobs if dash else min(jobs, 1)) as executor:
        results: Iterable[surveys.Solved] = (
            [surveys.solve_record(record_of(session), seconds, memory)]
            if game["board"]
            else surveys.survey(
                game["game"],
                range(start, end + 1),
                seconds=seconds,
                megabytes=memory,
                options=resolved(session.game),
                executor=executor,
            )
        )
        try:
            for result in _with_progress(results, end - start + 1):
                found.append(result.verdict)
                print(json.dumps(attrs.asdict(result)) if as_json else _line(result), flush=True)
        finally:
            if dash and found:
                print(surveys.winnable_share(found), file=sys.stderr if as_json else sys.stdout)


def _line(result: surveys.Solved) -> str:
    line = f" in {counted(len(result.moves), 'move')}" if result.verdict == "won" else ""
    head = f"{f'deal {result.deal}' if result.deal else 'board'}: {result.verdict}{line}"
    return " ".join([head, f"({result.seconds:.3f} s)", *result.moves])


@click.command(epilog="Example: parlour match hex --seat computer:easy --seat computer:medium")
@a_game
@some_seats
@number("--games", 20, "Games to play.")
@number("--seconds", 1.0, "The limit for each move.")
@number("--jobs", 1, "Processes to share the work.")
@as_json
def match(
    seat: tuple[str, ...], games: int, seconds: float, jobs: int, as_json: bool, **game: Any
) -> None:
    """Play computers against each other, moving round a seat each game."""
    levels = [each.level or "" for each in read_seats(seat)]
    if len(levels) < 2 or not all(levels):
        raise BadInput("a match needs a --seat computer[:LEVEL] for each of two or more seats")
    session = open_session(**game, seats=len(levels))
    names = [f"computer {nth} ({level})" for nth, level in enumerate(levels, 1)]
    wins, played = [0.0] * len(levels), 0
    with _executor(jobs) as executor:
        results = surveys.match_from(session, levels, games, seconds, executor)
        try:
            for result in _with_progress(results, games):
                played += 1
                for winner in result.winners:
                    wins[winner] += 1 / len(result.winners)
                line = f"game {played}: {', '.join(names[w] for w in result.winners) or 'a draw'}"
                print(json.dumps(attrs.asdict(result)) if as_json else line, flush=True)
        finally:
            for name, won in zip(names, wins, strict=True) if played else ():
                low, high = surveys.interval(won, played)
                share = f"{won / played:.1%} (95% interval {low:.1%} to {high:.1%})"
                line = f"{name} won {won:g} of {played}: {share}"
                print(line, file=sys.stderr if as_json else sys.stdout)


def _executor(jobs: int) -> AbstractContextManager[Executor | None]:
    if not 1 <= jobs <= 256:
        raise BadInput(f"--jobs must be from 1 to 256, not {jobs}")
    if jobs == 1:
        return nullcontext()
    from parlour._search.jobs import Jobs

    return Jobs(jobs)


def _with_progress(results: Iterable[T], total: int) -> Iterator[T]:
    if total == 1 or not sys.stderr.isatty():
        yield from results
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        console.show_cursor()  # rich hides it, and cannot always restore it after a signal
        yield from progress.track(results, total=total, description="")
