"""What one seat is shown of a line of play, as plain data."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial

import attrs

from parlour._base.blame import blame
from parlour._base.errors import PluginError
from parlour._base.phrases import filled, joined, say
from parlour._base.text import capitalised, sentence, stopped
from parlour._contract import checked
from parlour._contract.game import Gesture, Outcome, may_hide
from parlour._contract.scene import Changes, Piece, Scene, compare
from parlour._play.endings import RESIGNED, TIME, Ending
from parlour._play.frames.hand_order import with_colours_parted
from parlour._play.frames.narration import action, captured, effects, gains, lone_action
from parlour._play.frames.piece_ids import PieceIds
from parlour._play.frames.public_scene import public_scene
from parlour._play.line import Line
from parlour._play.position import Position
from parlour._play.seats import Seat, verdict

_MOST_EVENTS, _REMEMBERED = 64, 2000


@attrs.frozen(kw_only=True)
class Event:
    """A move that `seat` made. `move` is None if its text would tell the viewer a secret.

    `written` is the same move in the game's own notation. `effects` are clauses on what came of
    it, and `gains` on how its maker now stands. Where the game's announcement `is_whole`, a shell
    must add no words of its own.
    """

    seat: int
    move: str | None
    written: str | None = None
    changes: Changes
    words: str
    effects: tuple[str, ...] = ()
    gains: tuple[str, ...] = ()
    is_whole: bool = False

    @property
    def brief(self) -> str:
        """The move and its effects, in sentences."""
        return joined(" ", [stopped(self.words), *map(sentence, self.effects)])

    @property
    def account(self) -> str:
        """The same, and its gains."""
        return joined(" ", [self.brief, *map(sentence, self.gains)])


@attrs.frozen(kw_only=True)
class Frame:
    """All that `seat` may see and do after `turn` moves.

    `legal` has the ways to make each of its moves, and is empty off turn. `events` run from its own
    last move. `status` says whose move it is and what is asked of them, or how the game ended.
    A patience is `stalled` when only turning its stock is left. `captured` are the pieces that
    began on an open board and have left the table.
    """

    seat: int
    turn: int
    to_move: int | None
    scene: Scene
    legal: Mapping[str, tuple[Gesture, ...]]
    events: tuple[Event, ...]
    outcome: Outcome | None
    status: str
    stalled: bool = False
    captured: tuple[Piece, ...] = ()


class FrameBuilder:
    """It makes a line's frames and events for a seat, or with None for an onlooker."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.seats = seats
        self._events: dict[tuple[int, int | None, int], tuple[object, str, Event]] = {}
        self._public_scene = lru_cache(maxsize=8)(public_scene)
        self._ids: dict[tuple[int | None, int], PieceIds] = {}
        self._with_ids = lru_cache(maxsize=16)(self._with_own_ids)

    def scene(self, line: Line, index: int, seat: int | None, side: int = 0) -> Scene:
        """What a seat sees after that many moves, or an onlooker from one seat's `side`."""
        position = line.at(index)
        if self._keeps_secrets(line):
            return self._with_ids(line, index, position, seat, side)
        return self._seen(seat, side, position)

    def frame(self, line: Line, seat: int) -> Frame:
        position = line.position
        return Frame(
            seat=seat,
            turn=line.cursor,
            to_move=position.to_move,
            scene=with_colours_parted(self.scene(line, line.cursor, seat), seat),
            legal=dict(position.gestures(seat)),
            events=tuple(self._latest_events(line, seat, 0))[::-1],
            outcome=position.outcome,
            status=_status(line, self.seats, seat),
            stalled=position.is_stalled,
            captured=_captured(line, seat),
        )

    def public_frame(self, line: Line, side: int) -> Frame:
        """What every seat may see, from one seat's side of the table."""
        return Frame(
            seat=side,
            turn=line.cursor,
            to_move=line.position.to_move,
            scene=self.scene(line, line.cursor, None, side),
            legal={},
            events=tuple(self._latest_events(line, None, side))[::-1],
            outcome=line.position.outcome,
            status=_status(line, self.seats, None),
            captured=_captured(line, side),
        )

    def event(self, line: Line, index: int, seat: int | None, side: int = 0) -> Event:
        state, move, event = self._events.get((index, seat, side), (None, "", None))
        if event is None or state is not line.states[index] or move != line.whole[index]:
            if len(self._events) >= _REMEMBERED:
                del self._events[next(iter(self._events))]
            event = self._told(line, index, seat, side)
            self._events[index, seat, side] = line.states[index], line.whole[index], event
        return event

    def _told(self, line: Line, index: int, seat: int | None, side: int) -> Event:
        before, mover = line.at(index), line.mover(index)
        old, new = (self.scene(line, each, seat, side) for each in (index, index + 1))
        names, (move, announced) = [each.name for each in self.seats], line.told(index, seat)
        written, changes = move and before.written(move), compare(old, new)
        if announced:
            words = filled(announced, name=names[mover])
        elif not (move and written):
            words = say("{name} has moved", name=names[mover])
        else:
            picks = next((each.picks for each in before.ways_to_make(move)), ())
            told = written, picks, old, changes
            words = lone_action(*told) if len(names) == 1 else action(names[mover], *told)
        event = Event(seat=mover, move=move, written=written, changes=changes, words=words)
        if announced and (may_hide(line.game) or move not in before.legal):
            return attrs.evolve(event, is_whole=True)
        return attrs.evolve(
            event,
            effects=tuple(effects(names, old, new, changes)),
            gains=tuple(gains(names, mover, old, new)),
        )

    def _latest_events(self, line: Line, seat: int | None, side: int) -> Iterator[Event]:
        with suppress(PluginError):  # a past position that cannot be drawn must not spoil this one
            for index in reversed(range(line.cursor)[-_MOST_EVENTS:]):
                yield (event := self.event(line, index, seat, side))
                if event.seat == (side if seat is None else seat):
                    return

    def _keeps_secrets(self, line: Line) -> bool:
        """Alone at a screen, a player is shown no ids."""
        return (len(self.seats) > 1 or self.seats[0].guest) and may_hide(line.game)

    def _seen(self, seat: int | None, side: int, position: Position) -> Scene:
        return self._public_scene(position, side) if seat is None else position.scene(seat)

    def _with_own_ids(
        self, line: Line, index: int, _: Position, seat: int | None, side: int
    ) -> Scene:
        if (seat, side) not in self._ids:
            prefix = f"all{side}-" if seat is None else f"seat{seat}-"
            self._ids[seat, side] = PieceIds(prefix, partial(self._seen, seat, side))
        return self._ids[seat, side].scene(line, index)


