"""The command that tunes a board game's opponent."""

import json
import math
import os
from pathlib import Path

import attrs
import click

import parlour
from parlour import Trained
from parlour.shell.words import share
from parlour_cli.commands.arguments import FILE, as_json, game_ids, number, some_settings
from parlour_cli.commands.session_arguments import read_settings
from parlour_cli.waiting import progress_bar


@click.command(epilog="Example: parlour train my-variant --seconds 120")
@click.argument("game", shell_complete=game_ids)
@some_settings
@number("--seconds", 60.0, "How long to train for.")
@number("--jobs", min(os.cpu_count() or 1, 4), "Processes to share the work.", most=256)
@click.option(
    "--to", type=FILE, metavar="FILE", help="Keep the weights here, for a plugin to ship."
)
@as_json
def train(
    game: str, settings: tuple[str, ...], seconds: float, jobs: int, to: Path | None, as_json: bool
) -> None:
    """Make the computer play a board game better, by self-play. GAME may be a .toml file."""
    from parlour.shell import find_game

    listing = find_game(game)
    with progress_bar("Training") as progress:
        options = read_settings(listing, settings, 0)
        found = parlour.train(
            listing, seconds=seconds, options=options, to=to, jobs=jobs, progress=progress
        )
    print(json.dumps(attrs.asdict(found), default=str) if as_json else _report(found))


def _report(found: Trained) -> str:
    percentage, interval = share(found.points, found.played)
    odds = (found.points + 0.5) / (found.played - found.points + 0.5)
    lines = [
        f"It learnt from {found.games:,} games against itself, and searches by {found.search}.",
        f"Against its former self it took {found.points:g} of {found.played}: {percentage} "
        f"({interval}).",
    ]
    if not found.path:
        return "\n".join(
            [*lines, "That is no stronger, so nothing was changed. Try more --seconds."]
        )
    gain = f"That is about {400 * math.log10(odds):.0f} Elo stronger."
    return "\n".join([*lines, f"{gain} The weights are in {found.path}"])
