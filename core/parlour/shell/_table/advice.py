"""What search can tell a player about the present position."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import counted, filled, say
from parlour._base.text import capitalised
from parlour._contract.adviser import Solution
from parlour._contract.game import is_puzzle, may_hide
from parlour._contract.stop import Stop, check_seconds
from parlour._play.line import Line
from parlour._play.seats import ENGINE
from parlour._search.running.searcher import Search, Searcher
from parlour._session import Session, line_from
from parlour.shell._table.engines import Engines, EngineSearch

if TYPE_CHECKING:  # search is imported at its first use, so that the launcher starts without it
    from parlour._search.one_player.best_guesses import Guesser
    from parlour._search.one_player.solving import Winnable

# A hint is due on the screen within 0.1 s, and must still be drawn after this search.
_QUICK_TIME, _LEAST_QUICK_TIME = 0.025, 0.01
_GUESSES = {
    "time": say("No win was found in the time. Best guess: {move}"),
    "memory": say("No win was found before memory ran out. Best guess: {move}"),
    "chance": say("No win was found, but a shuffle is to come. Best guess: {move}"),
    "unseen": say("Best guess, from the cards in view: {move}"),
    None: say("No win was found. Best guess: {move}"),
}
_GRADED = {
    "easy": say("This position can be won, and the deal is an easy one"),
    "medium": say("This position can be won, and the deal is a medium one"),
    "hard": say("This position can be won, and the deal is a hard one"),
}


class Wish(Enum):
    """What a player may ask for. All but a hint are for one-player games."""

    HINT = auto()
    VERDICT = auto()
    SOLUTION = auto()
    REWIND = auto()


@attrs.frozen(kw_only=True)
class Advice:
    """The answer to a wish, in `words`. `move` is the next of a win, or the best that was found.

    `caveat` is a sentence if the search looked at hidden cards. A rewind goes back to `turn`.
    A guess is `provisional` while the search goes on behind it. `grade` is of a deal's start.
    """

    words: str
    wish: Wish = Wish.HINT
    move: str | None = None
    verdict: str | None = None
    caveat: str = ""
    turn: int | None = None
    reason: str | None = None
    grade: str | None = None
    provisional: bool = False

    def suggesting(self, spoken: str) -> str:
        """The hint in words, given those for its move."""
        if self.verdict == "won":
            return say("Hint: {move}. It leads to a proved win", move=spoken)
        if self.verdict == "lost":
            return say("No win is left from here. Best guess: {move}", move=spoken)
        if self.verdict is None:
            return say("Hint: {move}", move=spoken)
        if self.provisional:
            return say("Best guess so far: {move}", move=spoken)
        return filled(_GUESSES.get(self.reason, _GUESSES[None]), move=spoken)


class AdviceMemory:
    """What a sitting's searches for advice hand on, from one position to the next."""

    grade: str | None = None

    @cached_property
    def guesser(self) -> "Guesser":
        from parlour._search.one_player.best_guesses import Guesser

        return Guesser()


