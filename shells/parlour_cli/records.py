"""The commands for the player's saved games."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import attrs
import click

from parlour._base.errors import BadInput
from parlour._base.words import plain
from parlour._play.record import replay
from parlour._sitting import Sitting
from parlour._store.exports import read_export, write_export
from parlour._store.history import Saved
from parlour._store.openings import play_on, resume
from parlour._store.statistics import Tally, by_game, by_player
from parlour_cli.arguments import FILE, a_shell, as_json, number
from parlour_cli.shells import at_home, opened_window, play_in_terminal


@click.command(epilog="Example: parlour history --limit 5")
@as_json
@number("--limit", None, "How many: 20 unless given, or all of them in JSON.")
def history(as_json: bool, limit: int | None) -> None:
    """List your games, newest first."""
    with at_home() as home:
        games = home.history.newest(limit or (-1 if as_json else 20))
        checked = [(saved, home.history.obstacle(saved)) for saved in games]
        if as_json:
            print(json.dumps([_entry(*pair) for pair in checked]))
            return
        for saved, obstacle in checked:
            print(
                plain(f"{saved.slot.id:4}  {saved.record.title}: {saved.result} · {saved.details}")
            )
            if obstacle:
                print(plain(f"      It cannot be opened: {obstacle}"))
        more = home.history.count() - len(games)
        if more or not games:
            print(f"And {more:,} more; --limit shows them." if more else "No games yet.")


def _entry(saved: Saved, obstacle: str) -> dict[str, Any]:
    record = saved.record
    return {
        "id": saved.slot.id,
        "game": record.game,
        "title": record.title,
        "deal": int(record.deal) if record.deal and record.deal.isdecimal() else None,
        "options": record.options,
        "seats": [attrs.asdict(seat) for seat in record.seats],
        "moves": record.moves,
        "outcome": saved.outcome and attrs.asdict(saved.outcome),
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
def continue_game(id: str | None, at: int | None, text: bool, sentences: bool) -> None:
    """Take up a saved game, by default the latest."""
    with at_home() as home:
        found = [home.history.find(id)] if id else home.history.newest(1, unfinished=True)
        if not found:
            raise BadInput("there is no unfinished game")
        record = found[0].record
        if at is not None and at > len(record.moves + record.undone):
            raise BadInput(f"--at must be from 0 to {len(record.moves + record.undone)}, not {at}")
        sitting = resume(home, found[0]) if at is None else play_on(home, record, at)
        if text or sentences or not opened_window(home, lambda window: window.sit(sitting)):
            play_in_terminal(home, sitting, sentences)


@click.command(epilog="Example: parlour export 12 my-win.json")
@click.argument("id")
@click.argument("file", type=FILE)
def export(id: str, file: Path) -> None:
    """Write one of your games to a file that anybody can open."""
    with at_home() as home:
        write_export(home.history.find(id).record, file)


@click.command("open", epilog="Example: parlour open my-win.json")
@click.argument("file", type=FILE)
@as_json
@a_shell
def open_file(file: Path, as_json: bool, text: bool, sentences: bool) -> None:
    """Replay an exported game, and play on from any move."""
    record = read_export(file)
    try:
        sitting = Sitting(replay(record), record.seats)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    if as_json:
        print(json.dumps(sitting.session.summary()))
        return
    from parlour_arcade.screens.replay import Replay

    with at_home() as home:
        if text or sentences or not opened_window(home, lambda w: w.show(Replay(w, record))):
            play_in_terminal(home, play_on(home, record, len(record.moves)), sentences)


@click.command(epilog="Example: parlour stats --json")
@as_json
def stats(as_json: bool) -> None:
    """Show your statistics, for each game and each player."""
    with at_home() as home:
        database = home.history.database
        tables = {"games": by_game(database), "players": by_player(database)}
    if as_json:
        print(
            json.dumps({k: {n: attrs.asdict(t) for n, t in v.items()} for k, v in tables.items()})
        )
    elif not tables["games"]:
        print("No game has ended yet.")
    else:
        for heading, tallies in tables.items():
            _print_table(heading.capitalize(), tallies)
        print("# won unaided, + won with hints or undo, . not won")


def _print_table(heading: str, tallies: dict[str, Tally]) -> None:
    from rich.cells import cell_len, set_cell_size

    width = max(map(cell_len, [heading, *tallies]))
    columns = next(iter(tallies.values())).figures
    print(f"{heading:{width}}", *columns, "Chart", sep="  ")
    for name, tally in tallies.items():
        unaided, won = (round(20 * n / tally.played) for n in (tally.won_unaided, tally.won))
        chart = "#" * unaided + "+" * (won - unaided) + "." * (20 - won)
        cells = (figure.rjust(len(column)) for column, figure in tally.figures.items())
        print(set_cell_size(plain(name), width), *cells, chart, sep="  ")
    print()
