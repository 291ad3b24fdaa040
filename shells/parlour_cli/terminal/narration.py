"""A scene in sentences, for screen readers."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from parlour import Die, Label, Piece, Place, Scene, Score
from parlour.shell import FACE_DOWN, Changes, panel_of
from parlour.shell.words import (
    counted,
    filled,
    joined,
    listed,
    located,
    say,
    sentence,
    stopped,
    translated,
)

_COORDINATE = re.compile(r"[a-z]|\d+")


def describe(scene: Scene, names: Sequence[str]) -> Iterator[str]:
    squares: dict[str, list[str]] = {}
    full = {place.id for place in scene.places if place.pieces}
    for place in (place for place in scene.places if place.pieces or not place.vanishes):
        if place.shape == "card":
            typed = "" if place.seat is not None or translated(place.name) == place.id else place.id
            covers = listed(other for other in place.covered_by if other in full)
            pile = joined(
                ", ", [_pile(place, names), covers and say("covered by {piles}", piles=covers)]
            )
            yield _entry(joined(", ", [_place(place, names), typed]), pile)
        elif place.pieces and isinstance(die := place.pieces[-1].face, Die):
            yield _die(place, die, names)
        elif place.fan and not place.caption:
            yield from _stack(place, names)
        elif len(place.pieces) > 1 or place.caption:
            yield _entry(_place(place, names), _run(place.pieces, names) or place.caption)
        elif not place.pieces and place.seat is not None:
            yield _entry(_place(place, names), say("empty"))
        elif not place.pieces:
            squares.setdefault("", []).append(place.name)
        else:
            squares.setdefault(_piece(place.pieces[-1], names), []).append(place.name)
    plain = {name for where in squares.values() for name in where}
    if board := [place.name for place in scene.places if place.name in plain]:
        yield say("The board runs from {first} to {last}.", first=board[0], last=board[-1])
        empty = squares.pop("", [])
        yield from (_entry(what, listed(where)) for what, where in squares.items())
        yield counted(len(empty), "1 place empty.", "{count} places empty.")
    headings = {place.name for place in scene.places if place.seat is not None}
    for label in (label for label in scene.labels if label.text not in headings):
        if label.text and (label.meaning or not (board and _COORDINATE.fullmatch(label.text))):
            hand = hand_above(label, scene)
            yield (
                located(names[hand.seat or 0], _label(label, names))
                if hand
                else _label(label, names)
            )
    if scene.lit:
        yield say("The win runs through {places}.", places=listed(scene.lit))
    dialled = {b.id for row in panel_of(scene) if row.is_dial for b in row.buttons[1:-1]}
    buttons = (button.name for button in scene.buttons if button.id not in dialled)
    if choices := [*buttons, *(tool.name for tool in scene.tools)]:
        yield say("Also on offer: {choices}.", choices=listed(choices))


def narrate(changes: Changes, names: Sequence[str]) -> Iterator[str]:
    """What a move did."""
    origins = {piece.id: place for place, piece in changes.left}
    yield from (_die(at, p.face, names) for at, p in changes.arrived if isinstance(p.face, Die))
    for (origin, target), arrivals in groupby(
        _without_dice(changes.arrived), lambda a: (origins.get(a[1].id), a[0])
    ):
        pieces, onto = _run([piece for _, piece in arrivals], names), _place(target, names)
        if origin:
            start = _place(origin, names)
            yield sentence(
                say("{pieces} from {start} to {place}", pieces=pieces, start=start, place=onto)
            )
        else:
            yield sentence(say("{pieces} on {place}", pieces=pieces, place=onto))
    for place, piece in _without_dice(changes.removed):
        gone, start = _piece(piece, names), _place(place, names)
        yield sentence(say("{piece} removed from {place}", piece=gone, place=start))
    yield from (_label(label, names) for label in changes.written if label.text)


def _without_dice(pieces: Sequence[tuple[Place, Piece]]) -> list[tuple[Place, Piece]]:
    return [(place, piece) for place, piece in pieces if not isinstance(piece.face, Die)]


def _die(place: Place, die: Die, names: Sequence[str]) -> str:
    name = _owned(place.name, place.pieces[-1].seat, names)
    if die.spent:
        return sentence(say("{die} shows {number}, and is spent", die=name, number=die.value))
    return sentence(say("{die} shows {number}", die=name, number=die.value))


def _stack(place: Place, names: Sequence[str]) -> Iterator[str]:
    """An empty one is passed over, unless its legend has something to add."""
    where, pieces = _place(place, names), _run(place.pieces, names)
    if place.legend and place.legend not in where:
        yield joined(" ", [_entry(where, pieces or say("empty")), stopped(place.legend)])
    elif pieces:
        yield _entry(where, pieces)


def hand_above(label: Label, scene: Scene) -> Place | None:
    """The seat's hand that the label is written under, if any."""
    hands = (place for place in scene.places if place.seat is not None and place.fan)
    return next((p for p in hands if p.x == label.x and 0 < label.y - p.y < 1.2), None)


def say_score(score: Score) -> str:
    if not score.target:
        return stopped(say("{number} {things}", number=score.value, things=score.name))
    return say(
        "{number} of {target} {things}.", number=score.value, target=score.target, things=score.name
    )


def _entry(heading: str, words: str) -> str:
    return sentence(located(heading, words))


def _label(label: Label, names: Sequence[str]) -> str:
    return stopped(
        filled(label.meaning, name=names[label.seat or 0]) if label.meaning else label.text
    )


def _place(place: Place, names: Sequence[str]) -> str:
    return _owned(place.name, place.seat, names)


def _piece(piece: Piece, names: Sequence[str]) -> str:
    return _owned(piece.name, piece.seat, names)


def _owned(thing: str, seat: int | None, names: Sequence[str]) -> str:
    return thing if seat is None else say("{name}'s {thing}", name=names[seat], thing=thing)


def _pile(place: Place, names: Sequence[str]) -> str:
    shown = _run(place.showing, names)
    if len(place.showing) < len(place.pieces):
        return say("{count} cards, showing {cards}", count=len(place.pieces), cards=shown)
    if place.stacked and len(place.showing) > 1:
        return say("{cards} on top", cards=shown)
    return shown or say("empty")


def _run(pieces: Sequence[Piece], names: Sequence[str]) -> str:
    alike = groupby(pieces, lambda piece: (_piece(piece, names), piece.code == FACE_DOWN))
    return listed(_several(*kind, len(list(same))) for kind, same in alike)


def _several(name: str, face_down: bool, count: int) -> str:
    """Only its game knows the plural of a piece's name, so that is never changed."""
    if count == 1:
        return name
    if face_down:
        return say("{count} face-down cards", count=count)
    return (
        say("{piece} twice", piece=name)
        if count == 2
        else say("{piece} {count} times", piece=name, count=count)
    )
