"""Writes that have failed, kept in order and tried again until they succeed."""

import threading
from collections.abc import Callable, Hashable

from parlour._store.database.connections import Unavailable

_RETRY = 0.2  # seconds


class Backlog:
    def __init__(self) -> None:
        self.problem = ""  # why something is still unwritten
        self._writes: dict[Hashable, Callable[[], object]] = {}
        self._lock = threading.RLock()  # quicker to take than its condition
        self._changed = threading.Condition(self._lock)
        self._retrying = False

    def write(self, key: Hashable, write: Callable[[], object]) -> None:
        """Write now if that can be done, and else later. It replaces a waiting one of that key."""
        with self._lock:
            self._writes.pop(key, None)
            self._writes[key] = write
            if not self._catch_up() and not self._retrying:
                self._retrying = True
                threading.Thread(target=self._retry, name="parlour-backlog", daemon=True).start()

    def close(self, wait: float) -> None:
        """Wait up to that many seconds for what is unwritten, and then give it up."""
        with self._changed:
            if not self._catch_up():
                self._changed.wait_for(lambda: not self._writes, wait)
            self._writes.clear()
            self._changed.notify_all()

    def _retry(self) -> None:
        with self._changed:
            try:
                while not self._changed.wait_for(lambda: not self._writes, _RETRY):
                    self._catch_up()
            finally:
                self._retrying = False
                self._changed.notify_all()

    def _catch_up(self) -> bool:
        for key, write in list(self._writes.items()):
            try:
                write()
            except Unavailable as error:
                self.problem = str(error)
                return False
            del self._writes[key]
        self.problem = ""
        return True
