"""Reading a position in Freecell Solver's text format."""

import re
from collections import Counter
from itertools import count

from parlour._base.errors import BadInput
from parlour._base.words import choices, counted, listed, quoted
from parlour.kit._pile_set import PileSet
from parlour.kit.cards import ACE, SUITS, Card
from parlour.kit.dealing import Dealer
from parlour.kit.rules import Spread

# Headings, without their case, spaces or hyphens.
_FOUNDATIONS = {"foundations", "foundation", "founds", "found", "home", "homecells"}
_CELLS = {"freecells", "freecell", "fc", "cells", "cell"}
_PILES = {"tableau", "piles", "columns", "cascades", "stacks"}
_LABEL = re.compile(r"(?:t|tableau|pile|col|column|cascade|stack)?([0-9]{1,3})")

_EMPTY = re.compile(r"[-*_.]{1,3}|\(?empty\)?", re.IGNORECASE)
_RULE = re.compile(r"[-=]{4,}")
# What spreadsheets put between cards, and word processors in place of a hyphen.
_PUNCTUATION = str.maketrans(',;"–—−', "   ---")

_Line = list[Card] | None  # a pile, or a blank line that may be one


def read_board(text: str, piles: PileSet) -> Spread:
    tops, cells, lines = _parse(text)
    dealer, foundations = Dealer([], piles.groups), piles.foundations
    row_ids, cell_ids = dealer.ids("t") + dealer.ids("r"), dealer.ids("c")
    rows = _rows(lines, len(row_ids), alike=not dealer.ids("r"))
    if any(cells[len(cell_ids) :]):
        raise BadInput(f"the board fills more cells than this game's {len(cell_ids)}")
    if len(tops) > len(foundations.ids):
        raise BadInput(f"the board names more foundations than this game's {len(foundations.ids)}")
    dealer.piles |= zip(row_ids, rows, strict=True)
    dealer.piles |= zip(cell_ids, cells, strict=False)

    absent = Counter(piles.book.cards)
    absent.subtract(card for pile in dealer.piles.values() for card in pile)
    # A board names only each foundation's top card, so a chosen base is the one that adds up.
    bases = [ACE] if foundations.rise.base == "ace" else range(1, 14)
    tries = [_build_up(tops, base, absent, foundations.rise.suit == "any") for base in bases]
    built, unplaced = min(tries, key=lambda tried: sum(map(abs, tried[1].values())))
    _check_pack(unplaced)
    for pile in built:
        free = [i for i in foundations.ids if not dealer.piles[i]]
        own = foundations.ids[list(SUITS).index(pile[-1].suit) :: 4]
        dealer.piles[next((i for i in own if i in free), free[0])] = pile

    numbers = count()
    for pile in dealer.piles.values():
        pile[:] = [card._replace(number=next(numbers)) for card in pile]
    return dealer.spread()


def _parse(text: str) -> tuple[list[Card], list[list[Card]], list[_Line]]:
    tops: list[Card] = []
    cells: list[list[Card]] = []
    lines: list[_Line] = []
    labels: list[int] = []
    for number, line in enumerate(text.splitlines(), 1):
        content, comment, _ = line.translate(_PUNCTUATION).partition("#")
        heading, colon, body = content.rpartition(":")
        name, words = "".join(heading.lower().replace("-", "").split()), body.split()
        try:
            if name in _FOUNDATIONS:
                tops += [top for word in words for top in _foundation_top(word)]
            elif name in _CELLS:
                cells += [_cards([word]) for word in words]
            elif label := _LABEL.fullmatch(name):
                labels.append(int(label[1]))
                if labels[-1] != min(labels[0], 1) + len(labels) - 1:
                    raise BadInput(f"{quoted(heading.strip())} is out of order; list every pile")
                lines.append(_cards(words))
            elif heading.strip() and (words or name not in _PILES):
                heading, known = heading.strip(), ("Foundations", "Freecells")
                raise BadInput(f"{quoted(heading)} is not a heading{choices(heading, known)}")
            elif not name and not _RULE.fullmatch(content.strip()):
                if colon or words:
                    lines.append(_cards(words))
                elif not comment:
                    lines.append(None)
        except BadInput as error:
            raise BadInput(f"line {number} of the board: {error}") from None
        if name and all(pile is None for pile in lines):
            lines.clear()  # the piles have not begun
    return tops, cells, lines


def _cards(words: list[str]) -> list[Card]:
    if len(words) == 1 and _EMPTY.fullmatch(words[0]):
        return []
    return [Card.parse(word) for word in words]


def _foundation_top(word: str) -> list[Card]:
    suit, dash, rank = word.partition("-")
    try:
        if not (suit and dash):
            return _cards([word])
        suit = Card.parse(f"A{suit}").suit
        return [] if rank == "0" else [Card.parse(rank + suit)]
    except BadInput:
        raise BadInput(f"{quoted(word)} is not a foundation, such as H-A") from None


def _rows(lines: list[_Line], wanted: int, alike: bool) -> list[list[Card]]:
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
            f"the board seems to be written across, {wanted} cards to a line; "
            "give each pile a line of its own, and write an empty pile as a colon alone"
        )
    if len(lines) < wanted:
        raise BadInput(f"{mismatch}; write an empty pile as a colon alone")
    starts = range(max(0, end - wanted), min(first, len(lines) - wanted) + 1)
    # Where piles are alike only their numbers are in doubt. A run of blank lines is then taken to
    # be all piles or all spacing, if that settles it.
    whole = [n for n in starts if alike and n in (0, first) and n + wanted in (end, len(lines))]
    match whole or list(starts):
        case [start]:
            return [line or [] for line in lines[start : start + wanted]]
    raise BadInput(
        "it is not clear which of the board's blank lines are empty piles; "
        "write an empty pile as a colon alone"
    )


def _build_up(
    tops: list[Card], base: int, absent: Counter[Card], any_suit: bool
) -> tuple[list[list[Card]], Counter[Card]]:
    """The foundations under these tops, and how many of each card are then unaccounted for."""
    unplaced = absent.copy()
    unplaced.subtract(tops)
    built = []
    for top in tops:
        pile = []
        for height in range((top.rank - base) % 13):
            rank = (base + height - 1) % 13 + 1
            fits = [Card(rank, suit) for suit in (top.suit, *(SUITS if any_suit else ()))]
            pile.append(next((card for card in fits if unplaced[card] > 0), fits[0]))
            unplaced[pile[-1]] -= 1
        built.append([*pile, top])
    return built, unplaced


def _check_pack(unplaced: Counter[Card]) -> None:
    def named(cards: Counter[Card]) -> str:
        codes = [card.code for card in cards]
        return listed(codes if len(codes) <= 8 else [*codes[:6], f"{len(codes) - 6} more"])

    repeated, missing = named(-unplaced), named(+unplaced)
    if repeated and missing:
        raise BadInput(f"the board repeats {repeated} and is missing {missing}")
    if repeated:
        raise BadInput(f"the board repeats {repeated}")
    if missing:
        raise BadInput(f"the board is missing {missing}")
