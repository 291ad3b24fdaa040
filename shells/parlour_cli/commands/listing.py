"""The commands that say what there is. They are kept apart so that they answer at once."""

import json
import sys

import click

from parlour.shell import catalogue
from parlour.shell.words import plain
from parlour_cli.commands.arguments import as_json


@click.command("list", epilog="Example: parlour list --json")
@as_json
def list_games(as_json: bool) -> None:
    """List the games."""
    games = (found := catalogue()).games.values()
    for fault in found.faults:
        print(plain(f"Did not load: {fault}"), file=sys.stderr)
    if as_json:
        fields = ("id", "title", "blurb", "family", "other_names")
        rows = [
            {name: getattr(game, name) for name in fields}
            | {"players": game.seats, "options": game.defaults}
            for game in games
        ]
        print(json.dumps(rows))
        return
    width = max((len(game.id) for game in games), default=0)
    print("\n".join(plain(f"{game.id:{width}}  {game.players:11}  {game.title}") for game in games))


@click.command(epilog='Example, for ~/.bashrc: eval "$(parlour completion bash)"')
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that makes Tab complete commands and games."""
    from click.shell_completion import shell_complete

    group = click.get_current_context().find_root().command
    shell_complete(group, {}, "parlour", "_PARLOUR_COMPLETE", f"{shell}_source")
