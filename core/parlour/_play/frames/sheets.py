"""A scene's score sheet and last trick, with the players' names, for a shell to show."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from parlour._base.phrases import joined, listed, say
from parlour._base.text import capitalised
from parlour._contract.scene import Entry, Piece, Scene


class Row(NamedTuple):
    """A line of a `Sheet`. `who` is blank where it is the same as in the row above."""

    who: str
    words: str
    points: str
    pieces: Sequence[Piece]


class Sheet(NamedTuple):
    """A hand or a trick: its `rows`, and beneath them any `totals`."""

    title: str
    rows: Sequence[Row]
    totals: str = ""


def hands_scored(scene: Scene) -> int:
    """How many hands have ended. When it grows, show the last of `score_sheet` that has."""
    return max(0, len(scene.sheet) - 1)


def score_sheet(scene: Scene, names: Sequence[str], teams: Iterable[Sequence[int]]) -> list[Sheet]:
    """Each hand that has ended, and then the present one if it has any entry."""
    sheets, totals, teams = [], [0] * len(names), list(teams)
    for number, entries in enumerate(scene.sheet, 1):
        for entry in entries:
            totals = [
                n + (entry.points or 0) * (seat in entry.seats) for seat, n in enumerate(totals)
            ]
        each = (
            joined(" ", [listed(names[s] for s in team), _signed(totals[team[0]])])
            for team in teams
        )
        standing = say("Totals: {totals}", totals=joined(" · ", each))
        if entries or number < len(scene.sheet):
            sheets.append(
                Sheet(say("Hand {number}", number=number), _rows(entries, names), standing)
            )
    return sheets


def last_trick(scene: Scene, names: Sequence[str]) -> Sheet:
    """Its cards, with who played each."""
    return Sheet(say("Last trick"), _rows(scene.last_trick, names))


def _rows(entries: Sequence[Entry], names: Sequence[str]) -> list[Row]:
    return [
        Row(
            "" if above and above.seats == entry.seats else listed(names[s] for s in entry.seats),
            capitalised(entry.reason),
            "" if entry.points is None else "+" * (entry.points > 0) + _signed(entry.points),
            entry.pieces,
        )
        for above, entry in zip((None, *entries), entries, strict=False)
    ]


def _signed(points: int) -> str:
    return str(points).replace("-", "−")
