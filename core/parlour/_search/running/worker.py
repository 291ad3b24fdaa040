"""A process that searches for a window, since search and compilation hold the GIL."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from logging.handlers import QueueHandler
from types import SimpleNamespace
from typing import Any

from parlour._base.errors import PluginError
from parlour._contract.game import AnyGame
from parlour._play.line import Line
from parlour._play.record import Record, record_of, replay
from parlour._search.running.processes import CONTEXT, ENDED, attempt, spawned

Question = tuple[Callable[..., Any], Record, tuple[object, ...]]


class Worker:
    """Answers one question at a time. A new one, or `cancel`, stops the search for the last."""

    def __init__(self) -> None:
        self.news = ""  # what the search under way has to say, such as that it is compiling
        self.game: AnyGame | None = None  # of that search, which may have been cancelled since
        self._asked: AnyGame | None = None
        self._process = ExitStack()
        self._pipe: Any = None
        self._ticket = CONTEXT.RawValue("q", 0)  # of the question that is wanted
        self._unsent: Question | None = None
        self._searching = False

    def ask(self, job: Callable[..., Any], line: Line, arguments: tuple[object, ...]) -> None:
        self.cancel()
        self._unsent, self._asked = (job, record_of(line), arguments), line.game

    def cancel(self) -> None:
        self._ticket.value += 1
        self._unsent = None

    def poll(self) -> list[Any]:
        """The answer or the search's error, if it has come. It never waits."""
        try:
            while self._searching and self._pipe.poll():
                if isinstance(message := self._pipe.recv(), logging.LogRecord):
                    self.news = message.getMessage()
                    continue
                self._searching, self.news = False, ""
                if message[0] == self._ticket.value:
                    return [message[1]]
            # Only an idle process is written to: a full pipe would block the window.
            if self._unsent and not self._searching:
                self._pipe = self._pipe or self._process.enter_context(
                    spawned(_serve, self._ticket)
                )
                self._pipe.send((self._ticket.value, *self._unsent))
                self._unsent, self._searching, self.game = None, True, self._asked
        except (EOFError, OSError):
            self.close()
            return [PluginError(ENDED)]
        return []

    def close(self) -> None:
        self.cancel()
        self._process.close()
        self._pipe, self._searching, self.news = None, False, ""


def _serve(pipe: Any, wanted: Any) -> None:
    def search(ticket: int, job: Any, record: Record, arguments: tuple[object, ...]) -> Any:
        return job(replay(record), *arguments, cancelled=lambda: wanted.value != ticket)

    log = logging.getLogger("parlour")
    log.setLevel(logging.INFO)
    log.addHandler(QueueHandler(SimpleNamespace(put_nowait=pipe.send)))
    while True:
        question = pipe.recv()
        pipe.send((question[0], attempt(search, *question)))
