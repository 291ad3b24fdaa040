"""A person's rating in a game, by Glicko's method, from their games against the levels."""

import json
import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

import attrs

from parlour._base.blame import blame
from parlour._base.errors import ParlourError
from parlour._base.phrases import counted, say
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._contract import checked
from parlour._play.seats import LEVELS, Seat
from parlour._store import progress
from parlour._store.history import History
from parlour._store.results import player_key
from parlour.shell._table.sitting import Sitting

# A level takes about seven points in ten from the one below, which is 150 on Elo's scale.
_OF_LEVEL = {level: 650 + 150 * number for number, level in enumerate(LEVELS)} | {"random": 400}
_FIRST, _FIRST_DOUBT, _LEAST_DOUBT, _PROVISIONAL = 1100.0, 300.0, 75.0, 130.0
_BEGUN = 10  # moves, after which to abandon a game is to lose it
_Q = math.log(10) / 400


@attrs.frozen(kw_only=True)
class Rating:
    """A `player`'s in a game, after each rated game in turn. `doubt` is its standard deviation."""

    listing: Listing
    player: str
    course: tuple[int, ...]
    doubt: float
    latest: int  # the last rated game's id in the history

    @property
    def value(self) -> int:
        return self.course[-1]

    @property
    def is_provisional(self) -> bool:
        return self.doubt > _PROVISIONAL

    @property
    def figure(self) -> str:
        """With a question mark while it is provisional."""
        return f"{self.value}{'?' * self.is_provisional}"

    @property
    def words(self) -> str:
        """In a sentence that names the player and the game."""
        gaps = {"name": self.player, "rating": str(self.value), "game": self.listing.title}
        if self.is_provisional:
            return say("{name} has a provisional rating of {rating} at {game}.", **gaps)
        return say("{name} has a rating of {rating} at {game}.", **gaps)

    @property
    def level(self) -> str:
        """The computer's level that would make the closest game."""
        return min(LEVELS[1:], key=lambda level: abs(_OF_LEVEL[level] - self.value))

    @property
    def suggestion(self) -> str:
        return say("Suggested opponent: {level}.", level=Seat("", self.level).strength)

    @property
    def movement(self) -> str:
        """What the last game did to it."""
        if len(self.course) == 1:
            return say("That is your first rating.")
        if (change := self.value - self.course[-2]) < 0:
            return counted(-change, "Your rating fell by 1.", "Your rating fell by {count}.")
        rose = counted(change, "Your rating rose by 1.", "Your rating rose by {count}.")
        return rose if change else ""


def rating_of(history: History, listing: Listing, player: str) -> Rating | None:
    value, doubt, course, latest = _FIRST, _FIRST_DOUBT, [], 0
    for contest in progress.contests(history.database, player_key(player), listing.key):
        rivals = _rivals(listing, contest)
        if not rivals or (contest.winners is None and contest.moves < _BEGUN and not contest.won):
            continue
        expected = 1 / (1 + sum(10 ** ((rival - value) / 400) for rival in rivals))
        scored = 1 / (len(rivals) + 1) if contest.winners == [] else 0.0
        if contest.won:  # equals may share a win
            own = len(contest.seats) / (len(rivals) + 1)
            scored = min(own / len(contest.winners or [0]), 1.0)
        variance = 1 / (doubt**-2 + _Q**2 * expected * (1 - expected))
        value += _Q * variance * (scored - expected)
        doubt, latest = max(math.sqrt(variance), _LEAST_DOUBT), contest.id
        course.append(round(value))
    name = Seat(player).name
    found = Rating(listing=listing, player=name, course=tuple(course), doubt=doubt, latest=latest)
    return found if course else None


def all_ratings(history: History) -> list[Rating]:
    """The most played first."""
    games = catalogue().by_key
    pairs = [
        (games[key], name) for name, key in progress.contestants(history.database) if key in games
    ]
    found = (rating_of(history, *pair) for pair in pairs if pair[0].seats != (1,))
    return sorted(filter(None, found), key=lambda rating: -len(rating.course))


def rating_after(history: History, sitting: Sitting) -> Rating | None:
    """If that game was the last to count."""
    people = [seat for seat in sitting.seats if seat.is_present]
    is_rated = len(people) == 1 < len(sitting.seats)
    rating = rating_of(history, sitting.listing, people[0].name) if is_rated else None
    return rating if rating and rating.latest == sitting.number else None


def _rivals(listing: Listing, contest: progress.Contest) -> list[float]:
    """The rating of each other team, if one person played and all the rest were levels."""
    levels = [seat.get("level") for seat in contest.seats]
    teams = _teams(listing, contest.options)
    is_against_levels = levels.count(None) == 1 and all(each in (None, *LEVELS) for each in levels)
    if not is_against_levels or sum(map(len, teams)) != len(levels):
        return []
    others = (team for team in teams if levels.index(None) not in team)
    return [fmean(_OF_LEVEL[str(levels[seat])] for seat in team) for team in others]


@lru_cache(maxsize=256)
def _teams(listing: Listing, options: str) -> Sequence[Sequence[int]]:
    try:
        with blame(listing.id):
            return checked.teams(listing.build(json.loads(options)))
    except ParlourError:  # today's rules refuse those options
        return ()
