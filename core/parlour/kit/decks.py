"""Cards and tiles from a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from inspect import Parameter, signature
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar, get_args, get_type_hints

from parlour._base.errors import BadInput
from parlour._base.files import MIB, key_from, read_text
from parlour._base.phrases import listed, say
from parlour._base.text import quoted
from parlour._contract.pictures import Picture

__all__ = ["read_deck"]

Card = TypeVar("Card")
_Row = tuple[int, list[str]]  # with its number, as the spreadsheet shows it
_COPIES, _MOST_CARDS = "copies", 10_000
_FLAGS = dict.fromkeys(("yes", "y", "true", "x", "1"), True)
_FLAGS |= dict.fromkeys(("no", "n", "false", "0"), False)


def read_deck(file: str | PathLike[str], card: type[Card]) -> tuple[Card, ...]:
    """A `card` for each row of a CSV file, or as many as its column `copies` says.

    `card` is a NamedTuple, whose fields name the columns. Each is a `str`, `int`, `float`, `bool`
    or `Picture`, and one with a default may be left blank. A mistake raises `BadInput`.
    """
    path, fields, types = Path(file), signature(card).parameters, get_type_hints(card)
    needed = [name for name, field in fields.items() if field.default is Parameter.empty]
    headings, rows = _table(path, {key_from(name) for name in fields}, list(map(key_from, needed)))
    readers = {name: _reader(types.get(name, str), path.parent) for name in fields}
    deck: list[Card] = []
    for number, row in rows:
        cells = dict(zip(headings, row, strict=False))
        try:
            if any(row[len(headings) :]):
                raise BadInput("it has more cells than there are headings")
            if number == rows[-1][0] and row[0].lower().rstrip(":") in ("total", "totals", "sum"):
                raise BadInput("it looks like a row of totals, and not a card; delete it")
            values = {
                name: _cell(name, text, read)
                for name, read in readers.items()
                if (text := cells.get(key_from(name), "")) or name in needed
            }
            copies = _cell(_COPIES, cells.get(_COPIES) or "1", _whole)
            if not 0 <= copies <= _MOST_CARDS - len(deck):
                raise BadInput("copies must keep the deck from 0 to {most} cards", most=_MOST_CARDS)
        except BadInput as error:
            raise BadInput("{path}: row {row}: {why}", path=path, row=number, why=error) from None
        deck += [card(**values)] * copies
    if not deck:
        raise BadInput("{path}: there are no cards beneath the headings", path=path)
    return tuple(deck)


def _table(path: Path, known: set[str], needed: Collection[str]) -> tuple[list[str], list[_Row]]:
    """The headings are the row, and the separator the mark, that give the most columns we know."""
    text = read_text(path, MIB)
    readings = [list(_rows(text, mark)) for mark in ",;\t|"]
    found = (
        (len(known.intersection(map(key_from, row))), rows, at)
        for rows in readings
        for at, (_, row) in enumerate(rows[:20])
    )
    _, rows, at = max(found, key=lambda each: each[0], default=(0, [(1, [])], 0))
    headings = list(map(key_from, rows[at][1]))
    if missing := [name for name in needed if name not in headings]:
        raise BadInput(
            "{path}: no column is headed {names}", path=path, names=listed(missing, "or")
        )
    if twice := sorted(name for name in {*known, _COPIES} if headings.count(name) > 1):
        raise BadInput("{path}: two columns are headed {name}", path=path, name=twice[0])
    return headings, [each for each in rows[at + 1 :] if each[1] != rows[at][1]]


def _rows(text: str, separator: str) -> Iterator[_Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for number, row in enumerate(reader, 1):
            if any(cells := [cell.replace("\xa0", " ").strip() for cell in row]):
                yield number, cells
    except csv.Error:
        raise BadInput("a cell of the deck is too long; look for an unclosed quote") from None


def _cell(column: str, text: str, read: Callable[[str], Any]) -> Any:
    if not text:
        raise BadInput("{column} is blank", column=column)
    try:
        return read(text)
    except BadInput:
        raise
    except ValueError as allowed:
        words = "{key} must be {allowed}, not {text}"
        raise BadInput(words, key=column, allowed=allowed.args[0], text=quoted(text)) from None


def _reader(kind: Any, folder: Path) -> Callable[[str], Any]:
    readers: dict[object, Callable[[str], Any]] = {str: str, int: _whole, float: _number}
    readers |= {bool: _flag, Picture: lambda name: Picture(folder / name.replace("\\", "/"))}
    kinds = set(get_args(kind)) - {type(None)} if type(None) in get_args(kind) else {kind}
    if len(kinds) > 1 or not (reader := readers.get(kinds.pop())):
        raise TypeError(f"a card's field is a str, int, float, bool or Picture, not {kind}")
    return reader


def _number(text: str) -> float:
    digits = re.sub(r"\s", "", text).replace("−", "-")
    # A mark before three digits parts thousands in some countries, and decimals in the rest.
    is_ambiguous = re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", digits)
    if is_ambiguous or not re.fullmatch(
        r"[-+]?(\d{1,15}([.,]\d*)?|[.,]\d+)([eE][-+]?\d\d?)?", digits
    ):
        raise ValueError(say("a plain number, such as 1200 or 1.5"))
    return float(digits.replace(",", "."))


def _whole(text: str) -> int:
    if (number := _number(text)) % 1:
        raise ValueError(say("a whole number"))
    return int(number)


def _flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise ValueError(say("yes or no"))
    return _FLAGS[text.lower()]
