"""A process that searches for a window, since search and compilation hold the GIL."""

from collections.abc import Callable
from typing import Any

from parlour._base.errors import ParlourError, PluginError
from parlour._play.record import Record, replay
from parlour._search.processes import CONTEXT, ENDED, attempt, spawn

# Called as job(session, *arguments, cancelled=...).
Job = Callable[..., Any]
Reply = Callable[[Any], object]


class Worker:
    """Answers one question at a time. A new question, or `cancel`, stops the last one's search."""

    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None
        self._wanted: Any = None
        self._ticket = 0
        self._searching = False
        self._queued: tuple[Job, Record, tuple[object, ...]] | None = None
        self._reply: Reply | None = None

    @property
    def busy(self) -> bool:
        return self._reply is not None

    def ask(self, reply: Reply, job: Job, record: Record, *arguments: object) -> None:
        self.cancel()
        self._reply, self._queued = reply, (job, record, arguments)

    def cancel(self) -> None:
        self._ticket += 1
        self._reply = self._queued = None
        if self._wanted is not None:
            self._wanted.value = self._ticket

    def poll(self) -> bool:
        """Deliver the answer if it has come, or raise the search's error. Never waits."""
        if self._searching and self._pipe.poll():
            self._searching = False
            try:
                ticket, answer = self._pipe.recv()
            except (EOFError, OSError):
                self._process = None
                ticket, answer = self._ticket, PluginError(ENDED)
            if ticket == self._ticket and self._reply:
                reply, self._reply, self._queued = self._reply, None, None
                if isinstance(answer, ParlourError):
                    raise answer
                reply(answer)
                return True
        # Only an idle process is written to: a full pipe would block the window.
        if self._queued and not self._searching:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((self._ticket, *self._queued))
            self._queued, self._searching = None, True
        return False

    def close(self) -> None:
        self.cancel()
        if self._process is not None:
            self._process.kill()
            self._process.join()
        self._process, self._searching = None, False

    def _start(self) -> None:
        self._wanted = CONTEXT.RawValue("q", self._ticket)
        self._process, self._pipe = spawn(_serve, self._wanted)


def _serve(pipe: Any, wanted: Any) -> None:
    ticket = 0

    def cancelled() -> bool:
        # The pipe becomes readable in mid-search only when the window has died.
        return bool(wanted.value != ticket or pipe.poll())

    def search(job: Job, record: Record, arguments: tuple[object, ...]) -> Any:
        return job(replay(record), *arguments, cancelled=cancelled)

    while True:
        ticket, job, record, arguments = pipe.recv()
        pipe.send((ticket, attempt(record.base, search, job, record, arguments)))
