"""Where searches run: here and at once, or in the background while a window stays live."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from parlour._base.errors import ParlourError
from parlour._base.phrases import say
from parlour._play.line import Line

if TYPE_CHECKING:
    from parlour._search.running.precompiling import Compiler
    from parlour._search.running.worker import Worker

T = TypeVar("T")

_COMPILING = say("Compiling the search. This happens once, and takes about half a minute.")


class Searcher:
    """It has one worker, which serves whichever search asked last."""

    def __init__(self) -> None:
        self.background = False
        self._worker: Worker | None = None
        self._serving: object = None
        self._compiler: Compiler | None = None
        self._others: dict[object, Compiler] = {}  # of kernels that have a stand-in
        self._kernel_games: list[object] = []  # those that were seen to need what it is compiling
        self._held: object = None  # the asker that waits for it

    @property
    def news(self) -> str:
        if self._compiling and self._held:
            return _COMPILING
        return self._worker.news if self._worker and self._serving else ""

    def compile_ahead(self, compile: Callable[[], object]) -> None:
        from parlour._search.running.precompiling import Compiler
        from parlour._search.running.worker import Worker

        self._worker = self._worker or Worker()  # which has no process until it is asked
        if self._compiler is None:
            self._compiler = Compiler()
            self._compiler.start(compile)

    def is_compiling(self, compile: Callable[[], object]) -> bool:
        """Whether that kernel is not ready yet. It is begun at the first asking."""
        from parlour._search.running.precompiling import Compiler

        if compile not in self._others:
            self._others[compile] = Compiler()
            self._others[compile].start(compile)
        return self._others[compile].running

    def run(
        self, asker: object, job: Callable[..., Any], line: Line, *arguments: object
    ) -> list[Any]:
        """The answer, once there is one. In the background, ask again until then."""
        if not self.background:
            return [job(line, *arguments)]
        self._held = asker if self._compiling and line.game in self._kernel_games else None
        if self._held:
            return []
        if self._worker is None:
            from parlour._search.running.worker import Worker

            self._worker = Worker()
        if self._serving is not asker:
            self._serving = asker
            self._worker.ask(job, line, arguments)
        if answers := self._worker.poll():
            self._serving = None
            if isinstance(answers[0], ParlourError):
                raise answers[0]
        elif (
            self._worker.news
            and (game := self._worker.game)
            and game.players == 1
            and self._compiling
        ):
            # It has begun the same work over again, and could answer nobody else meanwhile.
            self._kernel_games.append(game)
            self.restart()
        return answers

    def drop(self, asker: object) -> None:
        if self._held is asker:
            self._held = None
        if self._worker and self._serving is asker:
            self._serving = None
            self._worker.cancel()

    def restart(self) -> None:
        """End the worker. The next search starts another, which loads the mods afresh."""
        if self._worker:
            self._worker.close()
        self._serving = None

    def close(self) -> None:
        self.restart()
        for compiler in filter(None, (self._compiler, *self._others.values())):
            compiler.close()

    @property
    def _compiling(self) -> bool:
        return self._compiler is not None and self._compiler.running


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
