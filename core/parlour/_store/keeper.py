"""What is kept about one game beside its moves, and the saving of it."""

from time import monotonic

import attrs

from parlour._play.record import Bookmark, Record
from parlour._session import Session
from parlour._store.history import History, Slot

_AWAY = 600  # a longer wait than this between actions is time away from the table


@attrs.define
class Keeper:
    history: History | None = None
    slot: Slot | None = None
    bookmarks: tuple[Bookmark, ...] = ()
    seconds: float = 0.0
    hints: bool = False
    undos: bool = False
    begun: bool = False  # a game is kept from the first thing that is done in it
    _since: float | None = attrs.Factory(monotonic)

    def stamped(self, record: Record) -> Record:
        return attrs.evolve(
            record,
            bookmarks=self.bookmarks,
            seconds=round(self.seconds, 1),
            hints=self.hints,
            undos=self.undos,
        )

    def save(self, session: Session, record: Record, abandoned: bool = False) -> None:
        self._count_time(running=session.outcome is None)
        if self.history and self.begun:
            game, record = type(session.game), self.stamped(record)
            self.slot = self.history.save(self.slot, game, record, session.outcome, abandoned)

    def pause(self) -> None:
        self._count_time(running=False)
        if self.history and self.slot:
            self.history.save_time(self.slot, round(self.seconds, 1))

    def _count_time(self, running: bool) -> None:
        now = monotonic()
        if self._since is not None:
            self.seconds += min(now - self._since, _AWAY)
        self._since = now if running else None
