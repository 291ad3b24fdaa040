"""The commands that fit Parlour to a desktop and to a language."""

import os
import sys
from pathlib import Path

import click

from parlour import BadInput
from parlour.shell import find_language, language_names, mods_folder, write_text
from parlour.shell.words import legible, located, say
from parlour_cli.commands.arguments import FILE

_COMMENT = say("Card and board games")
_ICON_SIZES = (48, 128, 256)


@click.command(epilog="Example: parlour desktop")
@click.option("--remove", is_flag=True, help="Take the entry away again.")
def desktop(remove: bool) -> None:
    """Add Parlour to the desktop's menu, on Linux."""
    if sys.platform in ("win32", "darwin"):
        raise BadInput("a menu entry can be made only on Linux and its like")
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    entry = data / "applications/parlour.desktop"
    icons = {n: data / f"icons/hicolor/{n}x{n}/apps/parlour.png" for n in _ICON_SIZES}
    try:
        if remove:
            for file in (entry, *icons.values()):
                file.unlink(missing_ok=True)
        else:
            _save_icons(icons)
            write_text(entry, _entry())
    except OSError as error:
        raise BadInput(located(error.filename, error.strerror)) from None
    print(f"Removed {entry}" if remove else f"Wrote {entry}")


def _save_icons(files: dict[int, Path]) -> None:
    from parlour_art.emblem import icon

    for size, file in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        icon(size).save(file)


def _entry() -> str:
    comments = {"Comment": str(_COMMENT)}
    for code in language_names().keys() - {"en"}:
        language, _, country = code.partition("_")
        tag = f"{language}_{country.upper()}" if country else language
        comments[f"Comment[{tag}]"] = legible(_COMMENT, find_language(code))
    keys = {
        "Type": "Application",
        "Name": "Parlour",
        **dict(sorted(comments.items())),
        "Exec": f"{_quoted(sys.executable)} -P -m parlour_cli",
        "Icon": "parlour",
        "Categories": "Game;CardGame;BoardGame;",
        "Keywords": "solitaire;patience;",
        "StartupWMClass": "Parlour",
    }
    return "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in keys.items())


def _quoted(argument: str) -> str:
    """The specification escapes an argument once for its quotes, and again as any other value."""
    inner = "".join(f"\\{c}" if c in '"`$\\' else c for c in argument)
    return '"' + inner.replace("\\", "\\\\").replace("%", "%%") + '"'


@click.command(epilog="Example: parlour translate nl")
@click.argument("language")
@click.option("--plugin", metavar="NAME", help="Only the words of this plugin, mod or game.")
@click.option("--to", type=FILE, metavar="FILE", help="The file; by default in your home folder.")
def translate(language: str, plugin: str | None, to: Path | None) -> None:
    """Write or update a .po file to translate."""
    from parlour.shell import write_catalogue

    path = to or mods_folder().with_name("languages") / f"{language}.po"
    done, wanted = write_catalogue(language, path, plugin)
    print(f"{path}: {done:,} of {wanted:,} messages are translated")
