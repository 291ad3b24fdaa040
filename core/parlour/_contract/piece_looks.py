"""How pieces look: counters, figures, tiles, stones, dice, dominoes, chips and cards.

An emblem or an outline is an SVG path in a box 100 wide and 100 high.
"""

import operator
import re
from collections.abc import Iterable
from typing import Literal

import attrs
from attrs.validators import deep_iterable, ge, gt, in_, instance_of, le, optional

from parlour._base.phrases import looked_up
from parlour._contract.pictures import Picture

SURFACES = ("board", "light", "dark")


def check_colour(_: object, field: "attrs.Attribute[str]", colour: str) -> None:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise ValueError(f"{field.name} must look like '#c8372d', not {colour!r}")


def check_surface(owner: object, field: "attrs.Attribute[str]", colour: str) -> None:
    if colour not in SURFACES:
        check_colour(owner, field, colour)


def check_emblem(_: object, __: object, emblem: str) -> None:
    if emblem:
        from svg.path import parse_path

        parse_path(emblem)


def _colour_or_kind(name: object) -> str:
    return looked_up(str(name), "counter")


@attrs.frozen
class Token:
    """How one side's counters look."""

    name: str = attrs.field(converter=_colour_or_kind)
    colour: str = attrs.field(validator=check_colour)
    emblem: str = attrs.field(default="", validator=check_emblem)


@attrs.frozen
class Figure:
    """A piece that stands by itself in its seat's colour, with `details` drawn on it as lines.

    Its `letter` stands for it in text.
    """

    letter: str = attrs.field(converter=str)
    outline: str = attrs.field(validator=check_emblem)
    details: str = attrs.field(default="", validator=check_emblem)


@attrs.frozen
class Tile:
    """A wooden disc or wedge that bears `text`, or else its `figure`, with `marks` drawn as lines.

    They are in `ink`, or else the seat's colour. One that is `reversed` points towards seat 0.
    Its `letter` stands for it in text.
    """

    letter: str = attrs.field(converter=str)
    text: str = attrs.field(default="", converter=str)
    shape: Literal["disc", "wedge"] = attrs.field(
        default="disc", kw_only=True, validator=in_(("disc", "wedge"))
    )
    figure: Figure | None = attrs.field(
        default=None, kw_only=True, validator=optional(instance_of(Figure))
    )
    marks: str = attrs.field(default="", kw_only=True, validator=check_emblem)
    ink: str | None = attrs.field(default=None, kw_only=True, validator=optional(check_colour))
    reversed: bool = attrs.field(default=False, kw_only=True)


@attrs.frozen
class Stone:
    """A polished stone or a seed, `size` units across, in its token's colour."""

    size: float = attrs.field(default=0.96, converter=float, validator=[gt(0), le(2)])


@attrs.frozen
class Die:
    """A die showing `value`: pips up to 6 unless it is a `numeral`. One that is `spent` is dim."""

    value: int = attrs.field(converter=operator.index, validator=ge(0))
    numeral: bool = attrs.field(default=False, kw_only=True)
    spent: bool = attrs.field(default=False, kw_only=True)


@attrs.frozen
class Domino:
    """A tile with pips on two halves: `first` on top, or on the left if it is not `upright`.

    With no pips given it lies face down. In a place for cards it is as long as a card is high,
    times the place's `width`.
    """

    first: int | None = attrs.field(default=None, validator=optional([ge(0), le(9)]))
    second: int | None = attrs.field(default=None, validator=optional([ge(0), le(9)]))
    upright: bool = attrs.field(default=True, kw_only=True)


@attrs.frozen
class Chips:
    """A heap of chips that is worth `amount`, which is written beneath it."""

    amount: int = attrs.field(converter=operator.index, validator=ge(0))


def _pictures(pictures: Iterable[Picture]) -> tuple[Picture, ...]:
    return tuple(pictures)


@attrs.frozen
class Face:
    """A card's own face, with `text` in its corner and its middle, unless an `emblem` is there.

    They are in `colour`, on the `ground` or else plain card. `caption` is a few small words.
    A `picture` covers the card, beneath the corner and the caption. `icons` are a row of small
    pictures above the caption, such as a cost.
    """

    text: str = attrs.field(converter=str)
    colour: str = attrs.field(default="#1b1d24", kw_only=True, validator=check_colour)
    ground: str | None = attrs.field(default=None, kw_only=True, validator=optional(check_colour))
    emblem: str = attrs.field(default="", kw_only=True, validator=check_emblem)
    caption: str = attrs.field(default="", kw_only=True, converter=str)
    picture: Picture | None = attrs.field(
        default=None, kw_only=True, validator=optional(instance_of(Picture))
    )
    icons: tuple[Picture, ...] = attrs.field(
        default=(), kw_only=True, converter=_pictures, validator=deep_iterable(instance_of(Picture))
    )
