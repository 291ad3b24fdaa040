"""The ways to get better at a game."""

from datetime import date
from typing import TYPE_CHECKING

from parlour._base.errors import BadInput
from parlour._base.text import quoted
from parlour._catalogue.listing import Listing
from parlour._contract.rng import read_deal
from parlour._play.record import Record
from parlour._search.running.searcher import Searcher
from parlour._session import Session, line_from
from parlour._store.history import History
from parlour.shell._learning import ratings
from parlour.shell._learning.daily import Calendar
from parlour.shell._learning.exercises import Exercise, Sit
from parlour.shell._learning.preparation import Preparation
from parlour.shell._table.puzzle_games import has_puzzles

if TYPE_CHECKING:
    from parlour.shell._learning.review import Review


class Learning:
    """It is `home.learning`."""

    def __init__(self, history: History, searcher: Searcher, sit: Sit) -> None:
        self._history, self._searcher, self._sit = history, searcher, sit

    def review(self, record: Record) -> "Review":
        """Grade a game's moves. Of a game that may go on, that would be a hint."""
        from parlour.shell._learning.review import Review

        return Review(record, self._searcher, self._sit)

    def lessons(self, session: Session) -> Preparation[list[Exercise]]:
        """Those that teach a game with a session's options."""
        from parlour.shell._learning.courses import course_for

        return Preparation(
            self._searcher, course_for(line_from(session), self._searcher, self._sit)
        )

    def puzzles(self, session: Session, which: int | str = "") -> Preparation[list[Exercise]]:
        """The puzzle with a number, `today`'s or else the next; or with `mine` the player's misses.

        Its `ready` raises `BadInput` if none is found.
        """
        from parlour.shell._learning.puzzles import numbered_puzzle, own_puzzles

        line, rest = line_from(session).dealt(1), (self._history, self._searcher, self._sit)
        if not has_puzzles(line.listing):
            raise BadInput(
                "{game} has no puzzles, which need rivals, and neither secrets nor dice",
                game=line.listing.title,
            )
        if (word := str(which).strip().lower()) == "mine":
            return Preparation(self._searcher, own_puzzles(line, *rest), line.game)
        if word not in ("", "today") and not (word.isdecimal() and len(word) < 19 and int(word)):
            raise BadInput(
                "a puzzle is a number from 1, today or mine, not {which}", which=quoted(which)
            )
        number = int(read_deal(word)) if word else None
        return Preparation(self._searcher, numbered_puzzle(line, number, *rest), line.game)

    def rating(self, listing: Listing, player: str) -> ratings.Rating | None:
        """None until that person has had a rated game of it."""
        return ratings.rating_of(self._history, listing, player)

    def ratings(self) -> list[ratings.Rating]:
        """Each person's in each game, the most played first."""
        return ratings.all_ratings(self._history)

    def calendar(self, today: date | None = None) -> Calendar:
        return Calendar(self._history, today or date.today())
