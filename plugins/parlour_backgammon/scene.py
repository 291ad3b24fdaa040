"""The board as a scene. The viewer's home board is at the bottom right."""

from collections.abc import Iterator, Sequence
from typing import Literal

from parlour import Button, Die, Label, Piece, Place, Scene, Score, Shape, say
from parlour.kit.dice import dice_places
from parlour.kit.words import filled
from parlour_backgammon.checkers import BAR, HOME, OFF, pips
from parlour_backgammon.state import (
    BACKGAMMON,
    BEAVER,
    DOUBLE,
    DROP,
    DROPPED,
    GAMMON,
    PLAIN,
    ROLL,
    TAKE,
    State,
)

_PITCH, _BAR = 0.86, 0.5  # a point's width, and half the bar's
_EDGE = _BAR + HOME * _PITCH
_HALF = (_BAR + _EDGE) / 2  # the middle of each half
_TRAY = _EDGE + 0.78
_BASE, _RIM, _TIP = 4.4, 4.84, 0.95  # from the middle: a point's first checker, foot and tip
_WOOD, _GRAIN, _WELL, _CLOTH = "#6b4226", "#3a2112", "#a98a5c", "#d9bf8f"
_POINTS, _INK = ("#9c3b2e", "#3f6b5c"), "#3a2112"

_BUTTONS = {
    ROLL: say("Roll"),
    DOUBLE: say("Double"),
    TAKE: say("Take", sense="a double"),
    DROP: say("Drop", sense="a double"),
    BEAVER: say("Beaver"),
}
_ALIKE = (say("a {die}"), say("two {die}s"), say("three {die}s"), say("four {die}s"))
_LAST_GAME = {
    PLAIN: say("Won the last game: +{points}"),
    GAMMON: say("Won a gammon: +{points}"),
    BACKGAMMON: say("Won a backgammon: +{points}"),
    DROPPED: say("Double dropped: +{points}"),
}


def place_id(seat: int, point: int) -> str:
    """The place that the seat calls by this number. Ids go by seat 0's numbers."""
    if point in (OFF, BAR):
        return f"bar{seat}" if point else f"off{seat}"
    return f"p{BAR - point if seat else point}"


def dice_in_words(dice: Sequence[int]) -> str:
    if dice[0] != dice[-1]:
        return say("a {first} and a {second}", first=dice[0], second=dice[1])
    return filled(_ALIKE[len(dice) - 1], die=dice[0])


def table(
    state: State, viewer: int, choices: Sequence[str], match: int, *, has_cube: bool, over: bool
) -> Scene:
    """Each seat has a half of the board for its dice and its `choices`."""
    half = _half(viewer)
    pitch = 1.7 if len(choices) > 2 else 2.3
    return Scene(
        shapes=list(_board()),
        places=[
            *_stacks(state, viewer),
            *_dice(state, over),
            *([_cube(state, viewer)] if has_cube and not state.crawford else []),
        ],
        labels=list(_labels(state, over)),
        scores=[Score(total, say("points"), match or None) for total in state.scorecard.totals],
        buttons=[
            Button(choice, _BUTTONS[choice], at=(half + (n - (len(choices) - 1) / 2) * pitch, 0))
            for n, choice in enumerate(choices)
        ],
        prompt=_prompt(state, choices),
        turned=viewer == 1,
    )


def _half(seat: int) -> float:
    return -_HALF if seat else _HALF


def _across(point: int) -> float:
    """How far to the right a point is, which is the same by either side's number for it."""
    column = min(point, BAR - point)
    return (HOME + 0.5 - column) * _PITCH + (_BAR if column <= HOME else -_BAR)


def _box(left: float, right: float, top: float, bottom: float, colour: str) -> Shape:
    return Shape([(left, top), (right, top), (right, bottom), (left, bottom)], colour=colour)


def _board() -> Iterator[Shape]:
    left, right, height = -_EDGE - 0.32, _TRAY + 0.76, _RIM + 0.56
    yield _box(left - 0.05, right + 0.05, -height - 0.05, height + 0.05, _GRAIN)
    yield _box(left, right, -height, height, _WOOD)
    for way in (1, -1):
        yield _box(way * (_BAR - 0.05), way * (_EDGE + 0.1), -_RIM - 0.05, _RIM + 0.05, _GRAIN)
        yield _box(way * (_BAR - 0.01), way * (_EDGE + 0.05), -_RIM, _RIM, _CLOTH)
        yield _box(_TRAY - 0.5, _TRAY + 0.5, way * 1.7, way * (_RIM + 0.05), _GRAIN)
        yield _box(_TRAY - 0.45, _TRAY + 0.45, way * 1.75, way * _RIM, _WELL)
    for point in range(1, BAR):
        x, way, half = _across(point), 1 if point <= 12 else -1, _PITCH / 2 - 0.02
        corners = [(x - half, way * _RIM), (x + half, way * _RIM), (x, way * _TIP)]
        yield Shape(corners, colour=_POINTS[point % 2])


