"""What a seat sees, as plain data.

Lengths are in table units, x to the right and y downwards. A square or a card is one unit wide.
"""

import math
import operator
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from numbers import Real
from typing import Any, Literal, get_args

import attrs
from attrs.validators import deep_iterable, gt, in_, instance_of, lt, optional

from parlour._base.phrases import joined, number, say
from parlour._contract.pictures import Picture
from parlour._contract.piece_looks import (
    Chips,
    Die,
    Domino,
    Face,
    Figure,
    Stone,
    Tile,
    Token,
    check_emblem,
    check_surface,
)

FACE_DOWN = "??"
CARD_HEIGHT = 1.4

Outline = Literal["square", "hexagon", "circle", "point", "card"]
Fan = Literal["left", "right", "up", "down", "across", "scatter"]
Align = Literal["left", "centre", "right"]

_LENGTH: list[Any] = [instance_of((int, float)), gt(-1e4), lt(1e4)]


def _tuple(things: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(things)  # attrs takes 10 ms to read the signature of `tuple` itself


def _all(kind: type, **more: Any) -> Any:
    """A tuple of one kind of thing, so that a shell can draw whatever a game manages to build."""
    return attrs.field(converter=_tuple, validator=deep_iterable(instance_of(kind)), **more)


def _count(count: int | None) -> int | None:
    return None if count is None else operator.index(count)


def _amount(amount: float) -> float:
    if not (isinstance(amount, Real) and abs(amount) < math.inf):
        raise TypeError(f"a score must be a number, not {amount!r}")
    return float(amount) if amount % 1 else int(amount)


def _figure(amount: float) -> str:
    digits = str(abs(amount)) if isinstance(amount, int) else number(round(abs(amount), 3))
    return joined("", ["−" if amount < 0 else "", digits])


def _points(points: Iterable[tuple[float, float]]) -> tuple[tuple[float, float], ...]:
    found = tuple((float(x), float(y)) for x, y in points)
    if not all(abs(length) < 1e9 for point in found for length in point):
        raise ValueError(f"a point must be on the table, not {found}")
    return found


def _spot(spot: tuple[float, float] | None) -> tuple[float, float] | None:
    return None if spot is None else _points([spot])[0]


@attrs.frozen
class Piece:
    """Whatever its `face` says, or else a counter if it has a `seat` or a `token`, or else a card.

    `id` lasts from move to move and must not give a hidden card away. A piece with a `pick` can be
    lifted, and reports that pick in place of its place's id. `emblem` replaces its token's.
    """

    id: str = attrs.field(converter=str)
    code: str = attrs.field(converter=str)
    name: str = attrs.field(converter=str)
    seat: int | None = attrs.field(default=None, kw_only=True)
    token: Token | None = attrs.field(
        default=None, kw_only=True, validator=optional(instance_of(Token))
    )
    emblem: str = attrs.field(default="", kw_only=True, validator=check_emblem)
    pick: str = attrs.field(converter=str, default="", kw_only=True)
    face: Face | Die | Figure | Tile | Stone | Domino | Chips | Picture | None = attrs.field(
        default=None,
        kw_only=True,
        validator=optional(instance_of((Face, Die, Figure, Tile, Stone, Domino, Chips, Picture))),
    )


@attrs.frozen
class Place:
    """A square or a pile, centred on (x, y), with its pieces from the bottom up.

    The top `shows` pieces (all, if None) spread in the direction `fan`, tightening so that the top
    one is never more than `room` from the bottom one; `across` spreads both ways from the centre,
    and `scatter` strews them as seeds in a pit, which `room` makes longer.
    In a `stacked` place, lifting a piece lifts those above it. `caption` is written on it while it
    is empty, and `seat` says whose it is. A fan takes more room rather than leave less than
    `tightest` of each face showing.

    Where places overlap, the later in the scene is on top. `covered_by` names those that must be
    empty before this one is free. A place that `vanishes` is nowhere to be seen while it is empty.
    Places `in_formation` keep their rows even in text. With `one_click`, a click on a piece that
    has only its default move makes that move.

    A `point` has no outline, as on an intersection. A `square` may be `width` units wide, and so
    may a `point` that holds a die. A `legend`, such as a square's number, is written small in its
    corner, or behind a stack's foot.
    """

    id: str = attrs.field(converter=str)
    x: float = attrs.field(validator=_LENGTH)
    y: float = attrs.field(validator=_LENGTH)
    pieces: Sequence[Piece] = _all(Piece, default=())
    name: str = attrs.field(
        converter=str, default=attrs.Factory(lambda p: p.id, takes_self=True), kw_only=True
    )
    shape: Outline = attrs.field(default="square", kw_only=True, validator=in_(get_args(Outline)))
    colour: str = attrs.field(default="light", kw_only=True, validator=check_surface)
    fan: Fan | None = attrs.field(default=None, kw_only=True, validator=in_((None, *get_args(Fan))))
    room: float = attrs.field(validator=_LENGTH, default=0, kw_only=True)
    shows: int | None = attrs.field(default=None, kw_only=True, converter=_count)
    stacked: bool = attrs.field(default=True, kw_only=True)
    caption: str = attrs.field(converter=str, default="", kw_only=True)
    seat: int | None = attrs.field(default=None, kw_only=True)
    tightest: float = attrs.field(validator=_LENGTH, default=0, kw_only=True)
    covered_by: Sequence[str] = _all(str, default=(), kw_only=True)
    vanishes: bool = attrs.field(default=False, kw_only=True)
    in_formation: bool = attrs.field(default=False, kw_only=True)
    one_click: bool = attrs.field(default=False, kw_only=True)
    width: float = attrs.field(validator=[*_LENGTH, gt(0)], default=1, kw_only=True)
    legend: str = attrs.field(converter=str, default="", kw_only=True)

    @property
    def showing(self) -> Sequence[Piece]:
        """The pieces that are not wholly covered."""
        return self.pieces[-(self.shows or 0) :] if self.fan else self.pieces[-1:]


@attrs.frozen
class Shape:
    """A polygon beneath the places, in `colour` or in the colour of a `seat`'s token.

    With a `pen`, it is a line of that width through its points. A `picture` covers the polygon.
    """

    points: Sequence[tuple[float, float]] = attrs.field(converter=_points)
    colour: str = attrs.field(default="board", kw_only=True, validator=check_surface)
    seat: int | None = attrs.field(default=None, kw_only=True)
    name: str = attrs.field(default="", kw_only=True)
    pen: float = attrs.field(validator=_LENGTH, default=0, kw_only=True)
    picture: Picture | None = attrs.field(
        default=None, kw_only=True, validator=optional(instance_of(Picture))
    )

    def __attrs_post_init__(self) -> None:
        if len(self.points) < (2 if self.pen else 3):
            raise ValueError("a polygon needs three points, and a line two")


@attrs.frozen
class Label:
    """Text at (x, y), `size` units high. Without a `colour` it gets one that stands out.

    One with a `seat` is a badge in that seat's colour. `meaning` is read out in place of the text,
    with `{name}` for that seat's. A blank label only keeps its room on the table.
    """

    text: str = attrs.field(converter=str)
    x: float = attrs.field(validator=_LENGTH)
    y: float = attrs.field(validator=_LENGTH)
    size: float = attrs.field(validator=_LENGTH, default=0.28, kw_only=True)
    align: Align = attrs.field(default="centre", kw_only=True, validator=in_(get_args(Align)))
    colour: str | None = attrs.field(default=None, kw_only=True, validator=optional(check_surface))
    seat: int | None = attrs.field(default=None, kw_only=True)
    meaning: str = attrs.field(converter=str, default="", kw_only=True)


@attrs.frozen
class Score:
    """One seat's count of `name`, and the `target` that it is working towards, if any."""

    value: float = attrs.field(converter=_amount)
    name: str = attrs.field(converter=str)
    target: float | None = attrs.field(default=None, converter=attrs.converters.optional(_amount))

    def __str__(self) -> str:
        count = joined("/", [_figure(self.value), _figure(self.target) if self.target else ""])
        return say("{number} {things}", number=count, things=self.name)


@attrs.frozen
class Button:
    """A choice that has no place, such as passing. Pressing it reports `id` as a pick.

    One with a `piece` is shown as that piece, and only while it can be picked, as in promotion.
    One in words may ask to be `at` a spot on the table.

    Those with a `row` make one compact panel, for bids and bets, which lies `at` the first one's
    spot. A short row is a keypad. A long one, such as every amount, is a dial that shows one name.
    """

    id: str = attrs.field(converter=str)
    name: str = attrs.field(converter=str)
    piece: Piece | None = attrs.field(
        default=None, kw_only=True, validator=optional(instance_of(Piece))
    )
    at: tuple[float, float] | None = attrs.field(default=None, kw_only=True, converter=_spot)
    row: str = attrs.field(converter=str, default="", kw_only=True)


def _owners(seats: int | Iterable[int]) -> tuple[int, ...]:
    return (seats,) if isinstance(seats, int) else tuple(map(operator.index, seats))


def _unnumbered(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    """A game's own ids could tell where its cards lay in the pack."""
    return tuple(attrs.evolve(piece, id=piece.code, pick="") for piece in pieces)


@attrs.frozen(cache_hash=True)
class Entry:
    """A line of a score sheet: the `points` that one seat or each of a team scored, and why.

    `pieces` are shown beside it. With None for its points it only tells something.
    """

    seats: tuple[int, ...] = attrs.field(converter=_owners)
    points: int | None = attrs.field(converter=_count)
    reason: str = attrs.field(converter=str, default="")
    pieces: Sequence[Piece] = attrs.field(converter=_unnumbered, default=())


def _hands(hands: Iterable[Iterable[Entry]]) -> tuple[tuple[Entry, ...], ...]:
    found = tuple(map(tuple, hands))
    if not all(isinstance(entry, Entry) for hand in found for entry in hand):
        raise TypeError("a sheet has a list of Entry for each hand")
    return found


@attrs.frozen(kw_only=True)
class Scene:
    """Everything on the table.

    `scores` has one entry for each seat, or none. `held` follows the pointer of the seat to move,
    who may swap it for one of the `tools`; a tool's id is then the first pick of the gesture.
    `prompt` says what the seat to move is expected to do. A scene is `turned` if it shows a board
    from another side than seat 0's. People who share a screen all see it from one side.
    `lit` names the places that have won the game, such as a line of four. A choice of several
    begins with the picks that are `chosen`, such as dice that are still held.

    `sheet` has the entries of each hand, ending with the one that is being played. It and the
    `last_trick` are shown on request, and a hand's entries also when it ends. A player who sorts
    their hand gets the `ranks` in this order.
    """

    places: Sequence[Place] = _all(Place, default=())
    shapes: Sequence[Shape] = _all(Shape, default=())
    labels: Sequence[Label] = _all(Label, default=())
    scores: Sequence[Score] = _all(Score, default=())
    buttons: Sequence[Button] = _all(Button, default=())
    held: Piece | None = attrs.field(default=None, validator=optional(instance_of(Piece)))
    tools: Sequence[Piece] = _all(Piece, default=())
    prompt: str = attrs.field(converter=str, default="")
    turned: bool = False
    lit: Sequence[str] = _all(str, default=())
    chosen: Sequence[str] = _all(str, default=())
    sheet: Sequence[Sequence[Entry]] = attrs.field(converter=_hands, default=())
    last_trick: Sequence[Entry] = _all(Entry, default=())
    ranks: str = attrs.field(converter=str, default="23456789TJQKA")


def pieces_of(scene: Scene) -> Iterator[tuple[Place, Piece]]:
    return ((place, piece) for place in scene.places for piece in place.pieces)


def seats_in(scene: Scene) -> set[int]:
    """Every seat to which the scene gives something."""
    pieces = [*(piece for _, piece in pieces_of(scene)), *scene.tools, *filter(None, [scene.held])]
    pieces += [button.piece for button in scene.buttons if button.piece]
    owned: list[Place | Shape | Label | Piece] = [*scene.places, *scene.shapes, *pieces]
    owned += scene.labels
    named = {seat for entry in entries_in(scene) for seat in entry.seats}
    return named | {thing.seat for thing in owned if thing.seat is not None}


def entries_in(scene: Scene) -> Iterator[Entry]:
    return (entry for hand in (*scene.sheet, scene.last_trick) for entry in hand)


def texts_in(scene: Scene) -> Iterator[str]:
    """Every word of the scene that a person may see or hear."""
    for place in scene.places:
        yield from (place.name, place.caption, *(piece.name for piece in place.pieces))
    named: list[Score | Button | Piece] = [*scene.scores, *scene.buttons, *scene.tools]
    yield from (thing.name for thing in named)
    yield from (scene.prompt, *(label.text for label in scene.labels))
    yield from (entry.reason for entry in entries_in(scene))


def picks_in(scene: Scene) -> set[str]:
    """Every pick that the scene lets a player make."""
    lifts = {piece.pick for _, piece in pieces_of(scene) if piece.pick}
    choices = {button.id for button in scene.buttons} | {tool.id for tool in scene.tools}
    return {place.id for place in scene.places} | lifts | choices


def _landmark(place: Place) -> str:
    """Piles in a formation bear no number, so one is known by its card."""
    top = place.pieces[-1] if place.in_formation and place.pieces else None
    return top.name if top and top.code != FACE_DOWN else place.name


def spoken(scene: Scene, picks: Sequence[str]) -> str:
    """A gesture in words: '4 of spades to pile 6'."""
    names = {place.id: _landmark(place) for place in scene.places}
    lifted = {button.id: button.name for button in scene.buttons}
    lifted |= {tool.id: tool.name for tool in scene.tools}
    lifted |= {p.pick: p.name for place, p in pieces_of(scene) if place.shape == "card" and p.pick}
    first = [(names | lifted).get(pick, pick) for pick in picks[:1]]
    steps = first + [names.get(pick, pick) for pick in picks[1:]]
    return reduce(lambda a, b: say("{piece} to {place}", piece=a, place=b), steps) if steps else ""


@attrs.frozen
class Changes:
    """What differs between two scenes: each piece with the place where it is, or last was."""

    arrived: tuple[tuple[Place, Piece], ...]
    removed: tuple[tuple[Place, Piece], ...]
    left: tuple[tuple[Place, Piece], ...]
    written: tuple[Label, ...]


def _is_new(old: Piece, new: Piece) -> bool:
    """A counter that has changed sides, or a die that has been thrown again, has arrived."""
    thrown = isinstance(old.face, Die) and isinstance(new.face, Die) and old.code != new.code
    return thrown or old.seat != new.seat


def compare(before: Scene, after: Scene) -> Changes:
    old = {piece.id: (place, piece) for place, piece in pieces_of(before)}
    new = {piece.id: (place, piece) for place, piece in pieces_of(after)}
    moved = [i for i in new if i in old and old[i][0].id != new[i][0].id]
    changed = {i for i in new if i not in old or _is_new(old[i][1], new[i][1])}.union(moved)
    standing = set(before.labels)
    return Changes(
        arrived=tuple(new[i] for i in new if i in changed),
        removed=tuple(old[i] for i in old if i not in new),
        left=tuple(old[i] for i in moved),
        written=tuple(label for label in after.labels if label not in standing),
    )
