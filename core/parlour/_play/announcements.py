"""What each seat is told of a move. Only the game's `view` and `announce` decide it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

import attrs

from parlour._base.blame import blame
from parlour._base.errors import PluginError
from parlour._contract import checked
from parlour._contract.game import may_hide
from parlour._contract.rng import Rng
from parlour._play.position import Position
from parlour.kit.cards import Card

# Where a state has few moves, more states are guessed.
_ENOUGH_MOVES, _LEAST_GUESSES, _MOST_GUESSES = 20, 2, 12


class Announcement(NamedTuple):
    move: str | None  # its text, unless that is a secret
    sentence: str | None  # the game's own, with `{name}` for the mover


def told(before: Position, move: str, after: Position, seat: int, rng: Rng) -> Announcement:
    """The text is kept back if another move could have been announced alike.

    With no announcement, it is kept back if another could have left the seat the same view.
    """
    game = before.game
    with blame(game.id):
        sentence = checked.announce(game, before.state, before.legal[move], seat)
    if seat == before.to_move or not may_hide(game):
        return Announcement(move, sentence)
    seen = after.view(seat)
    if sentence is None and seen == after.state:
        return Announcement(move, None)

    def is_alike(state: Any, other: Any) -> bool:
        if sentence is not None:
            return checked.announce(game, state, other, seat) == sentence
        return look_alike(game.view(game.apply(state, other, rng.afresh()), seat), seen)

    with suppress(PluginError), blame(game.id):
        if not any(is_alike(*each) for each in _other_moves(before, move, seat)):
            return Announcement(move, sentence)
    return Announcement(None, sentence)  # where it cannot guess, nothing is known to be safe


def in_common(heard: Sequence[Announcement]) -> Announcement:
    """What all of these seats were told."""
    moves, sentences = ({*each} for each in zip(*heard, strict=True))
    return Announcement(*(each.pop() if len(each) == 1 else None for each in (moves, sentences)))


def look_alike(one: object, other: object) -> bool:
    """Whether two views are the same but for their cards' numbers, which no seat is shown."""
    if one == other or type(one) is not type(other):
        return one == other
    if isinstance(one, Card) and isinstance(other, Card):
        return one._replace(number=other.number) == other
    ours, theirs = parts_of(one), parts_of(other)
    return len(ours) == len(theirs) > 0 and all(map(look_alike, ours, theirs))


def parts_of(thing: Any) -> tuple[Any, ...]:
    """The items of a tuple, or the fields of a record."""
    if attrs.has(type(thing)):
        return attrs.astuple(thing, recurse=False)
    if is_dataclass(thing):
        return tuple(getattr(thing, field.name) for field in fields(thing))
    return thing if isinstance(thing, tuple) else ()


def _other_moves(before: Position, move: str, seat: int) -> Iterator[tuple[Any, Any]]:
    """States that the seat cannot tell from the real one, each with a move but the one made."""
    game, view, count = before.game, before.view(seat), 0
    for guesses in range(1 + _MOST_GUESSES):
        state = game.guess(view, Rng(f"secret {guesses - 1}")) if guesses else before.state
        for other in game.moves(state):
            count += 1
            if str(other) != move:
                yield state, other
        if count >= _ENOUGH_MOVES and guesses >= _LEAST_GUESSES:
            return
