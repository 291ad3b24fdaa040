"""The lines of a board file: Freecell Solver's, and more for the piles that it lacks."""

import re
from collections.abc import Collection

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import counted
from parlour._base.text import choices, quoted
from parlour.kit._piles.spread import kind_of
from parlour.kit.cards import Card

# Headings, without their case, spaces or hyphens.
_FOUNDATIONS = {"foundations", "foundation", "founds", "found", "home", "homecells"}
_CELLS = {"freecells", "freecell", "fc", "cells", "cell"}
_PILES = {"tableau", "piles", "columns", "cascades", "stacks"}
_LABEL = re.compile(r"(?:t|tableau|pile|col|column|cascade|stack)?([0-9]{1,3})")
_REDEALS = {"redeals", "redealsused"}
_KINDS = {
    **dict.fromkeys(("foundation", "home"), "f"),
    **dict.fromkeys(("cell", "freecell"), "c"),
    **dict.fromkeys(("reserve", "reserves"), "r"),
    **dict.fromkeys(("talon", "deck"), "stock"),
}
_NAMES = {"f": "foundation", "c": "cell", "r": "reserve", "stock": "stock", "waste": "waste"}

_EMPTY = re.compile(r"[-*_.]{1,3}|\(?empty\)?", re.IGNORECASE)
_RULE = re.compile(r"[-=]{4,}")
# What spreadsheets put between cards, and word processors in place of a hyphen.
_PUNCTUATION = str.maketrans(',;"–—−', "   ---")

_Line = list[Card] | None  # a pile, or a blank line that may be one

# Stands among a pile's cards for all those that the board does not name.
REST = Card(0, "?")


@attrs.define
class Board:
    """What a file says, before it is fitted to a game."""

    tops: list[Card] = attrs.Factory(list)
    cells: list[list[Card]] = attrs.Factory(list)
    lines: list[_Line] = attrs.Factory(list)
    named: dict[str, list[Card]] = attrs.Factory(dict)  # by id, bottom card first
    redeals: int | None = None


def parse(text: str, ids: Collection[str]) -> Board:
    board = Board()
    labels: list[int] = []
    for number, line in enumerate(text.splitlines(), 1):
        content, comment, _ = line.translate(_PUNCTUATION).partition("#")
        heading, colon, body = content.rpartition(":")
        name, words = "".join(heading.lower().replace("-", "").split()), body.split()
        try:
            if name in _FOUNDATIONS:
                board.tops += [top for word in words for top in _foundation_top(word)]
            elif name in _CELLS:
                board.cells += [_cards([word]) for word in words]
            elif name in _REDEALS:
                if board.redeals is not None:
                    raise BadInput("the redeals are given twice")
                board.redeals = _redeals(words)
            elif label := _LABEL.fullmatch(name):
                labels.append(int(label[1]))
                if labels[-1] != min(labels[0], 1) + len(labels) - 1:
                    raise BadInput(
                        "{heading} is out of order; list every pile",
                        heading=quoted(heading.strip()),
                    )
                board.lines.append(_cards(words))
            elif pile := _pile_named(name, ids):
                if pile in board.named:
                    raise BadInput("{pile} is given twice", pile=pile)
                board.named[pile] = _named_cards(pile, words)
            elif heading.strip() and (words or name not in _PILES):
                heading = heading.strip()
                known = ("Foundations", "Freecells", "Stock", "Waste", "Redeals used")
                raise BadInput(
                    "{heading} is not a heading{hint}",
                    heading=quoted(heading),
                    hint=choices(heading, known),
                )
            elif not name and not _RULE.fullmatch(content.strip()):
                if colon or words:
                    board.lines.append(_cards(words))
                elif not comment:
                    board.lines.append(None)
        except BadInput as error:
            raise BadInput(
                "line {number} of the board: {error}", number=number, error=error
            ) from None
        if name and all(pile is None for pile in board.lines):
            board.lines.clear()  # the piles have not begun
    return board


