"""Arranging the viewer's own hand."""

from itertools import groupby, pairwise, permutations

import attrs

from parlour._contract.scene import Piece, Place, Scene
from parlour.kit.cards import pack

_CODES = {card.code for card in pack()}


def with_colours_parted(scene: Scene, seat: int) -> Scene:
    """A hand that its game has sorted by suit gets red and black by turns, as far as it can."""
    places = [_parted(p) if p.seat == seat and not p.stacked else p for p in scene.places]
    return scene if places == list(scene.places) else attrs.evolve(scene, places=places)


def _parted(hand: Place) -> Place:
    if not all(piece.code in _CODES and piece.face is None for piece in hand.pieces):
        return hand
    suits = [list(run) for _, run in groupby(hand.pieces, lambda piece: piece.code[1])]
    if len(suits) > len({run[0].code[1] for run in suits}):  # its order means something else
        return hand
    best = min(permutations(suits), key=_clashes)
    return attrs.evolve(hand, pieces=[piece for run in best for piece in run])


def _clashes(suits: tuple[list[Piece], ...]) -> int:
    return sum(a == b for a, b in pairwise(run[0].code[1] in "HD" for run in suits))