def far_side(position: Position, scene: Scene) -> Scene | None:
    """The scene of a seat that sits opposite, if the board is open to all and turns for one."""
    seats = () if may_hide(position.game) else range(position.game.players)
    return next((each for each in map(position.scene, seats) if each.turned != scene.turned), None)


def steadied(frame: Frame, scene: Scene) -> Frame:
    """The frame with its board lying as it does in another seat's scene."""
    lying = {place.id: place for place in scene.places}
    places = [
        attrs.evolve(place, x=there.x, y=there.y, fan=there.fan)
        for place in frame.scene.places
        for there in [lying.get(place.id, place)]
    ]
    return attrs.evolve(
        frame,
        scene=attrs.evolve(
            frame.scene,
            places=places,
            shapes=scene.shapes,
            labels=scene.labels,
            turned=scene.turned,
        ),
    )


def reason_for(outcome: Outcome, ending: Ending | None, seats: Sequence[Seat]) -> str:
    """An ending is put in words that name the player, which an outcome's own reason cannot."""
    if ending and ending.kind == RESIGNED and (outcome.winners or len(seats) == 1):
        return say("{name} resigned", name=seats[ending.seat].name)
    if ending and ending.kind == TIME and outcome.winners:
        return say("{name} ran out of time", name=seats[ending.seat].name)
    return outcome.reason


def _captured(line: Line, seat: int) -> tuple[Piece, ...]:
    if line.game.players == 1 or may_hide(line.game):
        return ()
    with suppress(PluginError):
        return captured(line.at(0).scene(seat), line.position.scene(seat))
    return ()


def _status(line: Line, seats: Sequence[Seat], seat: int | None) -> str:
    position = line.position
    if position.outcome:
        with blame(line.game.id):
            result = verdict(seats, position.outcome, checked.teams(line.game))
        return joined(
            " ", [stopped(result), capitalised(reason_for(position.outcome, line.ending, seats))]
        )
    mover = seats[position.to_move or 0]
    prompt = "" if seat is None else position.scene(seat).prompt
    if mover.level:
        return say("{name} is thinking…", name=mover.name)
    if len(seats) == 1:
        return say("Only turning the stock is left") if position.is_stalled else prompt
    asked = prompt and position.to_move == seat
    return (
        say("{name} to move. {prompt}", name=mover.name, prompt=prompt)
        if asked
        else say("{name} to move", name=mover.name)
    )
