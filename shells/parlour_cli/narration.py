"""A scene in sentences, for screen readers."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from parlour._base.words import capitalised, counted, listed
from parlour._contract.scene import Changes, Piece, Place, Scene

_COORDINATE = re.compile(r"[a-z]|\d+")


def describe(scene: Scene, names: Sequence[str]) -> Iterator[str]:
    squares: dict[str, list[str]] = {}
    for place in scene.places:
        if place.shape == "card":
            typed = "" if place.seat is not None or place.name == place.id else f", {place.id}"
            yield f"{capitalised(_place(place, names))}{typed}: {_pile(place)}."
        elif not place.pieces:
            squares.setdefault("", []).append(place.name)
        else:
            squares.setdefault(_piece(place.pieces[-1], names), []).append(place.name)
    if board := [place.name for place in scene.places if place.shape != "card"]:
        yield f"The board runs from {board[0]} to {board[-1]}."
        empty = squares.pop("", [])
        yield from (f"{capitalised(what)}: {listed(where)}." for what, where in squares.items())
        yield f"{counted(len(empty), 'place')} empty."
    for label in scene.labels:
        if not (board and _COORDINATE.fullmatch(label.text)):
            yield f"{label.text}."
    if choices := [*(button.name for button in scene.buttons), *(t.name for t in scene.tools)]:
        yield f"Also on offer: {listed(choices)}."


def narrate(changes: Changes, names: Sequence[str]) -> Iterator[str]:
    """What a move did."""
    origins = {piece.id: place for place, piece in changes.left}

    def journey(arrival: tuple[Place, Piece]) -> str:
        place, origin = arrival[0], origins.get(arrival[1].id)
        onto = _place(place, names)
        return f"from {_place(origin, names)} to {onto}" if origin else f"on {onto}"

    for where, arrivals in groupby(changes.arrived, journey):
        yield f"{capitalised(_run([_piece(piece, names) for _, piece in arrivals]))} {where}."
    for place, piece in changes.removed:
        yield f"{capitalised(_piece(piece, names))} removed from {_place(place, names)}."
    yield from (f"{label.text}." for label in changes.written)


def _place(place: Place, names: Sequence[str]) -> str:
    return place.name if place.seat is None else f"{names[place.seat]}'s {place.name}"


def _piece(piece: Piece, names: Sequence[str]) -> str:
    return piece.name if piece.seat is None else f"{names[piece.seat]}'s {piece.name}"


def _pile(place: Place) -> str:
    shown = [piece.name for piece in place.showing]
    if not shown:
        return "empty"
    if len(shown) < len(place.pieces):
        return f"{counted(len(place.pieces), 'card')}, showing {_run(shown)}"
    return _run(shown) + (" on top" if place.stacked and len(shown) > 1 else "")


def _run(pieces: Sequence[str]) -> str:
    alike = ((name, len(list(same))) for name, same in groupby(pieces))
    return listed(name if count == 1 else counted(count, name) for name, count in alike)
