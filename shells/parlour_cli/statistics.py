"""The command for the player's statistics."""

import json

import attrs
import click

from parlour.shell import Tally
from parlour.shell.words import counted, plain
from parlour_cli.arguments import as_json
from parlour_cli.shells import at_home


@click.command(epilog="Example: parlour stats --reset freecell")
@as_json
@click.option("--reset", is_flag=True, help="Forget the results of GAME, or of every game.")
@click.argument("game", required=False)
def stats(as_json: bool, reset: bool, game: str | None) -> None:
    """Show your statistics, for each game and each player."""
    if game is not None and not reset:
        raise click.UsageError("GAME goes with --reset")
    with at_home() as home:
        if reset:
            forgotten = home.statistics.reset(game)
            print(counted(forgotten, "1 result is forgotten.", "{count} results are forgotten."))
            return
        kept = home.statistics
        games, options, players = kept.games(), kept.options(), kept.players()
    if as_json:
        tables = {"games": games, "players": players, "options": options}
        print(json.dumps(tables, default=attrs.asdict))
    elif not games:
        print("No game has ended yet.")
    else:
        rows = []
        for name, tally in games.items():
            rows += [(name, tally), *((f"  {o}", t) for o, t in options.get(name, {}).items())]
        _print_table("Games", rows)
        _print_table("Players", list(players.items()))
        print("# won unaided, + won with hints or undo, . not won")


def _print_table(heading: str, rows: list[tuple[str, Tally]]) -> None:
    from rich.cells import cell_len, set_cell_size

    width = max(map(cell_len, [heading, *(name for name, _ in rows)]))
    print(f"{heading:{width}}", *(rows[0][1].figures if rows else ()), "Chart", sep="  ")
    for name, tally in rows:
        unaided, won = (round(20 * n / tally.played) for n in (tally.won_unaided, tally.won))
        chart = ("#" * unaided).ljust(won, "+").ljust(20, ".")
        cells = (figure.rjust(len(column)) for column, figure in tally.figures.items())
        print(set_cell_size(plain(name), width), *cells, chart, sep="  ")
    print()
