"""The commands for the player's saved games."""

import json
import sys
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import attrs
import click

from parlour import BadInput
from parlour.shell import (
    FiledGame,
    Record,
    Saved,
    Sieve,
    board_of,
    catalogue,
    games_in,
    read_export,
    write_export,
)
from parlour.shell.words import counted, joined, legible, located, quoted, say
from parlour_cli.commands.arguments import FILE, a_shell, as_json, number
from parlour_cli.shells import at_home, in_shell, play_in, tell, warn


@click.command(epilog="Example: parlour history --limit 5")
@as_json
@number("--limit", None, "How many: 20 unless given, or all of them in JSON.")
@click.option("--search", default="", metavar="WORDS", help="A game, a player or a deal.")
@click.option("--only", type=click.Choice(["unfinished", "won", "lost", "abandoned"]))
@click.option("--delete", metavar="ID", help="Delete that game and its result, for good.")
def history(
    as_json: bool, limit: int | None, search: str, only: str | None, delete: str | None
) -> None:
    """List your games, newest first."""
    with at_home() as home:
        if delete is not None:
            home.history.delete(delete)
            return
        among = Sieve(kind=only or "all", words=search)
        games = home.history.newest(limit or (-1 if as_json else 20), among=among)
        checked = [(saved, home.history.obstacle(saved)) for saved in games]
        if as_json:
            ids = catalogue().id_of
            print(json.dumps([_entry(s, home.disclosed(s), why, ids) for s, why in checked]))
            return
        for saved, obstacle in checked:
            words = joined(" · ", [located(saved.title, saved.result), saved.details])
            print(f"{saved.slot.id:4}  {legible(words)}")
            if obstacle:
                print("     ", legible(say("It cannot be opened: {why}", why=obstacle)))
        if more := home.history.count(among=among) - len(games):
            tell(
                counted(
                    more, "And 1 more; --limit shows it.", "And {count} more; --limit shows them."
                )
            )
        elif not games:
            tell(say("No games yet.") if among == Sieve() else say("Nothing found"))


def _entry(
    saved: Saved, record: Record, obstacle: str, ids: Callable[[str], str]
) -> dict[str, Any]:
    return {
        "id": saved.slot.id,
        "game": ids(record.key),
        "title": record.title,
        "deal": int(record.deal) if record.deal and record.deal.isdecimal() else record.deal,
        "options": record.options,
        "seats": [
            {key: value for key, value in attrs.asdict(seat).items() if value or key != "guest"}
            for seat in record.seats
        ],
        "moves": record.moves,
        "outcome": saved.outcome and saved.outcome.summary(),
        "status": saved.status,
        "updated": datetime.fromtimestamp(saved.updated, UTC).isoformat(timespec="seconds"),
        "seconds": record.seconds,
        "hints": record.hints,
        "undos": record.undos,
        "problem": obstacle or None,
    }


@click.command("continue", epilog="Example: parlour continue 12 --text")
@click.argument("id", required=False)
@number("--at", None, "Play on after this move, as a new game.", least=0)
@a_shell
def continue_game(id: str | None, at: int | None, shell: str | None) -> None:
    """Take up a saved game, by default the latest."""
    with at_home() as home:
        found = [home.history.find(id)] if id else home.history.newest(1, unfinished=True)
        if not found:
            raise BadInput("there is no unfinished game")
        record = home.history.find(found[0].slot.id).record  # which refuses a damaged one
        if at is not None and at > len(record.moves + record.undone):
            raise BadInput(f"--at must be from 0 to {len(record.moves + record.undone)}, not {at}")
        sitting = home.resume(found[0]) if at is None else home.branch(found[0], at)
        in_shell(shell, lambda chosen: play_in(chosen, home, sitting))


@click.command(epilog="Example: parlour export 12 my-win.json")
@click.argument("id")
@click.argument("file", type=FILE)
@click.option("--as-board", is_flag=True, help="Write only its position, as a board file.")
@click.option("--force", is_flag=True, help="Overwrite the file, whatever it holds.")
def export(id: str, file: Path, as_board: bool, force: bool) -> None:
    """Write one of your games to a file that anybody can open.

    A name that ends in .pgn, .pdn or .sgf gets that format, for a game that has it. ID may
    also be a file, whose first game is then converted.
    """
    if Path(id).suffix and not as_board:
        write_export(read_export(Path(id)), file, force=force)
        return
    with at_home() as home:
        home.export(home.history.find(id), file, as_board=as_board, force=force)


@click.command("open", epilog="Example: parlour open my-win.json")
@click.argument("file", type=FILE)
@as_json
@click.option("--as-board", is_flag=True, help="Print its position as a board file.")
@number("--game", None, "Which of the file's games, counting from 1.")
@click.option("--list", "listing", is_flag=True, help="List the file's games.")
@a_shell
def open_file(
    file: Path, as_json: bool, as_board: bool, game: int | None, listing: bool, shell: str | None
) -> None:
    """Replay an exported game, and play on from any move.

    A name that ends in .pgn, .pdn or .sgf is read in that format.
    """
    if as_json and as_board:
        raise click.UsageError("give --json or --as-board, not both")
    with at_home() as home:
        games = games_in(file)
        if listing:
            _list(games)
            return
        record = _chosen(file, games, game, asking=not (as_json or as_board)).record()
        try:
            sitting = home.review(record)
        except BadInput as error:
            raise BadInput(located(file, error)) from None
        if as_json:
            print(json.dumps(sitting.summary()))
        elif as_board:
            print(board_of(record), end="")
        else:
            in_shell(shell, lambda chosen: chosen.review(home, record))


def _list(games: list[FiledGame]) -> None:
    for index, game in enumerate(games, 1):
        print(f"{index:4}  {game.title}")


def _chosen(file: Path, games: list[FiledGame], wanted: int | None, asking: bool) -> FiledGame:
    answer = str(wanted or 1)
    if wanted is None and len(games) > 1:
        if asking and sys.stdin.isatty():
            _list(games)
            answer = click.prompt(legible(say("Which game")), default="1").strip()
        else:
            warn(
                say(
                    "{file} holds {count} games, and this is the first. "
                    "--list shows them, and --game chooses one.",
                    file=file,
                    count=len(games),
                )
            )
    if not (answer.isdecimal() and len(answer) < 9 and 1 <= int(answer) <= len(games)):
        raise BadInput(
            counted(
                len(games),
                "{file} holds only game 1, not {it}",
                "{file} holds games 1 to {count}, not {it}",
                file=file,
                it=quoted(wanted or answer),
            )
        )
    return games[int(answer) - 1]
