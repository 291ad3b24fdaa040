"""What search can tell a player about the present position."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

import attrs

from parlour._base.errors import BadInput
from parlour._base.words import capitalised, counted
from parlour._contract.adviser import Solution
from parlour._play.line import Line
from parlour._search.searcher import Search, Searcher
from parlour._session import Session, line_from

if TYPE_CHECKING:  # search is imported at its first use, so that the launcher starts without it
    from parlour._search.solving import Winnable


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
    """

    words: str
    wish: Wish = Wish.HINT
    move: str | None = None
    verdict: str | None = None
    caveat: str = ""
    turn: int | None = None

    def suggesting(self, spoken: str) -> str:
        """The hint in words, given those for its move."""
        if self.verdict == "unknown":
            return f"No win was found. Best guess: {spoken}"
        return f"Hint: {spoken}"


class Coach:
    """It serves one position, and makes each search of it once."""

    def __init__(self, line: Line, searcher: Searcher) -> None:
        self._line, self._searcher = line, searcher
        self._searches: dict[tuple[object, ...], Search[Any]] = {}

    def search(self, job: Callable[..., Any], *arguments: object) -> Search[Any]:
        fresh = Search(self._searcher, job, self._line, *arguments)
        return self._searches.setdefault((job, *arguments), fresh)

    def best_move(self, level: str | None) -> Search[str]:
        from parlour._search.opponents import choose_move

        return self.search(choose_move, level)

    def cancel(self) -> None:
        for search in self._searches.values():
            search.cancel()

    def answer(self, wish: Wish) -> Advice | None:
        """The advice, once its search is over."""
        from parlour._search.guessing import best_guess
        from parlour._search.solving import last_winnable, solve

        line = self._line
        if wish is Wish.REWIND:
            search = self.search(last_winnable)
            return _rewound(line, search.answer) if search.ready() else None
        if line.game.players > 1:
            best = self.best_move("hard")
            return _hinted(best.answer) if best.ready() else None
        if (known := line.known_win) is not None:
            return _judged(line, Solution("won", known))
        if not (search := self.search(solve)).ready():
            return None
        if wish is not Wish.VERDICT and search.answer.moves:
            line.remember_win(search.answer.moves)
        advice = _judged(line, search.answer)
        if wish is Wish.HINT and advice.verdict == "unknown":
            guess = self.search(best_guess)
            return attrs.evolve(advice, move=guess.answer) if guess.ready() else None
        return advice


def hint(session: Session, seconds: float) -> Advice:
    """`session.hint`, with the reason if there is no move."""
    from parlour._search.opponents import choose_move
    from parlour._search.solving import win_to_follow

    line = line_from(session)
    if session.outcome:
        raise BadInput("there is no hint: the game is over")
    if session.game.players > 1:
        return _hinted(choose_move(line, "hard", seconds))
    return _judged(line, win_to_follow(line, seconds))


def caveat(session: Session) -> str:
    """A sentence to show with the solver's answers, if it would look at hidden cards."""
    return _caveat(line_from(session))


def _caveat(line: Line) -> str:
    peeks = line.game.players == 1 and line.position.has_secrets
    return "The solver looks at the hidden cards." if peeks else ""


def _hinted(move: str) -> Advice:
    return Advice(words=f"Hint: {move}", move=move)


def _judged(line: Line, found: Solution) -> Advice:
    from parlour._search.solving import VERDICTS

    words, move = capitalised(VERDICTS[found.verdict]), next(iter(found.moves), None)
    return Advice(words=words, move=move, verdict=found.verdict, caveat=_caveat(line))


def _rewound(line: Line, found: "Winnable") -> Advice:
    if found.cursor is None:
        words, verdict = "No win was found, even from the start", "unknown"
        return Advice(words=words, verdict="lost" if found.next_is_lost else verdict)
    if found.cursor == line.cursor:
        words = "This position can still be won"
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