def _checkers(state: State, seat: int, point: int) -> list[Piece]:
    side = state.sides[seat]
    below, lifts = sum(side[:point]), seat == state.seat and point != OFF and not state.offered
    pick = place_id(seat, point) if lifts else ""
    numbers = state.numbers[seat][below : below + side[point]]
    return [
        Piece(f"c{seat}-{n}", "WB"[seat], say("checker"), seat=seat, pick=pick) for n in numbers
    ]


def _stacks(state: State, viewer: int) -> Iterator[Place]:
    def stack(
        id: str, x: float, y: float, pieces: list[Piece], name: str, room: float, legend: str = ""
    ) -> Place:
        fan: Literal["up", "down"] = "up" if y > 0 else "down"
        return Place(id, x, y, pieces, name=name, shape="point", fan=fan, room=room, legend=legend)

    for point in range(BAR - 1, OFF, -1):
        pieces = _checkers(state, viewer, point) or _checkers(state, 1 - viewer, BAR - point)
        x, y = _across(point), _BASE if point <= 12 else -_BASE
        yield stack(
            place_id(viewer, point),
            x,
            y,
            pieces,
            say("point {point}", point=point),
            3.2,
            str(point),
        )
    for seat, way in ((viewer, 1), (1 - viewer, -1)):
        # A checker waits beside the board that it must enter.
        yield stack(
            place_id(seat, BAR), 0, -way * 2.8, _checkers(state, seat, BAR), say("the bar"), 1.6
        )
        off, left = _checkers(state, seat, OFF), say("Pips {pips}", pips=pips(state.sides[seat]))
        name = say("your tray") if seat == viewer else say("your rival's tray")
        yield stack(place_id(seat, OFF), _TRAY, way * _BASE, off, name, 2.2, left)


def _dice(state: State, over: bool) -> Iterator[Place]:
    """A seat's last roll stays on show until its next turn."""
    for seat, throw in enumerate(state.throws):
        if seat != state.seat or state.dice or over:
            left = state.dice if seat == state.seat else ()
            dice = [
                Die(die, spent=throw.dice[index:].count(die) > left.count(die))
                for index, die in enumerate(throw.dice)
            ]
            yield from dice_places(dice, _half(seat), seat=seat, prefix=f"die{seat}-")


def _cube(state: State, viewer: int) -> Place:
    if state.offered:
        value, x, y, name = 2 * state.cube, _half(state.seat), 0.0, say("the cube on offer")
    elif state.owner is None:
        value, x, y, name = state.cube, _TRAY, 0.0, say("the cube")
    elif state.owner == viewer:
        value, x, y, name = state.cube, _TRAY, 1.2, say("your cube")
    else:
        value, x, y, name = state.cube, _TRAY, -1.2, say("your rival's cube")
    cube = Piece(
        "cube", str(value), say("cube showing {value}", value=value), face=Die(value, numeral=True)
    )
    return Place("cube", x, y, [cube], name=name, shape="point")


def _labels(state: State, over: bool) -> Iterator[Label]:
    if state.crawford:
        yield Label(say("Crawford"), _TRAY, 0, size=0.22)
    for seat, throw in enumerate(state.throws):
        if throw.stuck and seat != state.seat:
            yield Label(say("No move is left"), _half(seat), 0.62, size=0.26, colour=_INK)
    if state.result and state.turns < 3 and not over:
        words = filled(_LAST_GAME[state.result.kind], points=state.result.points)
        yield Label(words, _half(state.result.winner), -0.66, size=0.28, colour=_INK)


def _prompt(state: State, choices: Sequence[str]) -> str:
    if state.offered:
        return say(
            "You are doubled: take and play for {value}, or drop and lose {cube}",
            value=2 * state.cube,
            cube=state.cube,
        )
    if not state.dice:
        return say("Roll, or double") if DOUBLE in choices else say("Roll the dice")
    dice = dice_in_words(state.dice)
    return (
        say("Enter from the bar with {dice}", dice=dice)
        if state.turn.mine[BAR]
        else say("Play {dice}", dice=dice)
    )
