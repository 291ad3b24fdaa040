"""Ids for pieces that follow from nothing but what one viewer has seen.

A game's own ids can tell where a card lay in the pack, or follow it into another hand. So in a game
with secrets they are never shown. Each scene's pieces are paired with those of the scene before by
their looks and their places, and take over their ids.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

import attrs

from parlour._contract.scene import FACE_DOWN, Piece, Place, Scene
from parlour._play.line import Line
from parlour._play.position import Position


class _Lying(NamedTuple):
    place: Place
    height: int
    piece: Piece

    @property
    def look(self) -> Hashable:
        piece = self.piece
        return piece.code, piece.name, piece.seat, piece.token, piece.emblem, piece.face

    @property
    def is_hidden(self) -> bool:
        return self.piece.code == FACE_DOWN

    @property
    def sort(self) -> Hashable:
        return self.place.shape == "card", self.piece.seat


class _Step(NamedTuple):
    state: object
    numbers: list[int]  # for each piece, in the scene's order
    used: int


# Ways to pair an old piece with a new, the likeliest first. Each gives what the two must share, or
# None for a piece to which it does not apply. Its flag says whether the piece is the new one.
_PAIRINGS: tuple[Callable[[_Lying, bool], Hashable], ...] = (
    lambda it, new: (it.place.id, it.look),  # it has stayed
    lambda it, new: (it.place.id, it.height, it.sort) if it.is_hidden != new else None,  # turned up
    lambda it, new: it.look,  # moved
    lambda it, new: it.sort if it.is_hidden != new else None,  # drawn, or played
    lambda it, new: it.sort if it.is_hidden == new else None,  # put face down
    lambda it, new: it.place.id if it.place.shape != "card" else None,  # turned over, or crowned
)


class PieceIds:
    """For one viewer, who sees `scene_of` each position."""

    def __init__(self, prefix: str, scene_of: Callable[[Position], Scene]) -> None:
        self._prefix, self._scene_of = prefix, scene_of
        self._steps: list[_Step] = []

    def scene(self, line: Line, index: int) -> Scene:
        """The scene after that many moves."""
        scene, numbers = self._scene_of(line.at(index)), iter(self._numbers(line, index))
        places = [
            attrs.evolve(place, pieces=[self._named(p, next(numbers)) for p in place.pieces])
            if place.pieces
            else place
            for place in scene.places
        ]
        return attrs.evolve(scene, places=places)

    def _named(self, piece: Piece, number: int) -> Piece:
        return attrs.evolve(piece, id=f"{self._prefix}{number}")

    def _numbers(self, line: Line, index: int) -> list[int]:
        steps = self._steps
        known = min(index + 1, len(steps))
        while known and steps[known - 1].state is not line.states[known - 1]:
            known -= 1
        if known <= index:
            del steps[known:]
            old = self._lying(line, known - 1) if known else []
            for each in range(known, index + 1):
                last, new = steps[-1] if steps else _Step(None, [], 0), self._lying(line, each)
                paired, fresh = _paired(old, new), iter(range(last.used, last.used + len(new)))
                numbers = [next(fresh) if n is None else last.numbers[n] for n in paired]
                steps.append(_Step(line.states[each], numbers, last.used + paired.count(None)))
                old = new
        return steps[index].numbers

    def _lying(self, line: Line, index: int) -> list[_Lying]:
        places = self._scene_of(line.at(index)).places
        return [_Lying(place, *each) for place in places for each in enumerate(place.pieces)]


def _paired(old: list[_Lying], new: list[_Lying]) -> list[int | None]:
    """For each new piece, the index of the old one that it is taken to be."""
    paired: list[int | None] = [None] * len(new)
    for shared in _PAIRINGS:
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index in _unpaired(len(old), paired):
            waiting[shared(old[index], False)].append(index)
        waiting.pop(None, None)
        for index in [n for n, found in enumerate(paired) if found is None and waiting]:
            if candidates := waiting.get(shared(new[index], True)):
                paired[index] = candidates.popleft()
    return paired


def _unpaired(count: int, paired: list[int | None]) -> Iterator[int]:
    taken = set(paired)
    return (index for index in range(count) if index not in taken)
