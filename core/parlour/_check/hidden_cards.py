"""Looking for hidden cards in the wrong hands. A card is hidden if it is drawn face down."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from parlour._check.invariants import Breach
from parlour._check.knowledge import Knowledge, codes_in, named_in
from parlour._contract.game import AnyGame, may_hide
from parlour._contract.rng import Deal
from parlour._contract.scene import FACE_DOWN, Scene, pieces_of

_LEAK = "a hidden card leaks"


def check_secrets(game: AnyGame, state: Any, scenes: Sequence[Scene], known: Knowledge) -> None:
    cards = Counter(codes_in(repr(state)))
    for seat, scene in enumerate(scenes):
        if not any(piece.code == FACE_DOWN for _, piece in pieces_of(scene)):
            continue
        view = game.view(state, seat)
        leak = _leak(state, cards, view, scene, scenes)
        if leak and not (may_hide(game) and known.explains(state, seat, scene)):
            raise Breach(_LEAK, f"seat {seat}{leak}")


def _leak(
    state: object, cards: Counter[str], view: object, scene: Scene, scenes: Sequence[Scene]
) -> str | None:
    pieces = [piece for _, piece in pieces_of(scene)]
    backs, seen = [p for p in pieces if p.code == FACE_DOWN], {piece.code for piece in pieces}
    written = repr(view)
    withheld = cards - Counter(codes_in(written))
    if view == state or (cards and withheld.total() < len(backs)):
        return "'s view knows a card that its scene draws face down; have view conceal it"
    words = {word for piece in backs for word in (piece.id, piece.name, piece.pick)}
    told = " ".join([*words, scene.prompt, *(label.text for label in scene.labels)])
    if named := named_in(told, withheld.keys() - seen):
        return f"'s scene names the hidden {min(named)}"
    # Packs with codes of their own are caught by what the other seats see.
    for code in _faces_behind(scene, scenes) - seen - cards.keys():
        if repr(code) in written or any(code in piece.id for piece in backs if len(code) > 2):
            return f" can read another seat's {code}"
    return None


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
