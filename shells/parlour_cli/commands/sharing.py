"""The commands that get a game to other people."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from parlour import BadInput
from parlour.shell import catalogue, write_bytes
from parlour.shell.words import counted, legible, say
from parlour_cli.commands.arguments import FILE, game_ids, number, some_settings
from parlour_cli.commands.session_arguments import read_settings
from parlour_cli.shells import at_home, tell


@click.command(epilog="Example: parlour pack my-game my-game.parlour")
@click.argument("game", shell_complete=game_ids)
@click.argument("file", type=FILE, required=False)
def pack(game: str, file: Path | None) -> None:
    """Make one file of a mod, with its bases, pictures, decks and weights."""
    from parlour.shell import pack_game

    listing = catalogue().find(game)
    made = pack_game(listing, path := file or Path(f"{listing.id}.parlour"))
    with at_home():
        count = len(made.files)
        tell(
            counted(
                count, "Wrote {path}, with 1 file:", "Wrote {path}, with {count} files:", path=path
            )
        )
        for name in made.files:
            tell(f"  {name}")
        if made.python:
            tell(say("It holds Python, so whoever installs it will be asked to trust it."))


@click.command(epilog="Example: parlour install my-game.parlour")
@click.argument("file", type=FILE)
@click.option("--trust", is_flag=True, help="Allow Python, without asking.")
@click.option("--replace", is_flag=True, help="Replace files of the same names, without asking.")
def install(file: Path, trust: bool, replace: bool) -> None:
    """Add the game in a .parlour file to your mods."""
    from parlour.shell import install_pack, python_warning, read_pack, replacing_warning

    found = read_pack(file)
    # No home is opened before this, since that would write outside the mods folder.
    if warning := python_warning(found):
        _agree(warning, "--trust", trust)
    if warning := replacing_warning(found):
        replace = _agree(warning, "--replace", replace)
    install_pack(found, trust=True, replace=replace)
    _tell(say("Installed {title}. Play it with: parlour play {id}", title=found.title, id=found.id))


def _tell(words: str, to_stderr: bool = False) -> None:
    from parlour.shell import players_language

    print(legible(words, players_language()), file=sys.stderr if to_stderr else sys.stdout)


def _agree(warning: str, flag: str, given: bool) -> bool:
    _tell(warning, to_stderr=True)
    if given:
        return True
    if not (sys.stdin and sys.stdin.isatty()):
        raise BadInput("nothing was installed; give {flag} to go ahead", flag=flag)
    _tell(say("Go ahead? Type y for yes."), to_stderr=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise BadInput("nothing was installed")
    return True


@click.command("print", epilog="Example: parlour print skerries skerries.pdf --paper letter")
@click.argument("game", shell_complete=game_ids)
@click.argument("file", type=FILE, required=False)
@some_settings
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
@number("--cell", None, "The width of a square or a tile, in millimetres.", least=10, most=90)
def print_game(
    game: str, file: Path | None, settings: tuple[str, ...], paper: str, cell: int | None
) -> None:
    """Write a game's board, pieces, cards and rules as a PDF to cut out."""
    from parlour_art.printing.booklet import booklet

    listing = catalogue().find(game)
    path = file or Path(f"{listing.id}.pdf")
    if _holds_no_booklet(path):
        raise BadInput("{path} exists already; choose another name", path=path)
    with at_home():
        pdf, pages = booklet(listing, listing.build(read_settings(listing, settings)), paper, cell)
        write_bytes(path, pdf)
        tell(
            counted(
                pages, "Wrote {path}, with 1 page.", "Wrote {path}, with {count} pages.", path=path
            )
        )
        tell(say("Print it at actual size."))


def _holds_no_booklet(path: Path) -> bool:
    from parlour_art.printing.booklet import is_booklet

    with suppress(OSError):
        return path.is_file() and path.stat().st_size > 0 and not is_booklet(path)
    return False
