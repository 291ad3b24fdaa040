"""The calendar: each day's deals and puzzles, and the run of days on which one was done."""

import calendar
from collections.abc import Iterable
from datetime import date, timedelta

import attrs

from parlour._base.phrases import counted, joined, say
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._store import progress
from parlour._store.history import History
from parlour.shell._launcher.browsing import featured
from parlour.shell._table.puzzle_games import has_puzzles

_DAY = timedelta(1)
_MONTHS = (
    *(say("January"), say("February"), say("March"), say("April"), say("May", sense="month")),
    *(say("June"), say("July"), say("August"), say("September"), say("October")),
    *(say("November"), say("December")),
)
_WEEKDAYS = (say("Mon"), say("Tue"), say("Wed"), say("Thu"), say("Fri"), say("Sat"), say("Sun"))


@attrs.define
class Day:
    """The games whose deal of that `date` was `won` or only `tried`, or its puzzle `solved`.

    It `counts` towards a streak if one was won or solved on the day itself.
    """

    date: date
    won: list[Listing] = attrs.Factory(list)
    tried: list[Listing] = attrs.Factory(list)
    solved: list[Listing] = attrs.Factory(list)
    counts: bool = False

    @property
    def number(self) -> int:
        """That of its deal, and of its puzzle."""
        return int(self.date.strftime("%Y%m%d"))

    @property
    def title(self) -> str:
        return say("{day} {month}", day=self.date.day, month=_MONTHS[self.date.month - 1])

    def choice_of(self, games: list[Listing]) -> Listing:
        """The games take turns."""
        return games[self.date.toordinal() % len(games)]


class Calendar:
    """It is read from the history when it is made."""

    weekdays = _WEEKDAYS

    def __init__(self, history: History, today: date) -> None:
        self.today, self._days = today, dict[date, Day]()
        self._enter(progress.dated_deals(history.database), is_puzzle=False)
        self._enter(progress.solved_puzzles(history.database), is_puzzle=True)

    @property
    def patiences(self) -> list[Listing]:
        """Those that take turns as the deal of the day."""
        return [game for game in featured() if game.seats == (1,)]

    @property
    def board_games(self) -> list[Listing]:
        """Those that take turns as the puzzle of the day."""
        return list(filter(has_puzzles, featured()))

    def day(self, when: date) -> Day:
        return self._days.get(when) or Day(when)

    def month(self, within: date) -> list[list[Day | None]]:
        """Its weeks, each from Monday."""
        weeks = calendar.Calendar().monthdayscalendar(within.year, within.month)
        return [[self.day(within.replace(day=n)) if n else None for n in week] for week in weeks]

    def month_name(self, within: date) -> str:
        return say("{month} {year}", month=_MONTHS[within.month - 1], year=within.year)

    @property
    def streak(self) -> int:
        """It is not broken until today has gone by."""
        return self._run_to(self.today) or self._run_to(self.today - _DAY)

    @property
    def best_streak(self) -> int:
        ends = (when for when in self._days if not self.day(when + _DAY).counts)
        return max(map(self._run_to, ends), default=0)

    @property
    def words(self) -> str:
        """The streak, in sentences."""
        streak, best = self.streak, self.best_streak
        run = counted(streak, "Your streak is 1 day.", "Your streak is {count} days.")
        longest = counted(best, "Your longest was 1 day.", "Your longest was {count} days.")
        urge = say("Win today's deal or solve today's puzzle to keep it.")
        if not streak:
            run, urge = "", say("Win today's deal or solve today's puzzle to begin a streak.")
        urge = "" if self.day(self.today).counts else urge
        return joined(" ", [run, urge, longest if best > streak else ""])

    def _run_to(self, last: date) -> int:
        length = 0
        while self.day(last - _DAY * length).counts:
            length += 1
        return length

    def _enter(self, feats: Iterable[progress.Feat], is_puzzle: bool) -> None:
        games = catalogue().by_key
        for feat in feats:
            if (when := date_of(feat.name)) is None or (is_puzzle and not feat.is_won):
                continue
            day = self._days.setdefault(when, Day(when))
            day.counts |= feat.is_won and date.fromtimestamp(feat.when) == when
            done = day.solved if is_puzzle else day.won if feat.is_won else day.tried
            if feat.game in games and games[feat.game] not in done:
                done.append(games[feat.game])


def date_of(name: str) -> date | None:
    try:
        return date.fromisoformat(name) if len(name) == 8 and name[:1] == "2" else None
    except ValueError:
        return None
