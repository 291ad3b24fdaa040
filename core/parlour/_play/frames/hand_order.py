"""Arranging the viewer's own hand."""

from collections.abc import Callable
from itertools import groupby, pairwise, permutations

import attrs

from parlour._contract.scene import Piece, Place, Scene
from parlour.kit.cards import pack

WAYS = ("usual", "rank", "suit")
_CODES = {card.code for card in pack()}


class HandOrder:
    """How one player holds their cards: as the game sorts them, by rank or suit, or as dragged."""

    def __init__(self) -> None:
        self.way = WAYS[0]
        self._dragged: list[str] = []  # codes
        self._hand = 0  # in which they were dragged

    def applied(self, scene: Scene, seat: int) -> Scene:
        return _with_hands(scene, seat, lambda hand: self._sorted(hand, scene, self.way))

    def sort(self, scene: Scene, seat: int, way: str = "") -> None:
        """With no `way`, it is the next that makes a difference."""
        shown, first = self.applied(scene, seat), WAYS.index(self.way) + (not self._dragged)
        self._dragged = []
        for self.way in [way] if way else (*WAYS[first:], *WAYS[:first]):
            if self.applied(scene, seat) != shown:
                return

    def move(self, scene: Scene, seat: int, pick: str, onto: str) -> None:
        """Put one card where another is."""
        pieces = [p for hand in own_hands(self.applied(scene, seat), seat) for p in hand.pieces]
        picks, codes = [piece.pick for piece in pieces], [piece.code for piece in pieces]
        if pick in picks and onto in picks:
            codes.insert(picks.index(onto), codes.pop(picks.index(pick)))
            self._dragged, self._hand = codes, len(scene.sheet)

    def _sorted(self, hand: Place, scene: Scene, way: str) -> Place:
        pieces, order = list(hand.pieces), self._dragged * (self._hand == len(scene.sheet))
        if way != WAYS[0]:
            pieces.sort(key=lambda p: _rank_and_suit(p, scene.ranks)[:: 1 if way == "rank" else -1])
        pieces.sort(key=lambda p: order.index(p.code) if p.code in order else len(order))
        return hand if pieces == list(hand.pieces) else attrs.evolve(hand, pieces=pieces)


def own_hands(scene: Scene, seat: int) -> list[Place]:
    return [p for p in scene.places if p.seat == seat and p.shape == "card" and not p.stacked]


def with_colours_parted(scene: Scene, seat: int) -> Scene:
    """A hand that its game has sorted by suit gets red and black by turns, as far as it can."""
    return _with_hands(scene, seat, _parted)


def _with_hands(scene: Scene, seat: int, change: Callable[[Place], Place]) -> Scene:
    hands = own_hands(scene, seat)
    places = [change(place) if place in hands else place for place in scene.places]
    return scene if places == list(scene.places) else attrs.evolve(scene, places=places)


def _rank_and_suit(piece: Piece, ranks: str) -> tuple[str, str]:
    """Other packs go by the two ends of their codes."""
    if piece.code not in _CODES:
        return "~" + piece.code[:1], "~" + piece.code[-1:]
    return f"{ranks.find(piece.code[0]) + 1:02}", str("CDSH".index(piece.code[1]))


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
