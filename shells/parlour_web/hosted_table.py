"""A sitting as its guests know it: by their links, and only as far as it has been saved."""

import asyncio
from contextlib import suppress
from time import monotonic

from cachetools import LRUCache

from parlour import BadInput, ParlourError
from parlour.shell import Favour, Home, Search, Sitting, Step, catalogue, theme_for
from parlour.shell.words import Language, sentence
from parlour_web import limits
from parlour_web.chat import Chat
from parlour_web.frames import FrameWriter, clocks_of, is_seeking
from parlour_web.links import Links, is_same, new_token
from parlour_web.messages import Packed, StreamPart
from parlour_web.recording_canvas import Bitmap

_LATELY = 5  # seconds for which a program that polls counts as connected
# The steps that need nobody, and the seconds before each, so that a person can follow them.
_PAUSES = {Step.COMPUTER: 0, Step.AT_ONCE: 0, Step.AUTOPLAY: 0.08, Step.SOLUTION: 0.45}


class Visitor:
    """Whoever holds one link. `seat` is None for those who watch.

    An owner's `seat` is whichever the window would show, and None while it would show no hand.
    """

    def __init__(self, table: "Table", seat: int | None, is_owner: bool = False) -> None:
        self.table, self.is_owner = table, is_owner
        self.seat, self.withdrawn, self.streams = seat, False, 0
        self.polled = -float("inf")
        self.requests, self.lists = map(limits.Allowance, (limits.REQUESTS, limits.LISTS))
        self.actions = limits.Allowance(limits.ACTIONS)
        self.remarks = limits.Allowance(limits.REMARKS, limits.REMARKS_AT_ONCE)
        # Only what was in its own frames: whether a card has been drawn for another is a secret.
        self.art: LRUCache[str, Bitmap] = LRUCache(4000)
        self.news = asyncio.Event()
        self.told: object = None  # of what is its own business

    @property
    def connected(self) -> int:
        return self.streams or int(monotonic() - self.polled < _LATELY)

    def wake(self) -> None:
        news, self.news = self.news, asyncio.Event()
        news.set()


class EncodedFrame(Packed):
    """A frame that is ready to send, until the `clocks` show another time."""

    def __init__(self, body: bytes, clocks: object) -> None:
        super().__init__(body)
        self.clocks, self.event = clocks, StreamPart(b"data: %b\n\n" % body)


