"""What each seat could work out from public facts, so that knowing it is not called a leak.

A card is unknown to a seat from when chance deals it until the seat sees it or is told of it. The
last unseen card, or the only unseen hand, is known all the same: it has nothing to change with.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from typing import Any

import attrs

from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._contract.scene import FACE_DOWN, Scene, pieces_of
from parlour._play.announcements import look_alike, parts_of
from parlour.kit.cards import Card, pack

_CARDS = {card.code: card for card in pack()}
_OTHER_DEALS = 7

codes_in = re.compile(r"(?<![^\W_])[A2-9TJQK][CDHS](?![^\W_])").findall


def named_in(text: str, codes: Iterable[str]) -> set[str]:
    """Those of the cards whose code or name is in the text."""
    written = set(codes_in(text))
    return {code for code in codes if code in written or _CARDS[code].name in text}


class Knowledge:
    """For one game, from its start."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._unknown: list[set[str]] = [set() for _ in range(game.players)]
        self._is_dealt = False  # whether chance has ever moved a standard card
        self._is_all_in_play = True  # whether the seats between them hold the same in any deal
        self._kept_from: set[int] = set()  # the seats whose views have hidden something

    def deal(self, make: Callable[[Rng], Any]) -> None:
        """Chance has made a state. The cards that it might have put elsewhere are unknown."""
        states = [make(Rng(f"deal {n}")) for n in range(_OTHER_DEALS)]
        first, *others = (set(_lying(state)) for state in states)
        moved = {code for other in others for _, code in first ^ other}
        self._unknown = [each | moved for each in self._unknown]
        self._is_dealt |= bool(moved)
        if self._is_all_in_play and not self._is_dealt:
            self._is_all_in_play = len(set(map(self._faces_in_hands, states))) == 1

    def see(self, state: Any, scenes: Sequence[Scene]) -> None:
        for seat, scene in enumerate(scenes):
            self._unknown[seat] -= {piece.code for _, piece in pieces_of(scene)}
            if seat not in self._kept_from and self._game.view(state, seat) != state:
                self._kept_from.add(seat)

    def hear(self, seat: int, said: str) -> None:
        self._unknown[seat] -= named_in(said, self._unknown[seat])

    def knows_all(self, seat: int) -> bool:
        """Whether only one card is left that the seat has not seen."""
        return len(self._unknown[seat]) == 1

    def explains(self, state: Any, seat: int, scene: Scene) -> bool:
        """Whether public facts account for what the seat's view knows of face-down pieces."""
        shut = {place.id: place for place, piece in pieces_of(scene) if piece.code == FACE_DOWN}
        (place, *others), view = shut.values(), self._game.view(state, seat)
        is_a_pile = place.seat is None and len(place.pieces) > 1  # whose order is a secret
        if not self._is_dealt:
            # A view that sorts a pile, or leaves out all but its last card, may happen to be whole.
            is_chance = view == state and seat in self._kept_from
            return is_chance or (self._is_all_in_play and not (others or is_a_pile))
        codes = sorted(self._unknown[seat])
        swaps = dict(zip(codes, codes[1:] + codes[:1], strict=True))
        with suppress(Exception):  # the swap may make a state that the game cannot look at
            other = self._game.view(_swapped(state, swaps), seat)
            return look_alike(other, view) or (
                (bool(others) or not is_a_pile) and _same_sets(other, view)
            )
        return False

    def _faces_in_hands(self, state: Any) -> tuple[str, ...]:
        game = self._game
        scenes = {seat: game.scene(game.view(state, seat), seat) for seat in range(game.players)}
        held = (p for seat in scenes for at, p in pieces_of(scenes[seat]) if at.seat == seat)
        return tuple(sorted(piece.code for piece in held))


def _lying(thing: Any, where: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], str]]:
    """Each card's code, after the path to its pile or field."""
    if isinstance(thing, Card | str):
        if str(thing) in _CARDS:
            yield where, str(thing)
        return
    is_pile = type(thing) in (tuple, frozenset)
    for index, part in enumerate(thing if is_pile else parts_of(thing)):
        is_card = isinstance(part, Card | str)
        yield from _lying(part, where if is_pile and is_card else (*where, index))


def _swapped(thing: Any, swaps: Mapping[str, str]) -> Any:
    if isinstance(thing, Card):
        new = _CARDS.get(swaps.get(thing.code, ""), thing)
        return thing._replace(rank=new.rank, suit=new.suit)
    if isinstance(thing, str):
        return swaps.get(thing, thing)
    if isinstance(thing, tuple | frozenset):
        return getattr(thing, "_make", type(thing))(_swapped(part, swaps) for part in thing)
    parts = [_swapped(part, swaps) for part in parts_of(thing)]
    if parts == list(parts_of(thing)):
        return thing
    if is_dataclass(thing) and not isinstance(thing, type):
        return replace(
            thing, **{f.name: part for f, part in zip(fields(thing), parts, strict=True)}
        )
    names = [field.alias for field in attrs.fields(type(thing))]
    return attrs.evolve(thing, **dict(zip(names, parts, strict=True)))


def _same_sets(one: object, other: object) -> bool:
    """Whether two views differ only in the order of their piles' cards."""
    blank = dict.fromkeys(_CARDS, "AS")
    return Counter(_lying(one)) == Counter(_lying(other)) and look_alike(
        _swapped(one, blank), _swapped(other, blank)
    )
