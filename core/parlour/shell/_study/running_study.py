"""A study that goes on a little at a time, so that a form can show it as it grows."""

from parlour._base.errors import ParlourError
from parlour._play.line import Line
from parlour._search.computers.opponents import kernel_of
from parlour._search.findings import Study
from parlour._search.running.searcher import Search, Searcher
from parlour._search.studying.figures import figures_of
from parlour._search.studying.playing import one_game
from parlour._search.studying.sums import Sums

_GAMES, _LEVEL = 100, "medium"


class RunningStudy:
    """`study` has the games so far, or is None. It goes on only while `advance` is being called.

    If the game fails in play it ends, and `problem` says why.
    """

    def __init__(self, searcher: Searcher, line: Line) -> None:
        self._searcher, self._line, self._sums = searcher, line.dealt(1), Sums()
        self._search: Search[Sums] | None = None
        self.study: Study | None = None
        self.problem = ""

    @property
    def is_done(self) -> bool:
        return bool(self.problem) or self._sums.results.total() >= _GAMES

    def advance(self) -> bool:
        """Returns whether there is anything new. In the background it never waits."""
        kernel = kernel_of(self._line.game)
        # A worker that was compiling could not be cancelled for the game that the player begins.
        if self.is_done or (kernel and self._searcher.is_compiling(kernel)):
            return False
        agents, number = [_LEVEL] * self._line.game.players, self._sums.results.total()
        search = self._search or Search(self._searcher, one_game, self._line, agents, 1, number)
        try:
            self._search = None if search.ready() else search
        except ParlourError as error:
            self.problem = str(error)
            return True
        if search.done:
            self._sums.add(search.answer)
            self.study = figures_of(self._line, agents, self._sums)
        return search.done

    def cancel(self) -> None:
        if self._search:
            self._search.cancel()
