"""Cards whose positions matter, as text: rows as rows, and a stroke to each card that covers."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from rich.text import Text

from parlour import Piece, Place
from parlour.shell.words import legible, listed, say


def members(piles: Sequence[Place]) -> list[Place]:
    """A fan has no room in a formation, so one that has any is listed like other piles."""
    formed = [place for place in piles if place.in_formation]
    return [] if any(place.fan for place in formed) else formed


def draw(places: Sequence[Place], face: Callable[[Piece], Text]) -> Iterator[Text]:
    """Under each card is its name if it is free, and otherwise strokes to the cards on it."""
    rows = _rows(_uppermost(places))
    if not rows:
        return
    nearest = min((b.x - a.x for row in rows for a, b in pairwise(row) if b.x > a.x), default=1)
    layered = any(place.covered_by for place in places)
    pitch = 6 if layered else max(4, *(len(place.id) + 1 for place in places))
    scale, left = pitch / max(1, nearest), min(place.x for place in places)
    for row, below in pairwise([*rows, []]):
        cards, notes = Text(), Text()
        for place in row:
            if place.vanishes and not place.pieces:
                continue
            column = round((place.x - left) * scale)
            strokes = "".join(_stroke(place, other) for other in _lying_on(place, below))
            card = face(place.pieces[-1]) if place.pieces else Text("--", "dim")
            _put(cards, column + layered, card)
            if strokes:
                marks = "/" if "/" in strokes else " ", "| " if "|" in strokes else "  "
                _put(notes, column, Text("".join(marks) + "\\" * ("\\" in strokes)))
            elif not any(piece.face and not piece.pick for piece in place.pieces):
                _put(notes, column + layered, Text(legible(place.id), "dim"))
        if cards:
            yield from (cards, notes)


def unseen_covers(piles: Sequence[Place], formed: Sequence[Place]) -> Iterator[str]:
    """A sentence for each covered pile that the strokes do not explain."""
    drawn = {
        place.id
        for row, below in pairwise(_rows(formed))
        for place in row
        if _lying_on(place, below)
    }
    filled = {place.id for place in piles if place.pieces}
    for place in piles:
        over = [i for i in place.covered_by if i in filled]
        if over and place.pieces and place.id not in drawn:
            yield legible(say("{id} is covered by {over}.", id=place.id, over=listed(over)))


def _uppermost(places: Sequence[Place]) -> list[Place]:
    """Without those that a later one hides, as in a heap of tiles."""
    return [
        place
        for n, place in enumerate(places)
        if not any(
            over.pieces and abs(over.x - place.x) < 0.2 > abs(over.y - place.y)
            for over in places[n + 1 :]
        )
    ]


def _rows(places: Sequence[Place]) -> list[list[Place]]:
    rows: list[list[Place]] = []
    for place in sorted(places, key=lambda place: place.y):
        if not rows or place.y - rows[-1][-1].y > 0.15:
            rows.append([])
        rows[-1].append(place)
    return [sorted(row, key=lambda place: place.x) for row in rows]


def _lying_on(place: Place, below: Sequence[Place]) -> list[Place]:
    near = (other for other in below if abs(other.x - place.x) < 1)
    return [other for other in near if other.pieces and other.id in place.covered_by]


def _stroke(place: Place, other: Place) -> str:
    return "|" if abs(other.x - place.x) < 0.2 else "/" if other.x < place.x else "\\"


def _put(line: Text, column: int, cell: Text) -> None:
    line.pad_right(max(column - line.cell_len, bool(line)))
    line.append(cell)
