"""What a seat sees, as plain data.

Lengths are in table units, x to the right and y downwards. A square or a card is one unit wide.
"""

import operator
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

import attrs
from attrs.validators import deep_iterable, gt, in_, instance_of, lt, min_len, optional

FACE_DOWN = "??"
CARD_HEIGHT = 1.4
SURFACES = ("board", "light", "dark")


def check_colour(_: object, field: "attrs.Attribute[str]", colour: str) -> None:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise ValueError(f"{field.name} must look like '#c8372d', not {colour!r}")


def _check_surface(owner: object, field: "attrs.Attribute[str]", colour: str) -> None:
    if colour not in SURFACES:
        check_colour(owner, field, colour)


def _check_emblem(_: object, __: object, emblem: str) -> None:
    if emblem:
        from svg.path import parse_path

        parse_path(emblem)


_LENGTH: list[Any] = [instance_of((int, float)), gt(-1e4), lt(1e4)]


def _tuple(things: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(things)  # attrs takes 10 ms to read the signature of `tuple` itself


def _all(kind: type, **more: Any) -> Any:
    """A tuple of one kind of thing, so that a shell can draw whatever a game manages to build."""
    return attrs.field(converter=_tuple, validator=deep_iterable(instance_of(kind)), **more)


def _count(count: int | None) -> int | None:
    return None if count is None else operator.index(count)


def _points(points: Iterable[tuple[float, float]]) -> tuple[tuple[float, float], ...]:
    found = tuple((float(x), float(y)) for x, y in points)
    if not all(abs(length) < 1e9 for point in found for length in point):
        raise ValueError(f"a shape's points must be on the table, not {found}")
    return found


@attrs.frozen
class Token:
    """How one side's counters look. `emblem` is an SVG path in a box 100 wide and 100 high."""

    name: str = attrs.field(converter=str)
    colour: str = attrs.field(validator=check_colour)
    emblem: str = attrs.field(default="", validator=_check_emblem)


@attrs.frozen
class Piece:
    """A counter if it has a `seat` or a `token`, and otherwise a card.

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
    emblem: str = attrs.field(default="", kw_only=True, validator=_check_emblem)
    pick: str = attrs.field(converter=str, default="", kw_only=True)


@attrs.frozen
class Place:
    """A square or a pile, centred on (x, y), with its pieces from the bottom up.

    The top `shows` pieces (all, if None) spread in the direction `fan`, tightening so that the top
    one is never more than `room` from the bottom one; `across` spreads both ways from the centre.
    In a `stacked` place, lifting a piece lifts those above it. `caption` is written on it while it
    is empty, and `seat` says whose it is. A fan takes more room rather than leave less than
    `tightest` of each face showing.

    Where places overlap, the later in the scene is on top. `covered_by` names those that must be
    empty before this one is free. A place that `vanishes` is nowhere to be seen while it is empty.
    Places `in_formation` keep their rows even in text. With `one_click`, a click on a piece that
    has only its default move makes that move.
    """

    id: str = attrs.field(converter=str)
    x: float = attrs.field(validator=_LENGTH)
    y: float = attrs.field(validator=_LENGTH)
    pieces: Sequence[Piece] = _all(Piece, default=())
    name: str = attrs.field(
        converter=str, default=attrs.Factory(lambda p: p.id, takes_self=True), kw_only=True
    )
    shape: Literal["square", "hexagon", "card"] = attrs.field(
        default="square", kw_only=True, validator=in_(("square", "hexagon", "card"))
    )
    colour: str = attrs.field(default="light", kw_only=True, validator=_check_surface)
    fan: Literal["left", "right", "down", "across"] | None = attrs.field(
        default=None, kw_only=True, validator=in_((None, "left", "right", "down", "across"))
    )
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

    @property
    def showing(self) -> Sequence[Piece]:
        """The pieces that are not wholly covered."""
        return self.pieces[-(self.shows or 0) :] if self.fan else self.pieces[-1:]


@attrs.frozen
class Shape:
    """A polygon beneath the places, in `colour` or in the colour of a `seat`'s token."""

    points: Sequence[tuple[float, float]] = attrs.field(converter=_points, validator=min_len(3))
    colour: str = attrs.field(default="board", kw_only=True, validator=_check_surface)
    seat: int | None = attrs.field(default=None, kw_only=True)
    name: str = attrs.field(default="", kw_only=True)


@attrs.frozen
class Label:
    """Text centred on (x, y), `size` units high."""

    text: str = attrs.field(converter=str)
    x: float = attrs.field(validator=_LENGTH)
    y: float = attrs.field(validator=_LENGTH)
    size: float = attrs.field(validator=_LENGTH, default=0.28, kw_only=True)


@attrs.frozen
class Score:
    """One seat's count of `name`, and the `target` that it is working towards, if any."""

    value: int = attrs.field(validator=instance_of(int))
    name: str = attrs.field(converter=str)
    target: int | None = attrs.field(default=None, validator=optional(instance_of(int)))

    def __str__(self) -> str:
        return f"{self.value}{f'/{self.target}' if self.target else ''} {self.name}"


@attrs.frozen
class Button:
    """A choice that has no place, such as passing. Pressing it reports `id` as a pick."""

    id: str = attrs.field(converter=str)
    name: str = attrs.field(converter=str)


@attrs.frozen(kw_only=True)
class Scene:
    """Everything on the table.

    `scores` has one entry for each seat, or none. `held` follows the pointer of the seat to move,
    who may swap it for one of the `tools`; a tool's id is then the first pick of the gesture.
    `prompt` says what the seat to move is expected to do.
    """

    places: Sequence[Place] = _all(Place, default=())
    shapes: Sequence[Shape] = _all(Shape, default=())
    labels: Sequence[Label] = _all(Label, default=())
    scores: Sequence[Score] = _all(Score, default=())
    buttons: Sequence[Button] = _all(Button, default=())
    held: Piece | None = attrs.field(default=None, validator=optional(instance_of(Piece)))
    tools: Sequence[Piece] = _all(Piece, default=())
    prompt: str = attrs.field(converter=str, default="")


def pieces_of(scene: Scene) -> Iterator[tuple[Place, Piece]]:
    return ((place, piece) for place in scene.places for piece in place.pieces)


def seats_in(scene: Scene) -> set[int]:
    """Every seat to which the scene gives something."""
    pieces = [*(piece for _, piece in pieces_of(scene)), *scene.tools, *filter(None, [scene.held])]
    owned: list[Place | Shape | Piece] = [*scene.places, *scene.shapes, *pieces]
    return {thing.seat for thing in owned if thing.seat is not None}


def picks_in(scene: Scene) -> set[str]:
    """Every pick that the scene lets a player make."""
    lifts = {piece.pick for _, piece in pieces_of(scene) if piece.pick}
    choices = {button.id for button in scene.buttons} | {tool.id for tool in scene.tools}
    return {place.id for place in scene.places} | lifts | choices


def spoken(scene: Scene, picks: Sequence[str]) -> str:
    """A gesture in words: '4 of spades to pile 6'."""
    names = {place.id: place.name for place in scene.places}
    lifted = {button.id: button.name for button in scene.buttons}
    lifted |= {tool.id: tool.name for tool in scene.tools}
    lifted |= {p.pick: p.name for place, p in pieces_of(scene) if place.shape == "card" and p.pick}
    first = [(names | lifted).get(pick, pick) for pick in picks[:1]]
    return " to ".join(first + [names.get(pick, pick) for pick in picks[1:]])


@attrs.frozen
class Changes:
    """What differs between two scenes: each piece with the place where it is, or last was."""

    arrived: tuple[tuple[Place, Piece], ...]
    removed: tuple[tuple[Place, Piece], ...]
    left: tuple[tuple[Place, Piece], ...]
    written: tuple[Label, ...]


def compare(before: Scene, after: Scene) -> Changes:
    old = {piece.id: (place, piece) for place, piece in pieces_of(before)}
    new = {piece.id: (place, piece) for place, piece in pieces_of(after)}
    moved = [i for i in new if i in old and old[i][0].id != new[i][0].id]
    changed = {i for i in new if i not in old or old[i][1].seat != new[i][1].seat}.union(moved)
    standing = set(before.labels)
    return Changes(
        arrived=tuple(new[i] for i in new if i in changed),
        removed=tuple(old[i] for i in old if i not in new),
        left=tuple(old[i] for i in moved),
        written=tuple(label for label in after.labels if label not in standing),
    )
