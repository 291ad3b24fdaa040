"""The rules of mahjong solitaire."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

import attrs

from parlour import Game, Gesture, Outcome, Piece, Place, Refusal, Rng, Scene, Score, option, say
from parlour_patiences.mahjong.faces import FOURS, kind_of, name_of, picture_of
from parlour_patiences.mahjong.layouts import NAMES, Layout, layout_of

_HEIGHT, _RISE = 1.4, 0.11  # of a tile, and how far each layer is drawn up and to the right


class State(NamedTuple):
    faces: tuple[str, ...]
    standing: int  # a bit for each spot


class Pair(NamedTuple):
    one: int
    other: int

    def __str__(self) -> str:
        return f"{_id(self.one)}-{_id(self.other)}"


@attrs.frozen
class Mahjong(Game[State, Pair]):
    """Clear the table by taking matching tiles, two at a time.

    A tile is free when none lies on it, and it has no neighbour at its left or none at its right.

    Tiles match when they look the same. Any flower matches any other, and so does any season.

    Every deal can be won, though a careless pair may spoil it.

    In text, O, B and C are dots, bamboos and characters, W is a wind and D a dragon, F* a flower
    and S* a season. Only a free tile has a name beneath it, and a pair is typed as t57-t144.
    """

    id = "mahjong"
    family = "Other patiences"
    other_names = ("Mahjongg", "Mahjong Solitaire", "Shanghai", "Taipei")
    blurb = "Take matching pairs of free tiles until the heap is gone. Every deal can be won."

    layout: str = option("turtle", "How the tiles are stacked.", choices=NAMES)

    @property
    def _layout(self) -> Layout:
        return layout_of(self.layout)

    def setup(self, rng: Rng) -> State:
        """Pairs go to spots in an order in which they could be taken, so there is a way to win."""
        layout = self._layout
        fours = rng.shuffled(FOURS)[: len(layout.spots) // 4]
        pairs = rng.shuffled([four[half : half + 2] for four in fours for half in (0, 2)])
        while True:
            faces, standing = [""] * len(layout.spots), layout.whole
            for pair in pairs:
                for spot, face in zip(rng.shuffled(layout.free(standing)), pair, strict=False):
                    faces[spot], standing = face, standing & ~(1 << spot)
            if not standing:  # or else the last few were stacked on one another
                return State(tuple(faces), layout.whole)

    def to_move(self, state: State) -> int:
        return 0

    def moves(self, state: State) -> Sequence[Pair]:
        return [Pair(*two) for alike in self._free(state) for two in combinations(alike, 2)]

    def apply(self, state: State, move: Pair, rng: Rng) -> State:
        return state._replace(standing=state.standing & ~(1 << move.one | 1 << move.other))

    def outcome(self, state: State) -> Outcome | None:
        if not state.standing:
            return Outcome([0], say("the table is clear"))
        return None if self.moves(state) else Outcome([], say("no move is left"))

    def key(self, state: State) -> int:
        return state.standing

    def estimate(self, state: State, seat: int) -> float:
        if self._is_hopeless(state):
            return -1000.0
        return 0.1 * len(self._layout.free(state.standing)) - 0.5 * state.standing.bit_count()

    def automatic(self, state: State) -> Pair | None:
        """Where all that are left of a kind are free, there is no wrong way to pair them."""
        left = [kind_of(face) for n, face in enumerate(state.faces) if state.standing >> n & 1]
        whole = (a for a in self._free(state) if len(a) == left.count(kind_of(state.faces[a[0]])))
        return next((Pair(*alike[:2]) for alike in whole), None)

    def scene(self, view: State, seat: int) -> Scene:
        free = self._layout.free(view.standing)
        places = [
            Place(
                _id(n),
                spot.x + _RISE * spot.layer,
                spot.y * _HEIGHT - _RISE * spot.layer,
                [_piece(n, view.faces[n], n in free)] * (view.standing >> n & 1),
                name=say("place {number}", number=n + 1),
                shape="card",
                vanishes=True,
                in_formation=True,
            )
            for n, spot in enumerate(self._layout.spots)
        ]
        return Scene(
            places=places, scores=[Score(view.standing.bit_count(), say("left", sense="cards"))]
        )

    def gestures(self, view: State, move: Pair) -> Iterable[Gesture]:
        one, other = map(_id, move)
        return [Gesture(one, other), Gesture(other, one)]

    def announce(self, state: State, move: Pair, seat: int) -> str:
        return say("A pair leaves: {tile}", tile=name_of(state.faces[move.one]))

    def picks(self, text: str) -> tuple[str, ...] | None:
        found = re.fullmatch(r"(t\d{1,3})-(t\d{1,3})", text.lower())
        return found.groups() if found else None

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        layout, numbers = self._layout, {_id(n): n for n in range(len(view.faces))}
        spots = [numbers[pick] for pick in picks if pick in numbers]
        for spot in spots:
            hemming = layout.above[spot] & view.standing
            if not view.standing >> spot & 1:
                return Refusal(say("there is no tile there"))
            if hemming:
                return Refusal(say("another tile lies on that one"), _ids(hemming))
            if spot not in layout.free(view.standing):
                hemming = (layout.left[spot] | layout.right[spot]) & view.standing
                return Refusal(say("that tile has a neighbour at each side"), _ids(hemming))
        if len({kind_of(view.faces[spot]) for spot in spots}) > 1:
            return Refusal(say("those tiles do not match"))
        return Refusal(say("no other free tile matches that one")) if len(spots) == 1 else None

    def _is_hopeless(self, state: State) -> bool:
        """Whether it is lost even if, once two of a kind have gone, the other two may go singly."""
        standing, opened = state.standing, set[str]()
        while standing:
            going = 0
            for alike in self._free(state._replace(standing=standing)):
                if alike[1:] or kind_of(state.faces[alike[0]]) in opened:
                    opened.add(kind_of(state.faces[alike[0]]))
                    going |= sum(1 << spot for spot in alike)
            if not going:
                return True
            standing &= ~going
        return False

    def _free(self, state: State) -> Iterable[list[int]]:
        """The free tiles of each kind."""
        kinds = defaultdict[str, list[int]](list)
        for spot in self._layout.free(state.standing):
            kinds[kind_of(state.faces[spot])].append(spot)
        return kinds.values()


def _id(spot: int) -> str:
    return f"t{spot + 1}"


def _ids(spots: int) -> list[str]:
    return [_id(n) for n in range(spots.bit_length()) if spots >> n & 1]


def _piece(spot: int, face: str, is_free: bool) -> Piece:
    return Piece(
        f"tile-{spot}", face, name_of(face), pick=_id(spot) * is_free, face=picture_of(face)
    )
