"""The processes behind `--jobs`."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

from parlour._base.errors import ParlourError, PluginError
from parlour._search.processes import ENDED, attempt, spawn


class Jobs(Executor):
    """An executor that is safe to interrupt anywhere, as it has no thread and no shared lock.

    Ctrl-C can leave one of ProcessPoolExecutor's locks held, and its shutdown then never ends.
    Here work is handed out only in `submit` and `result`, and `shutdown` kills what is under way.
    """

    def __init__(self, count: int) -> None:
        self._count = count
        self._processes: list[BaseProcess] = []
        self._idle: list[Any] = []
        self._busy: dict[Any, Future[Any]] = {}
        self._waiting: deque[tuple[Future[Any], Callable[[], Any]]] = deque()

    def submit(self, task: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        if not self._idle and len(self._processes) < self._count:
            process, pipe = spawn(_serve)
            self._processes.append(process)
            self._idle.append(pipe)
        answer = _Answer(self._exchange)
        self._waiting.append((answer, partial(task, *arguments, **named)))
        self._exchange(0)
        return answer

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()

    def _exchange(self, seconds: float | None) -> None:
        """Take the answers that come within that time, then give each idle process a task."""
        try:
            for pipe in wait(list(self._busy), seconds):
                self._take(pipe)
            while self._idle and self._waiting:
                answer, task = self._waiting.popleft()
                if answer.set_running_or_notify_cancel():
                    self._idle[-1].send(task)
                    self._busy[self._idle.pop()] = answer
        except (EOFError, OSError):
            raise PluginError(ENDED) from None

    def _take(self, pipe: Any) -> None:
        found, answer = pipe.recv(), self._busy.pop(pipe)
        self._idle.append(pipe)
        if isinstance(found, ParlourError):
            answer.set_exception(found)
        else:
            answer.set_result(found)


class _Answer(Future[Any]):
    def __init__(self, exchange: Callable[[float | None], None]) -> None:
        super().__init__()
        self._exchange = exchange

    def result(self, timeout: float | None = None) -> Any:
        while timeout is None and not self.done():
            self._exchange(None)
        return super().result(timeout)


def _serve(pipe: Any) -> None:
    while True:
        pipe.send(attempt("the search", pipe.recv()))
