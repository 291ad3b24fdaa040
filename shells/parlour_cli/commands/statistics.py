"""The command for the player's statistics."""

import json

import attrs
import click

from parlour.shell import Rating, Tally
from parlour.shell.words import counted, joined, legible, say
from parlour_cli.commands.arguments import as_json
from parlour_cli.shells import at_home, tell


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
            tell(counted(forgotten, "1 result is forgotten.", "{count} results are forgotten."))
            return
        kept = home.statistics
        if as_json:
            tables = {"games": kept.games(), "players": kept.players(), "options": kept.options()}
            levels = {"levels": found} if (found := kept.levels()) else {}
            rated = {"ratings": _as_data(ratings)} if (ratings := home.learning.ratings()) else {}
            print(json.dumps(tables | levels | rated, default=attrs.asdict))
        elif rows := kept.rows():
            _print_table(
                say("Games"),
                [(f"  {legible(r.part)}" if r.part else r.game, r.tally) for r in rows],
            )
            _print_table(
                say("Players"), [(row.title, row.tally) for row in kept.rows(by_player=True)]
            )
            tell(say("The latest games, oldest first: # won unaided, + won with help, . not won"))
            for each in home.learning.ratings():
                tell(joined(" ", [each.words, each.suggestion]))
        else:
            tell(say("No game has ended yet."))


def _as_data(ratings: list[Rating]) -> list[dict[str, object]]:
    return [
        {"game": each.listing.id, "player": each.player, "rating": each.value}
        | {"games": len(each.course), "provisional": each.is_provisional, "level": each.level}
        for each in ratings
    ]


def _print_table(heading: str, rows: list[tuple[str, Tally]]) -> None:
    from rich.cells import cell_len, set_cell_size

    names = [legible(name) for name in (heading, *(name for name, _ in rows))]
    heading, *names = (set_cell_size(name, max(map(cell_len, names))) for name in names)
    columns = [legible(column) for column in (rows[0][1].figures if rows else ())]
    print(heading, *columns, legible(say("Latest")), sep="  ")
    for name, (_, tally) in zip(names, rows, strict=True):
        figures = zip(tally.figures.values(), columns, strict=True)
        cells = (legible(figure).rjust(len(column)) for figure, column in figures)
        print(name, *cells, tally.recent[-20:].translate(str.maketrans("Ww-", "#+.")), sep="  ")
    print()
