"""What one seat is shown of a line of play, as plain data."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

import attrs

from parlour._base.blame import blame
from parlour._base.errors import PluginError
from parlour._base.words import capitalised
from parlour._contract.game import Gesture, Outcome
from parlour._contract.rng import Rng
from parlour._contract.scene import Changes, Scene, compare
from parlour._play.line import Line
from parlour._play.seats import Seat, verdict

_MOST_EVENTS = 64


@attrs.frozen(kw_only=True)
class Event:
    """A move that `seat` made. `move` is None if its text would tell the viewer a secret."""

    seat: int
    move: str | None
    changes: Changes
    words: str


@attrs.frozen(kw_only=True)
class Frame:
    """All that `seat` may see and do after `turn` moves.

    `legal` has the ways to make each of its moves, and is empty off turn. `events` run from its own
    last move. `status` says whose move it is and what is asked of them, or how the game ended.
    """

    seat: int
    turn: int
    to_move: int | None
    scene: Scene
    legal: Mapping[str, tuple[Gesture, ...]]
    events: tuple[Event, ...]
    outcome: Outcome | None
    status: str


def frame_of(line: Line, seats: Sequence[Seat], seat: int) -> Frame:
    position = line.position
    return Frame(
        seat=seat,
        turn=line.cursor,
        to_move=position.to_move,
        scene=position.scene(seat),
        legal=dict(position.gestures(seat)),
        events=tuple(_latest_events(line, seats, seat))[::-1],
        outcome=position.outcome,
        status=_status(line, seats, seat),
    )


def covered(frame: Frame, name: str) -> Frame:
    """The frame with nothing in it to see, while a shared screen changes hands."""
    return attrs.evolve(
        frame, scene=Scene(), legal={}, events=(), status=f"Pass the device to {name}"
    )


def event_of(line: Line, seats: Sequence[Seat], seat: int, index: int) -> Event:
    before, after = line.at(index), line.at(index + 1)
    mover = before.to_move or 0
    move = None if mover != seat and _is_secret(line, seat, index) else line.whole[index]
    return Event(
        seat=mover,
        move=move,
        changes=compare(before.scene(seat), after.scene(seat)),
        words=f"{seats[mover].name} plays {move}" if move else f"{seats[mover].name} has moved",
    )


def _latest_events(line: Line, seats: Sequence[Seat], seat: int) -> Iterator[Event]:
    with suppress(PluginError):  # a past position that cannot be drawn must not spoil this one
        for index in reversed(range(line.cursor)[-_MOST_EVENTS:]):
            yield (event := event_of(line, seats, seat, index))
            if event.seat == seat:
                return


def _is_secret(line: Line, seat: int, index: int) -> bool:
    """Whether another move could have left the seat seeing just what it does."""
    game, before, after = line.game, line.at(index), line.at(index + 1)
    view, seen = before.view(seat), after.view(seat)
    if seen == after.state:
        return False
    with suppress(PluginError), blame(game.id):
        # Guesses catch a card that is played face down, whose back is no secret.
        for state in (before.state, *(game.guess(view, Rng(f"secret {n}")) for n in range(2))):
            others = (move for move in game.moves(state) if str(move) != line.whole[index])
            if any(game.view(game.apply(state, m, line.rng(index)), seat) == seen for m in others):
                return True
        return False
    return True  # it cannot guess, so nothing is known to be safe


def _status(line: Line, seats: Sequence[Seat], seat: int) -> str:
    position = line.position
    if position.outcome:
        return f"{verdict(seats, position.outcome)}. {capitalised(position.outcome.reason)}"
    mover, prompt = seats[position.to_move or 0], position.scene(seat).prompt
    if mover.level:
        return f"{mover.name} is thinking…"
    if len(seats) == 1:
        return prompt
    asked = prompt and position.to_move == seat
    return f"{mover.name} to move. {prompt}" if asked else f"{mover.name} to move"
