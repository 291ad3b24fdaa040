"""A frame as the JSON that a guest receives. It is made from that seat's frame and no other."""

import math
from collections.abc import Callable
from functools import partial

import attrs

from parlour import Theme
from parlour.shell import (
    Event,
    Sitting,
    Step,
    Wish,
    commands_for,
    hands_scored,
    last_trick,
    score_sheet,
)
from parlour.shell.words import Language, capitalised, joined, legible, say, stopped
from parlour_art.upright import large_print, stood_upright
from parlour_web import owner
from parlour_web.chat import Chat
from parlour_web.drawing import Data, SceneRecorder
from parlour_web.recording_canvas import Bitmap
from parlour_web.wire import object_of

VERSION = 1
_DEALING = say("Looking for a deal that can be won…")


def clocks_of(sitting: Sitting) -> tuple[int | None, ...]:
    left = map(sitting.arbiter.time_left, range(len(sitting.seats)))
    return tuple(None if seconds is None else math.ceil(seconds) for seconds in left)


def is_seeking(sitting: Sitting, seat: int) -> bool:
    """Whether advice is being searched for on the seat's behalf."""
    return sitting.wish is not None and bool(sitting.frame(seat).legal or sitting.solvable)


class FrameWriter:
    """For one language and shape of screen. It lasts while the sitting and the names at it do."""

    def __init__(
        self, sitting: Sitting, chat: Chat, theme: Theme, language: Language, upright: bool
    ) -> None:
        self._sitting, self._chat, self._is_upright = sitting, chat, upright
        self._theme = theme = large_print(theme) if upright else theme
        self._said: Callable[[str], str] = partial(legible, language=language)
        names = [seat.name for seat in sitting.seats]
        self._recorder = SceneRecorder(theme, language, sitting.tokens, names)

    def frame(
        self, seat: int | None, turn: int, is_owner: bool = False, is_dealing: bool = False
    ) -> tuple[bytes, dict[str, Bitmap]]:
        sitting, said = self._sitting, self._said
        if is_owner:
            frame = sitting.frame()
        else:
            frame = sitting.public_frame() if seat is None else sitting.frame(seat)
        laid, notes = stood_upright(frame.scene, seat) if self._is_upright else (frame.scene, ())
        frame = attrs.evolve(frame, scene=laid)
        selection = sitting.selection(seat) if seat is not None and sitting.clock else None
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
            "commands": self._commands(seat, is_owner),
            "owner": is_owner,
            "guests": sitting.is_hosted,
            "advice": None if seat is None else self._advice(seat),
            "premove": selection.premove if selection and selection.takes_premoves else None,
            "chat": None if seat is None else self._remarks(),
            "upright": self._is_upright,
            "notes": list(map(said, [_DEALING] if is_dealing else notes)),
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

    def _commands(self, seat: int | None, is_owner: bool) -> list[Data]:
        sitting = self._sitting
        if is_owner:
            offers = owner.offers(sitting)
        elif seat is None:
            offers = []
        else:
            offers = [
                owner.Offer(
                    each.name,
                    each.guests_label if self._has_company or each.question else each.label,
                    each.question(sitting, seat) if each.question else None,
                )
                for each in commands_for(sitting, seat)
            ]
        return [
            {"name": name, "label": self._said(label), "question": ask and [*map(self._said, ask)]}
            for name, label, ask in offers
        ]

    @property
    def _has_company(self) -> bool:
        people = sum(seat.level is None for seat in self._sitting.seats)
        return self._sitting.is_hosted and people > 1

    def _remarks(self) -> list[Data] | None:
        remarks = [each._asdict() | {"name": self._said(each.name)} for each in self._chat.remarks]
        return remarks if self._has_company else None

    def _advice(self, seat: int) -> Data | None:
        sitting, advice = self._sitting, self._sitting.advice_for(seat)
        move = advice.move if advice and advice.wish is Wish.HINT else None
        picker = sitting.picker(seat) if move else None
        if sitting.step is Step.SOLUTION:
            words = say("Showing the solution. Tap the table to stop.")
        elif advice:
            told = advice.suggesting(picker.spoken(move)) if picker and move else advice.words
            words = joined(" ", [stopped(told), advice.caveat])
        elif is_seeking(sitting, seat):
            words = (
                say("Looking for a hint…")
                if sitting.wish is Wish.HINT
                else say("Looking for a win…")
            )
        else:
            return None
        picks = picker.gesture(move) if picker and move else ()
        return {
            "words": self._said(words),
            "move": move,
            "picks": picks,
            "several": bool(picker and picker.is_choice(picks)),
            "guess": bool(advice and advice.verdict in ("unknown", "lost")),
        }
