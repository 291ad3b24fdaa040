"""The commands for getting better at a game."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from parlour import BadInput, Session
from parlour.shell import Home, Sitting, games_in
from parlour.shell.words import joined, legible, listed, say
from parlour_cli.commands.arguments import game_ids, in_sentences, number, some_settings
from parlour_cli.commands.session_arguments import open_session
from parlour_cli.shells import at_home, tell

if TYPE_CHECKING:
    from parlour.shell import Day, Exercise, Preparation
    from parlour_cli.terminal.table import Terminal


@click.command(epilog="Example: parlour learn xiangqi")
@click.argument("game", shell_complete=game_ids)
@some_settings
@in_sentences
def learn(game: str, settings: Sequence[str], sentences: bool) -> None:
    """Learn a game in the terminal, a rule at a time."""
    session = open_session(game, None, None, settings)
    _work(session, sentences, lambda home: home.learning.lessons(session))


@click.command(epilog="Example: parlour puzzle chess today")
@click.argument("game", shell_complete=game_ids)
@click.argument("which", default="")
@some_settings
@in_sentences
def puzzle(game: str, which: str, settings: Sequence[str], sentences: bool) -> None:
    """Solve a puzzle in the terminal.

    WHICH is a number, today, or mine for the chances that you missed. Without it, you get the
    first that you have not solved.
    """
    session = open_session(game, None, None, settings)
    _work(session, sentences, lambda home: home.learning.puzzles(session, which))


@click.command(epilog="Example: parlour review 12")
@click.argument("source", metavar="[ID|FILE]", required=False)
@number("--game", 1, "Which of the file's games, counting from 1.")
@in_sentences
def review(source: str | None, game: int, sentences: bool) -> None:
    """Grade the moves of one of your games, by default the latest, or of a file's."""
    from parlour_cli.terminal.learning import reviewed, show_review

    with at_home() as home:
        if source and not source.isdecimal():
            if game > len(games := games_in(Path(source))):
                raise BadInput(f"--game must be from 1 to {len(games)}, not {game}")
            record = games[game - 1].record()
        else:
            if not (source or (latest := home.history.newest(1))):
                raise BadInput("there is no game in the history")
            saved = home.history.find(source or latest[0].slot.id)
            if saved.status == "open":
                raise BadInput(
                    "game {number} is not over, so grades would be hints", number=saved.slot.id
                )
            record = saved.record
        terminal = _terminal(home, sitting := home.review(record), sentences)
        show_review(terminal, sitting, reviewed(terminal, record))


@click.command(epilog="Example: parlour daily")
def daily() -> None:
    """Show this month's daily deals and puzzles, and your streak."""
    with at_home() as home:
        calendar = home.learning.calendar()
        tell(calendar.month_name(calendar.today))
        print(*(f"{legible(name):>4} " for name in calendar.weekdays))
        for week in calendar.month(calendar.today):
            print(*(f"{day.date.day:>3}{_marks(day):2}" if day else " " * 5 for day in week))
        tell(say("# a deal won, + a puzzle solved, . a deal not won"))
        tell(calendar.words)
        today = calendar.day(calendar.today)
        if done := [*today.won, *today.solved]:
            tell(
                joined(
                    " · ", [today.title, say("Done: {games}", games=listed(g.title for g in done))]
                )
            )
        if calendar.patiences:
            print(f"  parlour play {today.choice_of(calendar.patiences).id} --deal today")
        if calendar.board_games:
            print(f"  parlour puzzle {today.choice_of(calendar.board_games).id} today")


def _marks(day: "Day") -> str:
    return ("#" if day.won else "." * bool(day.tried)) + "+" * bool(day.solved)


def _terminal(home: Home, sitting: Sitting, sentences: bool) -> "Terminal":
    from parlour_cli.terminal.table import Terminal

    return Terminal(home, sitting, sentences or home.settings.plain_text)


def _work(
    session: Session, sentences: bool, prepare: "Callable[[Home], Preparation[list[Exercise]]]"
) -> None:
    from parlour_cli.terminal.learning import work_through

    with at_home() as home:
        terminal = _terminal(home, home.begin(session, keep=False), sentences)
        work_through(terminal, terminal.found(prepare(home)))
