"""The trick games: a file for each in `games`."""

from pathlib import Path

from parlour import hookimpl


@hookimpl
def parlour_variants() -> list[Path]:
    return [Path(__file__).with_name("games")]
