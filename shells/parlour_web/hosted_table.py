"""A sitting as its guests know it: by their links, and only as far as it has been saved."""

import asyncio
import gzip
from contextlib import suppress
from functools import cached_property
from time import monotonic

import attrs
from cachetools import LRUCache

from parlour import BadInput
from parlour.shell import Favour, Home, Sitting, catalogue, theme_for
from parlour.shell.words import Language, sentence
from parlour_web import limits
from parlour_web.frames import FrameWriter, clocks_of
from parlour_web.links import Links
from parlour_web.recording_canvas import Bitmap

_LATELY = 5  # seconds for which a program that polls counts as connected


class Visitor:
    """Whoever holds one link. `seat` is None for those who watch."""

    def __init__(self, seat: int | None) -> None:
        self.seat, self.withdrawn, self.streams = seat, False, 0
        self.polled = -float("inf")
        self.requests, self.lists = map(limits.Allowance, (limits.REQUESTS, limits.LISTS))
        self.actions = limits.Allowance(limits.ACTIONS)
        # Only what was in its own frames: whether a card has been drawn for another is a secret.
        self.art: LRUCache[str, Bitmap] = LRUCache(4000)
        self.news = asyncio.Event()

    @property
    def connected(self) -> int:
        return self.streams or int(monotonic() - self.polled < _LATELY)

    def wake(self) -> None:
        news, self.news = self.news, asyncio.Event()
        news.set()


@attrs.define(slots=False)
class EncodedFrame:
    """A frame that is ready to send."""

    body: bytes
    clocks: object

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.body, 3, mtime=0)

    @cached_property
    def streamed(self) -> bytes:
        return b"data: %b\n\n" % self.body


class Table:
    def __init__(self, home: Home, sitting: Sitting) -> None:
        self.home, self.sitting, self.links = home, sitting, Links(home)
        self.visitors: dict[int | None, Visitor] = {}
        self._writers: dict[str, FrameWriter] = {}
        self._frames: dict[tuple[int | None, str], EncodedFrame] = {}
        self._told: object = None
        self._kept: object = None
        self._moves, self._seats = sitting.turn, sitting.seats
        if sitting.number and sitting.is_resumed:
            self.links.load(sitting.number)
            self._ask_again()
        self._invite()

    @property
    def turn(self) -> int:
        """It never goes back, so a move that was sent before a take-back stays stale."""
        return self.links.lead + self.sitting.turn

    @property
    def is_saved(self) -> bool:
        return not self.home.history.problem

    def visitor(self, token: str) -> Visitor | None:
        return next((self.visitors[seat] for seat in self.links.seats_of(token)), None)

    def withdraw(self, seat: int | None) -> None:
        """Its holder is shut out, and a new link takes its place."""
        if seat not in self.visitors:
            raise BadInput("no guest has that seat")
        del self.links.tokens[seat]
        self._dismiss(self.visitors.pop(seat))
        self._invite()
        self.keep_up()

    def go_on(self, sitting: Sitting, shift: int = 0) -> None:
        """To another game. Guests keep their links, wherever they now sit.

        Those who share a name keep their order, once the seats have moved round by the `shift`.
        """
        kept: dict[int | None, int | None] = {None: None}
        free = [index for index, seat in enumerate(sitting.seats) if seat.guest]
        seats = list(enumerate(self.sitting.seats))
        for old, seat in seats[shift:] + seats[:shift]:
            alike = [index for index in free if sitting.seats[index].name == seat.name]
            if seat.guest and alike:
                kept[old] = free.pop(free.index(alike[0]))
        for unseated in self.visitors.keys() - kept.keys():
            self._dismiss(self.visitors[unseated])
        self.links.tokens = {new: self.links.tokens[old] for old, new in kept.items()}
        self.visitors = {new: self.visitors[old] for old, new in kept.items()}
        self.links.lead = self.turn + 1 - sitting.turn
        self.sitting, self._moves, self._seats = sitting, sitting.turn, ()
        self._invite()

    def keep_up(self) -> None:
        """Tell everybody of whatever has happened, once that has been saved."""
        sitting, request = self.sitting, self.sitting.arbiter.request
        if request and request.is_granted and request.favour is Favour.REMATCH:
            sitting.leave()
            self.go_on(self.home.rematch(sitting), shift=1)
        if (sitting := self.sitting).turn < self._moves:
            self.links.lead += self._moves - sitting.turn + 1
        self._moves = sitting.turn
        if not self.is_saved:
            return
        self._keep_links()
        if sitting.seats != self._seats:
            self._seats, self._writers = sitting.seats, {}
        if sitting.stamp != self._told:
            self._told, self._frames = sitting.stamp, {}
            for visitor in self.visitors.values():  # those who watch come last
                visitor.wake()

    def refresh(self, seat: int) -> None:
        """Send one seat its frame again, after a change that is nobody else's business."""
        self._frames = {key: frame for key, frame in self._frames.items() if key[0] != seat}
        self.visitors[seat].wake()

    def writer(self, language: Language) -> FrameWriter:
        if language.code not in self._writers:
            theme = theme_for(self.home.settings, catalogue())
            self._writers[language.code] = FrameWriter(self.sitting, theme, language)
        return self._writers[language.code]

    def frame_for(self, visitor: Visitor, language: Language) -> EncodedFrame:
        key, clocks = (visitor.seat, language.code), clocks_of(self.sitting)
        if key not in self._frames or self._frames[key].clocks != clocks:
            body, art = self.writer(language).frame(visitor.seat, self.turn)
            visitor.art.update(art)
            self._frames[key] = EncodedFrame(body, clocks)
        return self._frames[key]

    def _ask_again(self) -> None:
        """Whoever had asked or agreed when the host stopped has still done so."""
        match self.links.request:
            case {"for": str(favour), "turn": self.turn, "from": [*seats]} if favour in set(Favour):
                for seat in (seat for seat in seats if type(seat) is int):
                    with suppress(BadInput):
                        self.sitting.arbiter.ask(Favour(favour), seat)

    def _open_request(self) -> object:
        request, seats = self.sitting.arbiter.request, self.sitting.seats
        if not (request and request.awaits):
            return None
        people = (n for n, seat in enumerate(seats) if seat.level is None and n != request.seat)
        agreed = [n for n in people if n not in request.awaits]
        return {"for": request.favour.value, "turn": self.turn, "from": [request.seat, *agreed]}

    def _invite(self) -> None:
        seats = [*(n for n, seat in enumerate(self.sitting.seats) if seat.guest), None]
        for seat in seats:
            if seat not in self.links.tokens:
                self.links.renew(seat)
        self.links.tokens = {seat: self.links.tokens[seat] for seat in seats}
        self.visitors = {seat: self.visitors.get(seat) or Visitor(seat) for seat in seats}
        for seat, visitor in self.visitors.items():
            visitor.seat = seat
        self._told = None

    def _dismiss(self, visitor: Visitor) -> None:
        visitor.withdrawn = True
        visitor.wake()

    def _keep_links(self) -> None:
        links, number = self.links, self.sitting.number
        links.request = self._open_request()
        kept = number, links.lead, links.port, links.request, *links.tokens.items()
        if number and kept != self._kept:
            self._kept = kept
            try:
                links.save(number)
            except BadInput as error:
                self.home.tell(sentence(str(error)))
