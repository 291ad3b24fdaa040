"""What each player has of several goods, and choosing an amount."""

from collections.abc import Iterable, Iterator, Mapping

import attrs

from parlour._base.phrases import say
from parlour._contract.pictures import Picture
from parlour._contract.scene import Button, Label, Piece, Place

__all__ = ["Good", "Resources", "amount_buttons", "resource_row"]

_PITCH = 1.15


@attrs.frozen(init=False)
class Resources:
    """An amount of each good, as `Resources(wood=2, gold=1)`. They add and subtract.

    `held["wood"]` is 0 if there is none.
    """

    amounts: tuple[tuple[str, int], ...]

    def __init__(self, **amounts: int) -> None:
        self.__attrs_init__(tuple(sorted(pair for pair in amounts.items() if pair[1])))

    def __getitem__(self, good: str) -> int:
        return dict(self.amounts).get(good, 0)

    def __iter__(self) -> Iterator[str]:
        return (good for good, _ in self.amounts)

    def __add__(self, other: "Resources") -> "Resources":
        return self._with(other, 1)

    def __sub__(self, other: "Resources") -> "Resources":
        return self._with(other, -1)

    @property
    def total(self) -> int:
        """Of every good together."""
        return sum(amount for _, amount in self.amounts)

    def covers(self, cost: "Resources") -> bool:
        """Whether there is enough of each good to pay."""
        return all(self[good] >= amount for good, amount in cost.amounts)

    def _with(self, other: "Resources", sign: int) -> "Resources":
        amounts = dict(self.amounts)
        for good, amount in other.amounts:
            amounts[good] = amounts.get(good, 0) + sign * amount
        return Resources(**amounts)


@attrs.frozen
class Good:
    """How one kind of resource is called and shown."""

    name: str
    picture: Picture


def resource_row(
    held: Resources, goods: Mapping[str, Good], seat: int, x: float, y: float
) -> tuple[list[Place], list[Label]]:
    """Each good's picture and the seat's amount of it, from (x, y) rightwards, 1.15 to a good."""
    places, labels = [], []
    for n, (key, good) in enumerate(goods.items()):
        name, at = f"{key}-{seat}", x + n * _PITCH
        said = say("{good}: {amount}", good=good.name, amount=held[key])
        face = attrs.evolve(good.picture, shape="figure", letter=good.picture.letter or key)
        piece = Piece(name, key, said, seat=seat, face=face)
        places.append(Place(name, at, y, [piece], name=good.name, shape="point", width=0.6))
        labels.append(Label(str(held[key]), at + 0.32, y, size=0.4, align="left"))
    return places, labels


def amount_buttons(
    name: str, amounts: Iterable[int], at: tuple[float, float] | None = None
) -> list[Button]:
    """A keypad, or for over 30 amounts a dial. With the name `bid`, the picks are `bid-0` …"""
    return [Button(f"{name}-{amount}", str(amount), at=at, row=name) for amount in amounts]