class Table:
    def __init__(self, home: Home, sitting: Sitting, has_owner: bool = False) -> None:
        """One that `has_owner` was opened from the launcher, and has a link for its own player."""
        self.home, self.sitting, self.links = home, sitting, Links(home)
        self.visitors: dict[int | None, Visitor] = {}
        self.owner = Visitor(self, None, is_owner=True) if has_owner else None
        self.owner_token, self.chat, self.is_closed = new_token(), Chat(), False
        self.arrived = monotonic()  # at this position
        self._dealing: Search[int] | None = None  # for a deal that can be won
        self._grade = ""  # which holds for its later deals too
        self._failed: object = None  # the stamp at which a computer could not move
        self._writers: dict[tuple[str, bool], FrameWriter] = {}
        self._frames: dict[tuple[Visitor, str, bool], EncodedFrame] = {}
        self._told: object = None
        self._kept: object = None
        self._moves, self._seats = sitting.turn, sitting.seats
        if sitting.number and sitting.is_resumed and sitting.is_hosted:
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

    @property
    def has_company(self) -> bool:
        return any(visitor.connected for visitor in self._everybody)

    @property
    def is_busy(self) -> bool:
        """Whether `run` has anything to do but watch the clocks."""
        sitting = self.sitting
        is_due = sitting.step in _PAUSES and sitting.stamp != self._failed
        return is_due or bool(sitting.wish or self._dealing)

    @property
    def needs_search(self) -> bool:
        is_thinking = self.is_busy and self.sitting.step is Step.COMPUTER
        return is_thinking or bool(self.sitting.wish or self._dealing)

    def visitor(self, token: str) -> Visitor | None:
        owner = self.owner if is_same(token, self.owner_token) else None
        return next((self.visitors[seat] for seat in self.links.seats_of(token)), owner)

    def run(self, may_search: bool) -> None:
        """Do what needs nobody, where there is no window to do it."""
        sitting = self.sitting
        try:
            sitting.arbiter.watch_clock()
            if self._dealing and may_search:
                self._try_to_deal()
            elif self.is_busy and self.is_saved and (may_search or not self.needs_search):
                sitting.poll()
                if monotonic() >= self.arrived + _PAUSES.get(sitting.step, 0):
                    sitting.advance()
        except ParlourError as error:
            self._failed = sitting.stamp
            self.home.tell(sentence(str(error)))
        self.keep_up()

    def deal_winnable(self, grade: str = "") -> None:
        """If the player wants a deal that can be won, one replaces this unless they move."""
        self._grade = grade or self._grade
        if self.sitting.solvable:
            self._dealing = self.home.winnable_deal(self.sitting.again(), self._grade)

    def close(self) -> None:
        """The game stays saved, and its guests' links work again when it is continued."""
        self.is_closed = True
        self._stop_dealing()
        for visitor in self._everybody:
            self._dismiss(visitor)
        self.sitting.leave()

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
        kept: dict[int | None, int | None] = {None: None} if None in self.visitors else {}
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
        self._stop_dealing()
        self.sitting, self._moves, self._seats = sitting, sitting.turn, ()
        self._invite()

    def keep_up(self) -> None:
        """Tell everybody of whatever has happened, once that has been saved."""
        if self.is_closed:
            return
        sitting, request = self.sitting, self.sitting.arbiter.request
        if request and request.is_granted and request.favour is Favour.REMATCH:
            sitting.leave()
            self.go_on(self.home.rematch(sitting), shift=1)
        if (sitting := self.sitting).turn < self._moves:
            self.links.lead += self._moves - sitting.turn + 1
        if sitting.turn:
            self._stop_dealing()
        self.arrived = self.arrived if self._moves == sitting.turn else monotonic()
        self._moves = sitting.turn
        if self.owner:
            is_shown = sitting.seats[sitting.viewer].is_present and not sitting.is_veiled
            self.owner.seat = sitting.viewer if is_shown else None
        if not self.is_saved:
            return
        self._keep_links()
        if sitting.seats != self._seats:
            self._seats, self._writers = sitting.seats, {}
        if (stamp := (sitting.stamp, sitting.step, self._dealing)) != self._told:
            self._told, self._frames = stamp, {}
            for visitor in self._everybody:
                visitor.wake()
        for visitor in self._everybody:
            if (private := self._private_to(visitor)) != visitor.told:
                visitor.told = private
                self.refresh(visitor)

    def refresh(self, visitor: Visitor) -> None:
        """Send one link its frame again, after a change that is nobody else's business."""
        self._frames = {key: frame for key, frame in self._frames.items() if key[0] != visitor}
        visitor.wake()

    def writer(self, language: Language, upright: bool = False) -> FrameWriter:
        if (key := (language.code, upright)) not in self._writers:
            theme = theme_for(self.home.settings, catalogue())
            self._writers[key] = FrameWriter(self.sitting, self.chat, theme, language, upright)
        return self._writers[key]

    def frame_for(
        self, visitor: Visitor, language: Language, upright: bool = False
    ) -> EncodedFrame:
        key, clocks = (visitor, language.code, upright), clocks_of(self.sitting)
        if key not in self._frames or self._frames[key].clocks != clocks:
            writer = self.writer(language, upright)
            body, art = writer.frame(visitor.seat, self.turn, visitor.is_owner, bool(self._dealing))
            visitor.art.update(art)
            self._frames[key] = EncodedFrame(body, clocks)
        return self._frames[key]

    @property
    def _everybody(self) -> list[Visitor]:
        """Those who watch come last."""
        return [*filter(None, [self.owner]), *self.visitors.values()]

    def _try_to_deal(self) -> None:
        search, old, self._dealing = self._dealing, self.sitting, None  # a failure ends it
        if search and search.ready():
            old.leave()
            self.go_on(self.home.begin(old.again(search.answer), old.seats))
        else:
            self._dealing = search

    def _stop_dealing(self) -> None:
        if self._dealing:
            self._dealing.cancel()
        self._dealing = None

    def _private_to(self, visitor: Visitor) -> object:
        """Nobody else may be woken by these, or they could tell that a premove had been made."""
        if (seat := visitor.seat) is None:
            return None
        sitting = self.sitting
        premove = sitting.selection(seat).premove if sitting.clock else ()
        return self.chat.count, premove, sitting.advice_for(seat), is_seeking(sitting, seat)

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
        guests = [n for n, seat in enumerate(self.sitting.seats) if seat.guest]
        seats = [*guests, None] if guests else []
        for seat in seats:
            if seat not in self.links.tokens:
                self.links.renew(seat)
        self.links.tokens = {seat: self.links.tokens[seat] for seat in seats}
        self.visitors = {seat: self.visitors.get(seat) or Visitor(self, seat) for seat in seats}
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
        if number and links.tokens and kept != self._kept:
            self._kept = kept
            try:
                links.save(number)
            except BadInput as error:
                self.home.tell(sentence(str(error)))
