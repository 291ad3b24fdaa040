"""Looking for hidden cards in the wrong hands. A card is hidden if it is drawn face down."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from parlour._check.contract import Breach
from parlour._contract.game import AnyGame
from parlour._contract.rng import Deal
from parlour._contract.scene import FACE_DOWN, Scene, pieces_of
from parlour.kit.cards import Card

_LEAK = "a hidden card leaks"
_CODE = re.compile(r"(?<![^\W_])[A2-9TJQK][CDHS](?![^\W_])")


def check_secrets(game: AnyGame, state: Any, scenes: Sequence[Scene]) -> None:
    for seat, scene in enumerate(scenes):
        pieces = [piece for _, piece in pieces_of(scene)]
        backs = [piece for piece in pieces if piece.code == FACE_DOWN]
        if not backs:
            continue
        view, seen = game.view(state, seat), {piece.code for piece in pieces}
        cards = Counter(_CODE.findall(repr(state)))
        withheld = cards - Counter(_CODE.findall(repr(view)))
        if view == state or (cards and withheld.total() < len(backs)):
            raise Breach(_LEAK, f"seat {seat}'s view knows a card that its scene draws face down")
        told = " ".join(f"{piece.id} {piece.name} {piece.pick}" for piece in backs)
        told += " ".join(["", scene.prompt, *(label.text for label in scene.labels)])
        for code in withheld.keys() - seen:
            if code in _CODE.findall(told) or Card.parse(code).name in told:
                raise Breach(_LEAK, f"seat {seat}'s scene names the hidden {code}")
        # Packs with codes of their own are caught by what the other seats see.
        for code in _faces_behind(scene, scenes) - seen - cards.keys():
            if repr(code) in repr(view) or any(
                code in piece.id for piece in backs if len(code) > 2
            ):
                raise Breach(_LEAK, f"seat {seat} can read another seat's {code}")


def _faces_behind(scene: Scene, scenes: Sequence[Scene]) -> set[str]:
    shut = {place.id for place, piece in pieces_of(scene) if piece.code == FACE_DOWN}
    return {piece.code for other in scenes for place, piece in pieces_of(other) if place.id in shut}


class Identities:
    """Notices when a face-down piece's id always belongs to the same card, whatever the deal."""

    def __init__(self) -> None:
        self._hidden: set[tuple[Deal, str]] = set()
        self._faces: defaultdict[str, dict[Deal, str]] = defaultdict(dict)

    def note(self, deal: Deal, scenes: Sequence[Scene]) -> None:
        pieces = [piece for scene in scenes for _, piece in pieces_of(scene)]
        self._hidden |= {(deal, piece.id) for piece in pieces if piece.code == FACE_DOWN}
        for piece in pieces:
            if piece.code != FACE_DOWN and (deal, piece.id) in self._hidden:
                self._faces[piece.id].setdefault(deal, piece.code)

    def check(self) -> None:
        met_again = {name: set(f.values()) for name, f in self._faces.items() if len(f) > 1}
        repeats = sum(len(faces) - 1 for faces in self._faces.values())
        if repeats >= 12 and all(len(codes) == 1 for codes in met_again.values()):
            name, codes = met_again.popitem()
            raise Breach(_LEAK, f"the face-down piece {name!r} is {codes.pop()} in every deal")
