"""The player's settings, in a TOML file that they may edit."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.files import (
    TOML_LIMIT,
    as_written,
    key_from,
    read_text,
    read_toml,
    set_aside,
    write_text,
)
from parlour._base.phrases import say
from parlour._base.text import quoted
from parlour._catalogue.languages import CODE, PSEUDO
from parlour._contract.adviser import GRADES
from parlour._contract.card_looks import CLASSIC, LOOKS, CardBack, CardFaces, Felt
from parlour._contract.options import Option, find_option, option, options_of
from parlour._play.clocks import CLOCK_PATTERN, NO_CLOCK
from parlour._play.seats import NAME_LIMIT

FULL_STRENGTH = "full"
_NAME = rf"(?s)\S.{{0,{NAME_LIMIT - 1}}}"


def _look(help: str, kind: type) -> Any:
    names = [look.name for look in LOOKS if isinstance(look, kind)]
    return option(CLASSIC, help, choices=names, pattern=r".+")


@attrs.frozen
class Settings:
    """What the player has chosen. `options()` declares each that a form can ask for."""

    name: str = option(
        "Player", "Your name at the table and in statistics.", choices=("Player",), pattern=_NAME
    )
    language: str = option(
        "auto",
        "Auto is the system's. Languages other than English are model-translated.",
        choices=("auto",),
        pattern=rf"{CODE}|{PSEUDO}",
    )
    theme: str = option(
        "dark",
        "The colours. Plugins can add more.",
        choices=("dark", "light", "high-contrast"),
        pattern=r".+",
    )
    card_faces: str = _look("The standard pack. Large has bigger ranks and suits.", CardFaces)
    card_back: str = _look("The pattern on the back of a card.", CardBack)
    felt: str = _look("The colour of the table.", Felt)
    four_colours: bool = option(False, "Give each suit its own colour.")
    animation: str = option(
        "normal", "How quickly pieces move.", choices=("off", "fast", "normal", "slow")
    )
    sound: bool = option(True, "Quiet sounds for moves and wins.")
    one_click: bool = option(
        True, "One click sends a card to its best place. A right click always does."
    )
    show_time: bool = option(True, "Show how long a patience has taken.")
    scoring: str = option(
        "own",
        "How a patience is scored. Vegas stakes 1 on each card, and pays 5 for each one home.",
        choices=("own", "standard", "vegas"),
        names={"own": "the game's own", "vegas": "Vegas"},
    )
    hints_peek: bool = option(
        True,
        "A hint may look at hidden cards. If it may not, it can only be a guess.",
        label="Hints see hidden cards",
    )
    autoplay: bool = option(False, "Send cards home by themselves when that can never hurt.")
    winnable_only: bool = option(
        False, "Deal only patiences that the solver has won.", label="Winnable deals only"
    )
    winnable_grade: str = option(
        "any",
        "How hard those deals are, where the game has a choice.",
        label="Difficulty",
        choices=("any", *GRADES),
    )
    show_winnable: bool = option(
        False, "Show whether the position can still be won. It is a spoiler, and counts as a hint."
    )
    clock: str = option(
        NO_CLOCK,
        "Each person's minutes in a game against others, and the seconds added for each turn.",
        choices=(NO_CLOCK, "1+0", "3+2", "5+3", "10+5", "15+10", "30+0"),
        pattern=CLOCK_PATTERN,
    )
    plain_text: bool = option(False, "In the terminal, describe everything in sentences.")
    engine_hints: bool = option(False, "Ask your own engine for hints, in a game that has one.")
    engine_rating: int | str = option(
        FULL_STRENGTH,
        "How well an engine plays in a seat, as an Elo rating, if it can hold back.",
        choices=(FULL_STRENGTH, *range(1400, 3000, 200)),
        between=(100, 4000),
    )
    favourites: tuple[str, ...] = attrs.field(default=(), kw_only=True)
    engines: Mapping[str, str] = attrs.field(factory=dict, kw_only=True, hash=False)  # programs

    @staticmethod
    def options() -> dict[str, Option]:
        return options_of(Settings)


def load_settings(path: Path, tell: Callable[[str], None]) -> Settings:
    """The file's settings. Whatever cannot be used is reported, kept, and left at its default."""
    values: dict[str, Any] = {}
    for key, value in _read(path, tell).items():
        try:
            values[key_from(key)] = _checked(key_from(key), value)
        except BadInput as error:
            tell(say("{path}: {error}. That line is ignored.", path=path, error=error))
    return Settings(**values)


def save_settings(path: Path, changes: dict[str, Any], tell: Callable[[str], None]) -> None:
    """Change these keys in the file as it is now, keeping the rest and its comments."""
    import tomlkit

    _read(path, tell)  # it may have been damaged since it was loaded
    if path.exists():
        try:
            document = tomlkit.parse(read_text(path, TOML_LIMIT))
        except ValueError as error:
            raise BadInput("{path} cannot be read, so it is left as it is", path=path) from error
    else:
        document = tomlkit.document()
        for declared in options_of(Settings).values():
            document.add(tomlkit.comment(declared.help))
            document[declared.name] = declared.default
    for key, value in changes.items():
        document[as_written(document, key)] = list(value) if isinstance(value, tuple) else value
    write_text(path, tomlkit.dumps(document))


def _checked(key: str, value: object) -> object:
    if key == "name" and not (isinstance(value, str) and re.fullmatch(_NAME, value)):
        raise BadInput(
            "name must be quoted text of 1 to {most} characters, not {value}",
            most=NAME_LIMIT,
            value=quoted(value),
        )
    if key == "engines":
        programs = value.values() if isinstance(value, dict) else [None]
        if not all(isinstance(each, str) and each.isprintable() for each in programs):
            raise BadInput(
                "engines must be a table of programs' paths, not {value}", value=quoted(value)
            )
        return value
    if key != "favourites":
        return find_option(Settings, key).read(value)
    if not (isinstance(value, list) and all(isinstance(game, str) for game in value)):
        raise BadInput("favourites must be a list of game ids, not {value}", value=quoted(value))
    return tuple(value)


def _read(path: Path, tell: Callable[[str], None]) -> dict[str, Any]:
    try:
        return read_toml(path)
    except BadInput as error:
        problem, cause = str(error), error.__cause__
    try:
        if not isinstance(cause, OSError):
            problem = say(
                "{problem}. It is kept as {path}", problem=problem, path=set_aside(path).name
            )
    except OSError:
        pass
    if not isinstance(cause, FileNotFoundError | NotADirectoryError):
        tell(say("{problem}. The default settings apply.", problem=problem))
    return {}
