"""A game with people and computers seated at it: who acts next, and what each may see and do."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from itertools import islice
from typing import Any

import attrs

from parlour._base.blame import blame
from parlour._base.errors import BadInput, IllegalMove, PluginError
from parlour._base.phrases import listed, say
from parlour._base.text import folded, plain, quoted
from parlour._contract import checked
from parlour._contract.game import Refusal, is_puzzle, require_puzzle
from parlour._contract.rng import Deal, is_secret
from parlour._contract.scene import Scene
from parlour._play.endings import RESIGNED, TIME, Ending
from parlour._play.frames.building import Event, Frame, FrameBuilder, far_side, steadied
from parlour._play.frames.hand_order import WAYS, HandOrder
from parlour._play.line import Line
from parlour._play.picker import Picker
from parlour._play.position import Position
from parlour._play.record import Bookmark, Record, replay
from parlour._play.seats import NAME_LIMIT, checked_name, tokens_of
from parlour._play.typed_moves import meant
from parlour._search.running.searcher import Search, Searcher
from parlour._session import Session
from parlour._store.autosave import Autosave
from parlour._store.exports import MOVE_LIMIT
from parlour._store.results import AIDED, SOLVED
from parlour._store.settings import Settings
from parlour.shell._table.advice import Advice, AdviceMemory, AdviceSearch, Wish
from parlour.shell._table.arbiter import Arbiter
from parlour.shell._table.engines import Engines, EngineSearch
from parlour.shell._table.scoring import Scorer
from parlour.shell._table.seating import Seating
from parlour.shell._table.selection import Selection


class Step(Enum):
    """What a sitting waits for. `advance` takes the four steps that need nobody."""

    PERSON = auto()
    GUEST = auto()
    HANDOVER = auto()
    COMPUTER = auto()
    AT_ONCE = auto()
    AUTOPLAY = auto()
    SOLUTION = auto()
    END = auto()


_UNASKED = (Step.AT_ONCE, Step.AUTOPLAY)
_RESTARTED = say("Before the restart")


class Sitting:
    """A `game` of a `listing` in play, with its `seats`. `Home` makes it.

    Each change is saved before it returns. It `is_hosted` if it has guests, and `is_resumed` if it
    came from the history. It is `solvable` if it is one player's game to win.
    """

    arbiter: Arbiter
    wish: Wish | None  # while it is being searched for, even behind a guess
    advice: Advice | None  # the last answer, until the position changes
    _guests_advice: Advice | None

    def __init__(
        self,
        line: Line,
        seating: Seating,
        autosave: Autosave,
        searcher: Searcher,
        engines: Engines,
        settings: Callable[[], Settings],
    ) -> None:
        self._line, self._seating, self._autosave = line, seating, autosave
        self._searcher, self._engines, self._settings = searcher, engines, settings
        self.listing, self.game, self.seats = line.listing, line.game, seating.seats
        self.is_hosted, self.is_resumed = seating.is_hosted, autosave.slot is not None
        # Whether its deal made a difference, and is no secret for good.
        self.is_dealt = bool(line.deal and line.shuffled) and not (
            seating.guests or is_secret(line.deal)
        )
        self.solvable = is_puzzle(line.game) and not self.is_hosted
        offered = tokens_of(line.game)
        self.tokens = tuple(offered[seat.token % len(offered)] for seat in self.seats)
        with blame(line.game.id):
            self.teams = checked.teams(line.game)
        self._unasked: set[int] = set()  # the indices of the moves that played themselves
        self._advice_memory, self._frames = AdviceMemory(), FrameBuilder(self.seats)
        self._scorer = Scorer()
        self._advising = AdviceSearch(line, searcher, engines, self._advice_memory)
        self._abandoned = False
        self._selections: dict[int, Selection] = {}
        self._far_side: set[int] = set()  # the seats that have turned the board round
        self._orders = defaultdict[int, HandOrder](HandOrder)
        self.arbiter = Arbiter(
            line, seating, autosave.timekeeper, self._end, self._take_back, self._give_hint
        )
        self._look_at(line.position)
        self._arrive(by_move=line.cursor == len(line.whole))
        if self.is_hosted and not autosave.begun:  # its links must outlast a crash from the first
            autosave.begun = True
            self._save()

    @property
    def step(self) -> Step:
        position = self._line.position
        if position.to_move is None:
            return Step.END
        if self._seating.is_covered(position):
            return Step.HANDOVER
        mover = self.seats[position.to_move]
        if mover.guest and self._own_step is Step.PERSON:
            return Step.GUEST
        return Step.COMPUTER if mover.level else self._own_step

    @property
    def deal(self) -> Deal | None:
        """Its deal, if that made a difference and would give away nobody's hand."""
        return self._line.deal if self.is_dealt and not self._line.hides_deal else None

    @property
    def uses_chance(self) -> bool:
        """Whether dice or cards have had a part in it so far."""
        return self._line.shuffled or self._line.rolled

    @property
    def comments(self) -> dict[int, str]:
        """Those of the file that it came from, by the number of moves before each."""
        return {each.after: each.text for each in self._autosave.comments}

    @property
    def turn(self) -> int:
        """How many moves have been made."""
        return self._line.cursor

    @property
    def stamp(self) -> object:
        """It is equal to an earlier one only if every frame, name and request is as it was."""
        return self._line.position, self.seats, self.arbiter.request

    @property
    def number(self) -> int | None:
        """Its id in the history, once it is there."""
        return (self._autosave.slot and self._autosave.slot.id) or None

    @property
    def viewer(self) -> int:
        """The seat whose view belongs on the screen, once any handover is done."""
        return self._seating.viewer

    @property
    def seconds(self) -> float:
        """How long the game has been played for."""
        return self._autosave.elapsed

    @property
    def clock(self) -> str | None:
        """Each person's allowance, such as `5+3`, if there are clocks."""
        return self._autosave.timekeeper.clocks.allowance if self._autosave.timekeeper else None

    @property
    def is_kept(self) -> bool:
        """Whether it is saved, and counts in the statistics."""
        return self._autosave.history is not None

    @property
    def is_veiled(self) -> bool:
        """Whether the screen, which people share, must show no hand just now."""
        return self._seating.is_veiled(self._line.position)

    def frame(self, seat: int | None = None) -> Frame:
        """A seat's frame. With no seat it is the screen's, which between people hides all hands."""
        line, position, seating = self._line, self._line.position, self._seating
        if seat is None and self.is_veiled:
            frame = self._frames.public_frame(line, seating.holder or 0)
            passing = say("Pass the device to {name}", name=self.seats[self.viewer].name)
            return attrs.evolve(frame, status=passing) if self.step is Step.HANDOVER else frame
        frame, first = self._frames.frame(line, self._seat(seat)), next(iter(seating.present), 0)
        if frame.seat in self._orders:
            frame = attrs.evolve(
                frame, scene=self._orders[frame.seat].applied(frame.scene, frame.seat)
            )
        if score := self._scorer.score(line, self._settings().scoring):
            return attrs.evolve(frame, scene=attrs.evolve(frame.scene, scores=[score]))
        if seat is None and frame.seat != first and not position.has_secrets:
            turns = frame.scene.turned or position.scene(first).turned
            frame = steadied(frame, position.scene(first)) if turns else frame
        if (first if seat is None else seat) in self._far_side:
            return steadied(frame, far_side(position, frame.scene) or frame.scene)
        return frame

    @property
    def has_far_side(self) -> bool:
        """Whether its board looks different from the other side."""
        return far_side(self._line.position, self.scene(0)) is not None

    def turn_board(self, seat: int) -> None:
        """People who share a screen turn it for them all."""
        self._far_side ^= {seat if self.seats[seat].guest else next(iter(self._seating.present), 0)}

    def mover(self, index: int) -> int:
        """The seat that made a move, from 0 and undone ones included."""
        return self._line.mover(index)

    def scene(self, seat: int) -> Scene:
        """A seat's scene as its game draws it. To show it, take the `frame`'s."""
        return self._line.position.scene(seat)

    def public_frame(self) -> Frame:
        """For somebody who watches: only what every seat may see."""
        return self._frames.public_frame(self._line, 0)

    def event(self, index: int) -> Event:
        """Any move, from 0 and undone ones included, as the screen may tell of it."""
        return self.event_for(None if self.is_veiled else self.viewer, index)

    def event_for(self, seat: int | None, index: int) -> Event:
        """The same for a seat, or with None for somebody who watches."""
        return self._frames.event(self._line, index, seat)

    def rename(self, seat: int, name: str) -> None:
        name, others = checked_name(name), self.seats[:seat] + self.seats[seat + 1 :]
        if not folded(name).strip() or plain(name) != name:
            raise BadInput("a name is one line, of 1 to {most} characters", most=NAME_LIMIT)
        if any(folded(other.name) == folded(name) for other in others):
            raise BadInput("somebody at this table is already called {name}", name=name)
        renamed = attrs.evolve(self.seats[seat], name=name)
        self.seats = self._seating.seats = (*others[:seat], renamed, *others[seat:])
        self._frames = FrameBuilder(self.seats)
        self._save()

    def picker(self, seat: int | None = None) -> Picker:
        """Something to turn a seat's picks, or the viewer's, into one of its moves."""
        return Picker(self._line.position, self._seat(seat))

    def selection(self, seat: int | None = None) -> Selection:
        """Where to report a seat's clicks, drags and keys, or the viewer's."""
        if (seat := self._seat(seat)) not in self._selections:
            is_guest = self.seats[seat].guest  # who has no settings here
            self._selections[seat] = Selection(
                seat, lambda: is_guest or self._settings().one_click, self.clock is not None
            )
        self._selections[seat].follow(self._line.position)
        return self._selections[seat]

    def sort_hand(self, seat: int, way: str = "") -> None:
        """By `rank`, by `suit` or as is `usual`, or else in the next way. It is no move."""
        if way and way not in WAYS:
            raise BadInput(
                "a hand is sorted by {ways}, not {way}", ways=listed(WAYS, "or"), way=quoted(way)
            )
        self._orders[seat].sort(self._frames.frame(self._line, seat).scene, seat, way)

    def move_in_hand(self, seat: int, pick: str, onto: str) -> None:
        """Put one of a seat's cards where another is, at any time."""
        self._orders[seat].move(self._frames.frame(self._line, seat).scene, seat, pick, onto)

    def play(self, seat: int, move: str) -> Event:
        """Make a person's move, or raise `IllegalMove` with the reason and change nothing."""
        self.arbiter.watch_clock()
        self._require_turn(seat, say("cannot play {move}", move=quoted(move)))
        event = [self._make(each, Step.PERSON) for each in self._recognise(move)][-1]
        self._play_premoves()
        return event

    def written(self, move: str) -> str:
        """One of the legal moves, as the game's own notation has it."""
        return self._line.position.written(move)

    def advance(self) -> Event | None:
        """Make the move that needs nobody, if there is one and it has been chosen."""
        step, line = self.step, self._line
        if step is Step.COMPUTER and self._thinking().ready():
            event = self._make(self._thinking().answer, step)
            self._play_premoves()
            return event
        if step is Step.SOLUTION and line.known_win:
            return self._make(line.known_win[0], step)
        return self._make(self._automatic, step) if step in _UNASKED else None

    def hand_over(self) -> None:
        """The viewer has the device, and the others have looked away."""
        self._seating.holder = self.viewer
        self.arbiter.run_clock()

    def ask(self, wish: Wish | None) -> Advice | None:
        """Ask on the viewer's behalf, or with None stop. The answer may have to wait for `poll`."""
        if wish in (Wish.HINT, Wish.SOLUTION):
            self._require_turn(self.viewer, say("there is no hint"))
        if wish not in (Wish.HINT, None):
            require_puzzle(self.game, self.listing.title)
        if wish:
            self._require_no_guests()
        self.wish, self.advice, self._own_step = wish, None, Step.PERSON
        return self.advice if wish and self.poll() else None

    def advice_for(self, seat: int) -> Advice | None:
        """The last answer, if it is that seat's. A guest's is never this screen's `advice`."""
        if self.seats[seat].guest:
            return self._guests_advice if seat == self._line.position.to_move else None
        return self.advice if seat == self.viewer else None

    def poll(self) -> bool:
        """Keep searches going in the background. Returns whether `advice` has just come."""
        wish, self.wish = self.wish, None  # one that fails is not tried again
        if wish is None:
            if self.step is Step.COMPUTER:
                self._thinking().ready()
            return False
        if (advice := self._advising.answer(wish, self._settings().hints_peek)) is None:
            self.wish = wish
            return False
        if advice.provisional:
            self.wish = wish
            if advice in (self.advice, self._guests_advice):
                return False
        if advice.turn is not None:
            self.seek(advice.turn)
        self._count_as_aided()
        if wish is Wish.SOLUTION and advice.move:
            self._autosave.note_help(self._line, SOLVED)
            self._own_step = Step.SOLUTION
        if self.seats[self._line.position.to_move or 0].guest:
            self._guests_advice = advice
        else:
            self.advice = attrs.evolve(advice, wish=wish)
        return True

    @property
    def can_undo(self) -> bool:
        earlier = reversed(range(self._line.cursor))
        possible = self._line.ending is not None or any(map(self._is_decision, earlier))
        return (possible or self._restarted is not None) and not self.is_hosted

    @property
    def can_redo(self) -> bool:
        return self._line.cursor < len(self._line.whole) and not self.is_hosted

    def undo(self) -> None:
        """Go back to the last decision that a person made, which may have been to end the game."""
        self._require_no_guests()
        if not self.can_undo:
            raise BadInput("there is nothing to undo")
        if self._line.ending:
            self._line.reopen()
            self._autosave.undos = True
            self.seek(self._line.cursor)
        elif earlier := [*islice(filter(self._is_decision, reversed(range(self.turn))), 1)]:
            self.seek(earlier[0])
        elif mark := self._restarted:
            self._autosave.bookmarks = tuple(m for m in self._autosave.bookmarks if m != mark)
            self.return_to(mark)

    def restart(self) -> None:
        """Go back to the start. Against others `undo`, or a bookmark, leads back from there."""
        self._require_no_guests()
        if self.turn and not is_puzzle(self.game):
            kept = self._autosave
            kept.bookmarks = tuple(mark for mark in kept.bookmarks if mark.name != _RESTARTED)
            self.bookmark(_RESTARTED)
        self.seek(0)

    def redo(self) -> None:
        """Go forward to the next decision that a person makes."""
        if not self.can_redo:
            raise BadInput("there is nothing to redo")
        end = len(self._line.whole)
        self.seek(next(filter(self._is_decision, range(self._line.cursor + 1, end)), end))

    def seek(self, turn: int) -> None:
        """Go to the position after that many moves, undone ones included."""
        self._require_no_guests()
        self._go_to(turn)

    def bookmark(self, name: str = "") -> Bookmark:
        mark = Bookmark(
            name.strip() or say("Move {number}", number=self._line.cursor), tuple(self._line.moves)
        )
        others = (other for other in self._autosave.bookmarks if other != mark)
        self._autosave.bookmarks, self._autosave.begun = (*others, mark), True
        self._save()
        return mark

    def return_to(self, mark: Bookmark) -> None:
        self._require_no_guests()
        earned = self.arbiter.timed_turns()
        if tuple(self._line.whole[: len(mark.moves)]) != mark.moves:
            self._line = replay(
                attrs.evolve(self.record(), moves=mark.moves, undone=(), ending=None)
            )
            self._autosave.undos, self._unasked = True, set()
        self._go_to(len(mark.moves), earned)

    def record(self) -> Record:
        """The whole game as plain data. It holds every seat's secrets."""
        return self._autosave.record(self._line, self.seats)

    def reveal(self) -> Record:
        """The record, to be shown to the player. Seeing hidden cards counts as a hint."""
        if self._line.position.has_secrets and self.step is not Step.END:
            self._require_no_guests()
            self._autosave.note_help(self._line, AIDED)
            self._count_as_aided()
        return self.record()

    def summary(self) -> dict[str, Any]:
        """As a session's, but never with a computer's secrets."""
        position = self._line.position
        secret = position.has_secrets and not position.outcome
        return self._line.summary(self.viewer if secret else position.to_move or 0)

    def again(self, deal: int | str | None = None) -> Session:
        """A new game with the same options."""
        return Session(self._line).again(deal)

    def same_deal(self) -> Session:
        """A new game of this deal, even while that is a secret. With none it is a random one."""
        return self.again(self._line.deal if self.is_dealt else None)

    def leave(self, abandon: bool = False) -> None:
        """Get up from the table. A game that was playing itself out is finished first."""
        if len(self.seats) == 1 and 0 < self._line.cursor == len(self._line.whole):
            from parlour._search.one_player.autoplay import plays_itself_out

            for move in plays_itself_out(self._line):
                self._make(move, Step.AUTOPLAY)
        if timekeeper := self._autosave.timekeeper:
            timekeeper.run(None)
        if (abandon or timekeeper) and self.step is not Step.END:
            self._abandoned |= abandon
            self._save(abandoned=self._abandoned)
        self._advising.cancel()
        self._autosave.pause()

    @property
    def _restarted(self) -> Bookmark | None:
        return next((mark for mark in self._autosave.bookmarks if mark.name == _RESTARTED), None)

    def _recognise(self, text: str) -> list[str]:
        try:
            return list(self._line.recognise(text))
        except IllegalMove:
            seat = self._line.position.to_move or 0
            found = isinstance(text, str) and meant(
                text, self._line.position.scene(seat), self.picker(seat)
            )
            if not found or (
                isinstance(found, Refusal) and self._line.position.spells_a_move(text)
            ):
                raise
        if isinstance(found, Refusal):
            raise IllegalMove(
                "cannot play {text}: {reason}", text=quoted(text), reason=found.reason
            )
        return [found]

    def _make(self, move: str, step: Step) -> Event:
        line, watcher, index = self._line, self.viewer, self._line.cursor
        if index >= MOVE_LIMIT:
            raise IllegalMove(
                "the game has reached the limit of {most} moves, and stays saved as it is",
                most=f"{MOVE_LIMIT:,}",
            )
        self._look_at(position := line.after(move), watcher)
        if move not in line.whole[index : index + 1]:
            self._autosave.leave_line_at(index)
        line.extend(move, position)
        self._unasked = {i for i in self._unasked if i < index}
        if step in _UNASKED:
            self._unasked.add(index)
        self._autosave.begun = True
        self._save()
        self._arrive(by_move=True, showing=step is Step.SOLUTION)
        return self._frames.event(line, index, watcher)

    def _play_premoves(self) -> None:
        while (seat := self._line.position.to_move) in self._selections:
            if not (
                self._selections[seat].premove and (move := self.selection(seat).due_premove())
            ):
                return
            # If it fails, its own player will be told when they try it, and not whoever has moved.
            with suppress(IllegalMove, PluginError):
                self._make(move, Step.PERSON)

    def _give_hint(self) -> None:
        self.wish, self.advice, self._guests_advice = Wish.HINT, None, None
        self.poll()

    def _take_back(self, turn: int) -> None:
        while turn in self._unasked:  # they go with the move that set them off
            turn -= 1
        self._go_to(turn)

    def _go_to(self, turn: int, earned: Counter[int] | None = None) -> None:
        line, earned = self._line, self.arbiter.timed_turns() if earned is None else earned
        if not 0 <= turn <= len(line.whole):
            raise BadInput(
                "a move is a number from 0 to {count}, not {turn}",
                count=len(line.whole),
                turn=quoted(turn),
            )
        self._look_at(line.at(turn))
        self._autosave.undos |= turn < line.cursor
        line.seek(turn)
        self._arrive(by_move=False)
        if self._autosave.timekeeper and not line.ending:
            (turns := self.arbiter.timed_turns()).subtract(earned)
            self._autosave.timekeeper.jump(turns, to_start=turn == 0)
            self.arbiter.run_clock()
        self._save()

    def _end(self, ending: Ending) -> None:
        departs = ending.kind in (RESIGNED, TIME) and self.turn < MOVE_LIMIT
        if departs and self.arbiter.plays_on_without(ending.seat):
            self._make(ending.as_move, Step.PERSON)
            self._play_premoves()
            return
        self._line.end(ending)
        self._autosave.begun = True
        self._arrive(by_move=False)
        self._save()

    def _look_at(self, position: Position, *others: int) -> None:
        """Draw a position before adopting it: if the game fails, the last good one stays."""
        for seat in {self._seating.viewer_at(position), *self._seating.guests, *others}:
            position.scene(seat), position.gestures(seat)

    def _arrive(self, by_move: bool, showing: bool = False) -> None:
        line = self._line
        self._seating.viewer = self._seating.viewer_at(line.position)
        self._advising.cancel()
        self._advising = AdviceSearch(line, self._searcher, self._engines, self._advice_memory)
        self.wish = self.advice = None
        self._guests_advice = None
        for selection in self._selections.values() if line.position.outcome or not by_move else ():
            selection.put_down()  # a premove was meant for the game as it was going
        self._own_step, self._automatic = Step.SOLUTION if showing else Step.PERSON, ""
        if by_move and not showing and len(self.seats) == 1 and line.cursor:
            self._own_step, self._automatic = self._unasked_move()
        self.arbiter.follow(line, line.mover(line.cursor - 1) if by_move and line.cursor else None)

    def _unasked_move(self) -> tuple[Step, str]:
        from parlour._search.one_player.autoplay import plays_itself_out, safe_move

        for move, gestures in self._line.position.gestures(0).items():
            if any(gesture.at_once for gesture in gestures):
                return Step.AT_ONCE, move
        safe = safe_move(self._line) if self._settings().autoplay else None
        first = next(iter(plays_itself_out(self._line)), safe)
        return (Step.AUTOPLAY, first) if first else (Step.PERSON, "")

    def _require_turn(self, seat: int, attempt: str) -> None:
        step, mover = self.step, self._line.position.to_move
        if mover is None:
            raise IllegalMove("{attempt}: the game is over", attempt=attempt)
        if step is Step.HANDOVER:
            raise IllegalMove(
                "{attempt}: the device must pass to {name}",
                attempt=attempt,
                name=self.seats[self.viewer].name,
            )
        if step is Step.COMPUTER or seat != mover:
            raise IllegalMove(
                "{attempt}: {name} is to move", attempt=attempt, name=self.seats[mover].name
            )

    def _require_no_guests(self) -> None:
        if self.is_hosted:
            raise BadInput("with guests at the table, that needs everybody's consent")

    def _count_as_aided(self) -> None:
        if not self._autosave.hints:
            self._autosave.hints = True
            self._save()

    def _thinking(self) -> Search[str] | EngineSearch:
        level = self.seats[self._line.position.to_move or 0].level
        return self._advising.best_move(level, steady=bool(self._seating.people))

    def _seat(self, seat: int | None) -> int:
        if seat is not None and seat not in range(len(self.seats)):
            raise BadInput(
                "the seats are 0 to {count}, not {seat}",
                count=len(self.seats) - 1,
                seat=quoted(seat),
            )
        return self.viewer if seat is None else seat

    def _is_decision(self, index: int) -> bool:
        return index not in self._unasked and self._line.mover(index) in self._seating.people

    def _save(self, abandoned: bool = False) -> None:
        self._autosave.save(self._line, self.seats, abandoned)
