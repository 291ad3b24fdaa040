"""Dice."""

from collections.abc import Iterable

from parlour._base.phrases import say
from parlour._contract.piece_looks import Die
from parlour._contract.rng import Rng
from parlour._contract.scene import Piece, Place

__all__ = ["dice_places", "roll"]

_PITCH = 1.05


def roll(rng: Rng, count: int = 1, sides: int = 6) -> tuple[int, ...]:
    """What that many dice show, each from 1 to `sides`."""
    return tuple(rng.below(sides) + 1 for _ in range(count))


def dice_places(
    values: Iterable[int | Die],
    x: float = 0,
    y: float = 0,
    *,
    seat: int | None = None,
    choosable: bool = False,
    prefix: str = "die",
    size: float = 1,
) -> list[Place]:
    """Dice in a row centred on (x, y), in the colour of any `seat`: `die1`, `die2` and so on.

    A second row needs another `prefix` for its ids.
    """
    dice = [value if isinstance(value, Die) else Die(value) for value in values]
    places = []
    for index, die in enumerate(dice):
        name, across = f"{prefix}{index + 1}", x + (index - (len(dice) - 1) / 2) * _PITCH * size
        words, pick = say("die showing {value}", value=die.value), name if choosable else ""
        piece = Piece(name, str(die.value), words, seat=seat, face=die, pick=pick)
        called = say("die {number}", number=index + 1)
        places.append(Place(name, across, y, [piece], name=called, shape="point", width=size))
    return places
