"""Moves as people type them when they name what they see: `t3 t7`, `w-t3`, `7h 8s` or `7h`."""

import re
from contextlib import suppress

from parlour._base.errors import BadInput
from parlour._base.phrases import translated
from parlour._base.text import folded
from parlour._contract.game import Refusal
from parlour._contract.scene import FACE_DOWN, Piece, Place, Scene, pieces_of
from parlour._play.picker import Picker
from parlour.kit.cards import Card

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_HOME = ("f", "home")
_LONGEST = 100

Named = tuple[Place, Piece | None]


def meant(text: str, scene: Scene, picker: Picker) -> str | Refusal | None:
    """The move, or why it is none, or None if the words name nothing on the table."""
    words = _words(text, scene) if len(text) < _LONGEST else []
    if not 1 <= len(words) <= 2 or not (sources := _named(words[0], scene)):
        return None
    # A pile that is named stands for whichever of its cards can go there.
    lifts = [
        each.pick
        for place, piece in sources
        for each in ([piece] if piece else reversed(place.pieces))
        if each.pick
    ]
    if len(words) == 1:
        lifts = lifts if sources[0][1] else []
        moves, attempt = [picker.move_after(p) or picker.best(p) for p in lifts], lifts[:1] * 2
    elif words[1] in _HOME:
        moves, attempt = [picker.default(pick) for pick in lifts], lifts[:1] * 2
    elif targets := [place.id for place, _ in _named(words[1], scene)]:
        moves = [picker.move_by(pick, target) for pick in lifts for target in targets]
        attempt = [*lifts[:1], targets[0]]
    else:
        return None
    return next(filter(None, moves), None) or (picker.objection(*attempt) if lifts else None)


def _words(text: str, scene: Scene) -> list[str]:
    """A card's name, in English or as it is shown, becomes its code."""
    text = folded(text)
    for number, word in enumerate(_NUMBERS, 2):
        text = re.sub(rf"\b{word}\b", str(number), text)
    for _, piece in pieces_of(scene):
        for name in {piece.name, translated(piece.name)} if piece.code != FACE_DOWN else ():
            text = re.sub(
                rf"\b{re.escape(folded(name))}\b", piece.code.lower().replace("\\", ""), text
            )
    return [word for word in re.split(r"[\s,>-]+", text) if word not in ("", "the", "to", "on")]


def _named(word: str, scene: Scene) -> list[Named]:
    """Several, where a game of two packs has both of a card in sight."""
    if exact := [place for place in scene.places if place.id == word]:
        return [(exact[0], None)]
    with suppress(BadInput):
        code = Card.parse(word).code
        return [(at, piece) for at, piece in pieces_of(scene) if piece.code == code]
    begun = [place for place in scene.places if place.id.isalpha() and place.id.startswith(word)]
    return [(begun[0], None)] if len(begun) == 1 else []
