"""A frame as the JSON that a guest receives. It is made from that seat's frame and no other."""

import math
from collections.abc import Callable
from functools import partial

from parlour import Theme
from parlour.shell import Event, Sitting, commands_for, hands_scored, last_trick, score_sheet
from parlour.shell.words import Language, capitalised, legible, stopped
from parlour_web.drawing import Data, SceneRecorder
from parlour_web.recording_canvas import Bitmap
from parlour_web.wire import object_of

VERSION = 1


def clocks_of(sitting: Sitting) -> tuple[int | None, ...]:
    left = map(sitting.arbiter.time_left, range(len(sitting.seats)))
    return tuple(None if seconds is None else math.ceil(seconds) for seconds in left)


class FrameWriter:
    """For one language. It lasts while the sitting and the names at it do."""

    def __init__(self, sitting: Sitting, theme: Theme, language: Language) -> None:
        self._sitting, self._theme = sitting, theme
        self._said: Callable[[str], str] = partial(legible, language=language)
        names = [seat.name for seat in sitting.seats]
        self._recorder = SceneRecorder(theme, language, sitting.tokens, names)

    def frame(self, seat: int | None, turn: int) -> tuple[bytes, dict[str, Bitmap]]:
        sitting, said = self._sitting, self._said
        frame = sitting.public_frame() if seat is None else sitting.frame(seat)
        picker = sitting.picker(seat) if frame.legal else None
        options = picker.options(()) if picker else []
        scene, outcome = self._recorder.scene(frame, options), frame.outcome
        first = frame.turn - len(frame.events)
        data = {
            "version": VERSION,
            "game": sitting.listing.id,
            "title": said(sitting.listing.title),
            "seat": seat,
            "turn": turn,
            "moves": frame.turn,
            "to_move": frame.to_move,
            "legal": list(frame.legal),
            "gestures": {move: [way.picks for way in ways] for move, ways in frame.legal.items()},
            "options": options,
            "chosen": picker.picks if picker else (),
            "events": [self.event(*each) for each in enumerate(frame.events, first)],
            "status": said(stopped(frame.status) if outcome else frame.status),
            "outcome": outcome and outcome.summary(),
            "seats": self._seats(),
            "teams": sitting.teams,
            "request": self._request(seat),
            "commands": [] if seat is None else self._commands(seat),
            "felt": self._theme.table,
            "hands": hands_scored(frame.scene) if frame.scene.sheet else None,
            "last_trick": bool(frame.scene.last_trick),
        }
        return object_of(data, scene=scene.json), scene.art

    def sheets(self, seat: int | None) -> tuple[Data, dict[str, Bitmap]]:
        """The score sheet and the last trick, with the pictures of their pieces."""
        sitting, art = self._sitting, dict[str, Bitmap]()
        scene = (sitting.public_frame() if seat is None else sitting.frame(seat)).scene
        names = [each.name for each in sitting.seats]
        *hands, trick = (
            self._recorder.sheet(sheet, art)
            for sheet in (*score_sheet(scene, names, sitting.teams), last_trick(scene, names))
        )
        return {"hands": hands, "last_trick": trick}, art

    def event(self, index: int, event: Event) -> Data:
        words = self._said(event.brief)
        return {"index": index, "seat": event.seat, "move": event.move, "words": words}

    def _seats(self) -> list[Data]:
        clocks = clocks_of(self._sitting)
        return [
            {
                "name": self._said(seat.name),
                "named": not seat.is_unnamed,
                "level": self._said(capitalised(seat.strength)),
                "clock": clocks[index],
                "left": self._sitting.arbiter.has_left(index),
            }
            for index, seat in enumerate(self._sitting.seats)
        ]

    def _request(self, seat: int | None) -> Data | None:
        request = self._sitting.arbiter.request
        words = request.words(self._sitting.seats, seat) if request else ""
        if not (request and words):
            return None
        data = {"for": request.favour, "seat": request.seat, "awaits": request.awaits}
        return data | {"words": self._said(words)}

    def _commands(self, seat: int) -> list[Data]:
        return [
            {
                "name": each.name,
                "label": self._said(each.guests_label),
                "question": each.question
                and [*map(self._said, each.question(self._sitting, seat))],
            }
            for each in commands_for(self._sitting, seat)
        ]
