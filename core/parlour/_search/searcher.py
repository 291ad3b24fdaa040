"""Where searches run: here and at once, or in the background while a window stays live."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from parlour._base.errors import ParlourError
from parlour._play.line import Line
from parlour._play.record import record_of

if TYPE_CHECKING:
    from parlour._search.worker import Worker

T = TypeVar("T")


class Searcher:
    """It has one worker, which serves whichever search asked last."""

    def __init__(self) -> None:
        self.background = False
        self._worker: Worker | None = None
        self._serving: object = None

    @property
    def news(self) -> str:
        return self._worker.news if self._worker and self._serving else ""

    def run(
        self, asker: object, job: Callable[..., Any], line: Line, *arguments: object
    ) -> list[Any]:
        """The answer, once there is one. In the background, ask again until then."""
        if not self.background:
            return [job(line, *arguments)]
        if self._worker is None:
            from parlour._search.worker import Worker

            self._worker = Worker()
        if self._serving is not asker:
            self._serving = asker
            self._worker.ask((job, record_of(line), arguments))
        if answers := self._worker.poll():
            self._serving = None
            if isinstance(answers[0], ParlourError):
                raise answers[0]
        return answers

    def drop(self, asker: object) -> None:
        if self._worker and self._serving is asker:
            self._serving = None
            self._worker.cancel()

    def close(self) -> None:
        """End the worker. The next search starts another, which loads the mods afresh."""
        if self._worker:
            self._worker.close()
        self._serving = None


class Search(Generic[T]):
    """An answer to come. It goes on only while `ready` is being asked."""

    answer: T

    def __init__(
        self, searcher: Searcher, job: Callable[..., T], line: Line, *arguments: object
    ) -> None:
        self._searcher, self._question = searcher, (job, line, arguments)
        self.done = False

    def ready(self) -> bool:
        """Whether `answer` has come. It raises whatever the search did."""
        job, line, arguments = self._question
        if not self.done and (answers := self._searcher.run(self, job, line, *arguments)):
            self.answer, self.done = answers[0], True
        return self.done

    def cancel(self) -> None:
        self._searcher.drop(self)
