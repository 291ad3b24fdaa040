"""What is kept about one game beside its moves, and the saving of it."""

from time import monotonic

import attrs

from parlour._play.clocks import Timekeeper
from parlour._play.line import Line
from parlour._play.record import Bookmark, Comment, Record, record_of
from parlour._play.seats import Seat
from parlour._store.history import History, Slot
from parlour._store.table_locks import TableLock

_AWAY = 600  # a longer wait than this between actions is time away from the table


@attrs.define
class Autosave:
    history: History | None = None
    slot: Slot | None = None
    bookmarks: tuple[Bookmark, ...] = ()
    seconds: float = 0.0
    hints: bool = False
    undos: bool = False
    begun: bool = False  # a game is kept from the first thing that is done in it
    timekeeper: Timekeeper | None = None
    claim: TableLock | None = None  # on a hosted game
    comments: tuple[Comment, ...] = ()
    _since: float | None = attrs.Factory(monotonic)

    @property
    def elapsed(self) -> float:
        return self.seconds + (0 if self._since is None else min(monotonic() - self._since, _AWAY))

    def record(self, line: Line, seats: tuple[Seat, ...]) -> Record:
        return attrs.evolve(
            record_of(line),
            seats=seats,
            bookmarks=self.bookmarks,
            seconds=round(self.seconds, 1),
            comments=self.comments,
            hints=self.hints,
            undos=self.undos,
            clocks=self.timekeeper.clocks if self.timekeeper else None,
        )

    def save(self, line: Line, seats: tuple[Seat, ...], abandoned: bool = False) -> None:
        outcome = line.position.outcome
        self._count_time(running=outcome is None)
        if self.history and self.begun:
            record = self.record(line, seats)
            self.slot = self.history.save(self.slot, type(line.game), record, outcome, abandoned)
            if not self.claim and self.slot.id and any(seat.guest for seat in seats):
                self.claim = TableLock(self.history.folder, self.slot.id)

    def leave_line_at(self, index: int) -> None:
        """Comments on the moves that play has turned away from go with those moves."""
        self.comments = tuple(each for each in self.comments if each.after <= index)

    def note_help(self, line: Line, help: int) -> None:
        if self.history:
            self.history.note_help(record_of(line), help)

    def pause(self) -> None:
        self._count_time(running=False)
        if self.history and self.slot:
            self.history.save_time(self.slot, round(self.seconds, 1))
        if self.claim:
            self.claim.release()

    def _count_time(self, running: bool) -> None:
        self.seconds, self._since = self.elapsed, monotonic() if running else None