def _pile_named(name: str, ids: Collection[str]) -> str | None:
    """The id that a heading such as `f2`, `Reserve 1` or `Talon` stands for."""
    word, number = kind_of(name), name.removeprefix(kind_of(name))
    kind = _KINDS.get(word, word)
    alike = [i for i in ids if kind_of(i) == kind]
    if kind == "t" or not (alike or kind in _NAMES):
        return None
    if not alike:
        raise BadInput("this game has no {name}", name=_NAMES[kind])
    if len(alike) == 1 and not number:
        return alike[0]
    if kind + number not in alike:
        raise BadInput(
            "there is no pile {kind}{hint}", kind=quoted(kind + number), hint=choices("", alike)
        )
    return kind + number


def _redeals(words: list[str]) -> int:
    text = " ".join(words)
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise BadInput("the redeals used must be a whole number, not {text}", text=quoted(text))
    return int(text)


def _named_cards(pile: str, words: list[str]) -> list[Card]:
    if len(words) == 1 and _EMPTY.fullmatch(words[0]):
        return []
    if pile != "stock":
        return [REST if word.lower() == "rest" else _card(word) for word in words]
    return [
        REST.turned(False)
        if word.lower() == "rest"
        else _card(word.removeprefix("^")).turned(word.startswith("^"))
        for word in reversed(words)
    ]


def _cards(words: list[str]) -> list[Card]:
    if len(words) == 1 and _EMPTY.fullmatch(words[0]):
        return []
    return [_card(word) for word in words]


def _card(word: str) -> Card:
    hidden = re.fullmatch(r"<(.+)>|\[(.+)]|\((.+)\)", word)
    code = hidden[hidden.lastindex or 0] if hidden else word
    if code == "??":
        raise BadInput("a face-down card must be named, as <7D>")
    if not hidden and (word[0] in "<[(" or word[-1] in ">])"):
        raise BadInput(
            "{word} is not a card; bracket each face-down one, as <7D> <8S>", word=quoted(word)
        )
    return Card.parse(code).turned(not hidden)


def _foundation_top(word: str) -> list[Card]:
    suit, dash, rank = word.partition("-")
    try:
        if not (suit and dash):
            return _cards([word])
        suit = Card.parse(f"A{suit}").suit
        return [] if rank == "0" else [Card.parse(rank + suit)]
    except BadInput:
        raise BadInput("{word} is not a foundation, such as H-A", word=quoted(word)) from None


def rows(lines: list[_Line], wanted: int, alike: bool) -> list[list[Card]]:
    """The piles, with as many blank lines for empty ones as make up their number."""
    written = [line for line in lines if line is not None]
    if len(written) == wanted:
        return written
    mismatch = counted(
        len(written),
        "the board has 1 pile, and this game has {wanted}",
        "the board has {count} piles, and this game has {wanted}",
        wanted=wanted,
    )
    if len(written) > wanted:
        raise BadInput(mismatch)
    places = [n for n, line in enumerate(lines) if line is not None]
    first, end = (places[0], places[-1] + 1) if places else (0, 0)
    if len(written) > 3 and all(len(line or ()) == wanted for line in lines[first : end - 1]):
        raise BadInput(
            "the board seems to be written across, {wanted} cards to a line; give each "
            "pile a line of its own, and write an empty pile as a colon alone",
            wanted=wanted,
        )
    if len(lines) < wanted:
        raise BadInput("{mismatch}; write an empty pile as a colon alone", mismatch=mismatch)
    starts = range(max(0, end - wanted), min(first, len(lines) - wanted) + 1)
    # Where piles are alike only their numbers are in doubt. A run of blank lines is then taken to
    # be all piles or all spacing, if that settles it.
    whole = [n for n in starts if alike and n in (0, first) and n + wanted in (end, len(lines))]
    match whole or list(starts):
        case [start]:
            return [line or [] for line in lines[start : start + wanted]]
    raise BadInput(
        "it is not clear which of the board's blank lines are empty piles; write an "
        "empty pile as a colon alone"
    )
