"""How the standard pack and the felt can look. A plugin may offer more of each."""

from typing import Any

import attrs
from attrs.validators import ge, instance_of, le, optional

from parlour._contract.piece_looks import check_colour, check_emblem

_DIAMOND = "M50 0 Q68 28 90 50 Q68 72 50 100 Q32 72 10 50 Q32 28 50 0 Z"
_STAR = "M50 4 L61 37 L96 38 L68 58 L78 92 L50 72 L22 92 L32 58 L4 38 L39 37 Z"
_RING = (
    "M6 50 A44 44 0 1 0 94 50 A44 44 0 1 0 6 50 Z M26 50 A24 24 0 1 0 74 50 A24 24 0 1 0 26 50 Z"
)
_LEAF = "M50 2 C88 30 84 66 54 84 V98 H46 V84 C16 66 12 30 50 2 Z"


def _colour() -> Any:
    return attrs.field(default=None, kw_only=True, validator=optional(check_colour))


@attrs.frozen(cache_hash=True)
class CardFaces:
    """The `index` is a rank's height in card widths. A card without `pips` has one large suit.

    Colours that are left out are the theme's. `diamonds` and `clubs` give those suits their own.
    """

    name: str = attrs.field(validator=instance_of(str))
    index: float = attrs.field(default=0.2, kw_only=True, validator=[ge(0.12), le(0.32)])
    pips: bool = attrs.field(default=True, kw_only=True)
    paper: str | None = _colour()
    red: str | None = _colour()
    black: str | None = _colour()
    diamonds: str | None = _colour()
    clubs: str | None = _colour()


@attrs.frozen(cache_hash=True)
class CardBack:
    """A `motif`, which is an SVG path in a box 100 a side, repeated on a `colour`."""

    name: str = attrs.field(validator=instance_of(str))
    colour: str | None = _colour()
    motif: str = attrs.field(default=_DIAMOND, kw_only=True, validator=check_emblem)


@attrs.frozen(cache_hash=True)
class Felt:
    """The table's colour, which the settings choose by `name`."""

    name: str = attrs.field(validator=instance_of(str))
    colour: str | None = _colour()


Look = CardFaces | CardBack | Felt
CLASSIC = "classic"
# The setting that chooses each kind.
SETTINGS: dict[type, str] = {CardFaces: "card_faces", CardBack: "card_back", Felt: "felt"}
LOOKS: tuple[Look, ...] = (
    CardFaces(CLASSIC),
    CardFaces("large", index=0.28, pips=False),
    CardFaces("parchment", paper="#f4e7c6", red="#a8231c", black="#2b2118"),
    CardBack(CLASSIC),
    CardBack("stars", colour="#24447e", motif=_STAR),
    CardBack("leaves", colour="#2f6135", motif=_LEAF),
    CardBack("rings", colour="#4a3a66", motif=_RING),
    Felt(CLASSIC),
    Felt("blue", colour="#24577c"),
    Felt("wine", colour="#6a2636"),
    Felt("slate", colour="#434c57"),
    Felt("sand", colour="#c9b48b"),
)
