"""An answer that takes several searches, one after another."""

from collections.abc import Generator
from typing import Any, Generic, TypeVar

from parlour._base.phrases import say
from parlour._contract.game import AnyGame
from parlour._search.running.searcher import Search, Searcher

T = TypeVar("T")
# It yields each search with the words to show meanwhile, and goes on once that is done.
Plan = Generator[tuple[Search[Any], str], None, T]

_COMPILING = say("Compiling the search. This happens once, and can take a minute.")


class Preparation(Generic[T]):
    """An `answer` to come, like a `Search`. `words` say how it is getting on."""

    answer: T

    def __init__(self, searcher: Searcher, plan: Plan[T], searched: AnyGame | None = None) -> None:
        """It waits for the kernel of any game that is `searched`, since a stand-in is too weak."""
        from parlour._search.computers.opponents import kernel_of

        self._searcher, self._plan = searcher, plan
        self._kernel = kernel_of(searched) if searched else None
        self._search: Search[Any] | None = None
        self.done, self.words = False, ""

    def ready(self) -> bool:
        """Whether `answer` has come. Each call goes one search further at most."""
        if self.done:
            return True
        if self._kernel and self._searcher.background and self._searcher.is_compiling(self._kernel):
            self.words = _COMPILING
        elif self._search is None or self._search.ready():
            try:
                self._search, self.words = next(self._plan)
            except StopIteration as end:
                self.answer, self.done, self.words = end.value, True, ""
        return self.done

    def cancel(self) -> None:
        """It goes on if it is asked again."""
        if self._search:
            self._search.cancel()