class AdviceSearch:
    """It serves one position, and makes each search of it once."""

    def __init__(
        self, line: Line, searcher: Searcher, engines: Engines, memory: AdviceMemory
    ) -> None:
        self._engines, self._consulted = engines, dict[bool, EngineSearch]()
        self._line, self._searcher, self._advice_memory = line, searcher, memory
        self._searches: dict[tuple[object, ...], Search[Any]] = {}
        self._quick_answer: Solution | None = None

    def search(self, job: Callable[..., Any], *arguments: object) -> Search[Any]:
        fresh = Search(self._searcher, job, self._line, *arguments)
        return self._searches.setdefault((job, *arguments), fresh)

    def best_move(
        self, level: str | None, hinting: bool = False, steady: bool = False
    ) -> Search[str] | EngineSearch:
        """A `steady` computer gives nothing away by the time that it takes."""
        from parlour._search.computers.opponents import (
            THINKING_TIME,
            choose_move,
            choose_steadily,
            kernel_of,
        )

        compile = None if level == "random" else kernel_of(self._line.game)
        is_compiling = bool(compile and self._searcher.is_compiling(compile))
        if level != ENGINE and steady and may_hide(self._line.game):
            return self.search(choose_steadily, level, is_compiling)
        usual = THINKING_TIME, "", is_compiling
        if level != ENGINE:
            return self.search(choose_move, level, *usual)
        if hinting not in self._consulted:
            asking = self._engines.consult(self._line, THINKING_TIME, hinting)
            ours, wait = self.search(choose_move, "hard", *usual), not self._searcher.background
            self._consulted[hinting] = EngineSearch(self._engines, asking, ours, wait)
        return self._consulted[hinting]

    def cancel(self) -> None:
        while self._consulted:
            self._consulted.popitem()[1].cancel()
        for search in self._searches.values():
            search.cancel()

    def answer(self, wish: Wish, may_peek: bool = True) -> Advice | None:
        """The advice, once its search is over. A patience's hint does not wait for that."""
        quick = Stop(_QUICK_TIME)  # the imports and a new process are charged to it
        from parlour._search.one_player.solving import last_winnable, solve

        line = self._line
        if wish is Wish.REWIND:
            search = self.search(last_winnable)
            return _rewound(line, search.answer) if search.ready() else None
        if not is_puzzle(line.game):
            best = self.best_move(ENGINE if self._engines.give_hints(line.game) else "hard", True)
            return _hinted(best.answer) if best.ready() else None
        if wish is Wish.HINT and not may_peek and line.position.has_secrets:
            return _fairly_hinted(line)
        if (known := line.known_win) is not None:
            return self._judged(Solution("won", known))
        search = self.search(solve)
        if wish is Wish.HINT:
            return self._hint(search, quick)
        return self._concluded(search.answer, wish) if search.ready() else None

    def _hint(self, search: Search[Solution], quick: Stop) -> Advice:
        line, guesser = self._line, self._advice_memory.guesser
        if self._quick_answer is None and not (
            search.ready() and search.answer.verdict != "unknown"
        ):
            # A kernel that is loaded often answers within that time, and so cuts it short.
            stop = Stop(
                max(quick.seconds_left, _LEAST_QUICK_TIME),
                lambda: search.ready() and search.answer.verdict != "unknown",
            )
            self._quick_answer = guesser.quick_search(line, stop)
        if search.ready() and search.answer.verdict != "unknown":
            advice = self._concluded(search.answer, Wish.HINT)
        elif self._quick_answer and self._quick_answer.verdict != "unknown":
            search.cancel()
            # Only the whole search grades, so that a deal always has the same grade.
            advice = self._concluded(attrs.evolve(self._quick_answer, effort=None), Wish.HINT)
        elif search.done:
            guesser.consider(line, search.answer.guess)
            advice = self._judged(search.answer)
        else:
            words = say("There is no new move to suggest so far")
            advice = Advice(words=words, verdict="unknown", caveat=_caveat(line), provisional=True)
        return advice if advice.move else attrs.evolve(advice, move=guesser.next_move(line))

    def _concluded(self, found: Solution, wish: Wish) -> Advice:
        if wish is not Wish.VERDICT and found.moves:
            self._line.remember_win(found.moves)
        if self._line.cursor == 0 and found.grade:
            self._advice_memory.grade = found.grade
        return self._judged(found)

    def _judged(self, found: Solution) -> Advice:
        advice, grade = _judged(self._line, found), self._advice_memory.grade
        if self._line.cursor or found.verdict != "won" or grade is None:
            return advice
        return attrs.evolve(advice, words=_GRADED[grade], grade=grade)


def hint(session: Session, seconds: float, *, engines: Engines | None = None) -> Advice:
    """`session.hint`, with the reason if there is no move."""
    from parlour._search.computers.opponents import choose_move
    from parlour._search.one_player.solving import win_to_follow

    line = line_from(session)
    if session.outcome:
        raise BadInput("there is no hint: the game is over")
    if not is_puzzle(session.game):
        best: Search[str] | EngineSearch
        best = ours = Search(Searcher(), choose_move, line, "hard", check_seconds(seconds))
        if engines:
            best = EngineSearch(engines, engines.consult(line, seconds, True), ours, wait=True)
        best.ready()
        return _hinted(best.answer)
    return _judged(line, win_to_follow(line, seconds))


def caveat(session: Session) -> str:
    """A sentence to show with the solver's answers, if it would look at hidden cards."""
    return _caveat(line_from(session))


def _caveat(line: Line) -> str:
    peeks = is_puzzle(line.game) and line.position.has_secrets
    return say("The solver looks at the hidden cards.") if peeks else ""


def _hinted(move: str) -> Advice:
    return Advice(words=say("Hint: {move}", move=move), move=move)


def _fairly_hinted(line: Line) -> Advice:
    from parlour._search.one_player.fair_hints import fair_hint

    words = say("There is no new move to suggest")
    return Advice(words=words, move=fair_hint(line), verdict="unknown", reason="unseen")


def _judged(line: Line, found: Solution) -> Advice:
    from parlour._search.one_player.solving import verdict_in_words

    return Advice(
        words=capitalised(verdict_in_words(found)),
        move=next(iter(found.moves), None),
        verdict=found.verdict,
        caveat=_caveat(line),
        reason=found.reason,
    )


def _rewound(line: Line, found: "Winnable") -> Advice:
    if found.cursor is None:
        words, verdict = say("No win was found, even from the start"), "unknown"
        return Advice(words=words, verdict="lost" if found.next_is_lost else verdict)
    if found.cursor == line.cursor:
        words = say("This position can still be won")
    elif found.next_is_lost:
        words = counted(
            line.cursor - found.cursor,
            "Went back 1 move, to the last position winnable",
            "Went back {count} moves, to the last position winnable",
        )
    else:
        words = counted(
            line.cursor - found.cursor,
            "Went back 1 move, to the last position known to be winnable",
            "Went back {count} moves, to the last position known to be winnable",
        )
    return Advice(words=words, verdict="won", caveat=_caveat(line), turn=found.cursor)
