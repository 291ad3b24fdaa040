"""Doing one task many times, here or elsewhere, with the answers in order."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from itertools import count, starmap
from typing import Any, TypeVar

from parlour._base.errors import BadInput, ParlourError, PluginError
from parlour._base.text import quoted
from parlour._search.running.spare_core import usable_cores

T = TypeVar("T")
Calls = Iterable[tuple[Any, ...]]

MOST_JOBS = 256
_MOST_ON_WINDOWS = 61  # it cannot wait for more pipes at once
_IN_FLIGHT = 256  # the calls may be a range of 10^20 deals


class Jobs:
    """Where tasks run: here, on an executor, or in processes that last until it is closed."""

    def __init__(self, executor: Executor | None, jobs: int) -> None:
        if type(jobs) is not int or not 1 <= jobs <= MOST_JOBS:
            raise BadInput(f"jobs must be from 1 to {MOST_JOBS}, not {quoted(jobs)}")
        if executor is not None and jobs > 1:
            raise BadInput("give jobs or an executor, not both")
        self._executor, self._processes, self._idle = executor, ExitStack(), list[Any]()
        # How many tasks run at once. An executor does not say, and is taken to have our cores.
        self.width = usable_cores() if executor else jobs
        self.width = min(self.width, _MOST_ON_WINDOWS if sys.platform == "win32" else MOST_JOBS)

    def __enter__(self) -> "Jobs":
        return self

    def __exit__(self, *_: object) -> None:
        self._processes.close()

    def in_order(self, task: Callable[..., T], calls: Calls) -> Iterator[T]:
        if self._executor is not None:
            return _on_executor(task, calls, self._executor)
        if self.width == 1:
            return starmap(task, calls)
        return _in_processes(task, iter(calls), self.width, self._processes, self._idle)


def in_order(
    task: Callable[..., T], calls: Calls, executor: Executor | None, jobs: int
) -> Iterator[T]:
    workers = Jobs(executor, jobs)  # which refuses bad numbers before the first answer is asked for

    def answers() -> Iterator[T]:
        with workers:
            yield from workers.in_order(task, calls)

    return answers()


def _on_executor(task: Callable[..., T], calls: Calls, executor: Executor) -> Iterator[T]:
    pending: deque[Future[T]] = deque()
    try:
        for arguments in calls:
            pending.append(executor.submit(task, *arguments))
            if len(pending) >= _IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _in_processes(
    task: Callable[..., T],
    calls: Iterator[tuple[Any, ...]],
    most: int,
    processes: ExitStack,
    idle: list[Any],
) -> Iterator[T]:
    """It has no thread and no shared lock, which Ctrl-C could leave held for ever."""
    from multiprocessing.connection import wait

    from parlour._search.running.processes import ENDED, serve_tasks, spawned

    numbered = enumerate(calls)
    busy: dict[Any, int] = {}
    answers: dict[int, Any] = {}

    def exchange() -> None:
        while len(busy) < most and len(answers) < _IN_FLIGHT and (call := next(numbered, None)):
            pipe = idle.pop() if idle else processes.enter_context(spawned(serve_tasks))
            pipe.send((task, call[1]))
            busy[pipe] = call[0]
        ready: list[Any] = wait(list(busy)) if busy else []
        for pipe in ready:
            answers[busy.pop(pipe)] = pipe.recv()
            idle.append(pipe)

    for due in count():
        try:
            while due not in answers:
                exchange()
                if not (busy or answers):
                    return
        except (EOFError, OSError):
            raise PluginError(ENDED) from None
        if isinstance(answer := answers.pop(due), ParlourError):
            raise answer
        yield answer
