"""What every seat may see: for a screen that is changing hands, and for somebody who watches."""

from collections.abc import Sequence
from typing import Any

import attrs

from parlour._base.phrases import say
from parlour._contract.scene import FACE_DOWN, Piece, Place, Scene
from parlour._play.position import Position


def public_scene(position: Position, side: int) -> Scene:
    """Only what is in every seat's scene, lying as it does for the seat on that `side`."""
    scenes = [position.scene(seat) for seat in range(position.game.players)]
    own, by_id = scenes[side], [{place.id: place for place in each.places} for each in scenes]
    turns = any(each.turned for each in scenes)
    texts = [{(label.text, label.seat) for label in each.labels} for each in scenes]
    return Scene(
        places=[
            _public_place(place, [each[place.id] for each in by_id])
            for place in own.places
            if all(place.id in each for each in by_id)
        ],
        shapes=[shape for shape in own.shapes if turns or all(shape in e.shapes for e in scenes)],
        labels=[label for label in own.labels if all((label.text, label.seat) in e for e in texts)],
        scores=_agreed(scenes, "scores", ()),
        lit=_agreed(scenes, "lit", ()),
        turned=own.turned,
        sheet=_agreed(scenes, "sheet", ()),
        last_trick=_agreed(scenes, "last_trick", ()),
    )


def _public_place(place: Place, versions: list[Place]) -> Place:
    if versions.count(place) == len(versions) and not any(p.pick for p in place.pieces):
        return place
    seen = [{piece.id: attrs.evolve(piece, pick="") for piece in v.pieces} for v in versions]
    orders = {tuple(i for i in each if all(i in other for other in seen)) for each in seen}
    # An order that differs from seat to seat, as a sorted hand's does, is a secret too.
    agreed, ids = len(orders) == 1, orders.pop()
    pieces = [_public_piece([each[i] for each in seen]) for i in ids]
    if not agreed:
        pieces.sort(key=lambda piece: (piece.code, piece.name))
    unnamed = range(min(map(len, seen)) - len(ids))
    pieces += [Piece(f"{place.id} back {n}", FACE_DOWN, say("face-down card")) for n in unnamed]
    return attrs.evolve(
        place,
        pieces=pieces,
        name=_agreed(versions, "name", place.id),
        caption=_agreed(versions, "caption", ""),
        legend=_agreed(versions, "legend", ""),
        colour=_agreed(versions, "colour", "light"),
        shows=_agreed(versions, "shows", None),
        covered_by=_agreed(versions, "covered_by", ()),
    )


def _public_piece(versions: list[Piece]) -> Piece:
    if len(set(versions)) == 1:
        return versions[0]
    if back := next((each for each in versions if each.code == FACE_DOWN and each.face), None):
        return back
    seat, token = _agreed(versions, "seat", None), _agreed(versions, "token", None)
    name = say("face-down card") if seat is None and token is None else say("hidden piece")
    return Piece(versions[0].id, FACE_DOWN, name, seat=seat, token=token)


def _agreed(versions: Sequence[object], name: str, otherwise: object) -> Any:
    first, *rest = (getattr(each, name) for each in versions)
    return first if all(other == first for other in rest) else otherwise
