"""The player's statistics, under the ids that the games are listed by now."""

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import joined, say
from parlour._base.text import choices, id_from, located, quoted
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._play.seats import LEVELS, Seat
from parlour._store import statistics
from parlour._store.database.file import Database
from parlour._store.results import RULES
from parlour._store.statistics import Tally

_AGAINST = {
    **{level: say("Against level {number}", number=level) for level in LEVELS},
    "random": say("Against random"),
    "easy": say("Against easy"),
    "medium": say("Against medium"),
    "hard": say("Against hard"),
    "engine": say("Against an engine"),
}


@attrs.frozen
class Row:
    """`part` says which of the game's results these are, unless they are all."""

    game: str
    title: str
    part: str
    tally: Tally


def _in_form_words(label: str, listing: Listing | None) -> str:
    words = []
    for name, _, value in (each.partition(" = ") for each in label.split(", ")):
        option = listing.options.get(name) if listing else None
        try:
            words.append(option.stated(option.read(value)) if option else _unknown(name, value))
        except BadInput:  # today's rules refuse it
            words.append(_unknown(name, value))
    return joined(", ", words)


def _unknown(name: str, value: str) -> str:
    return located(say("Earlier rules") if name == RULES else name, value)


class Statistics:
    def __init__(self, database: Database) -> None:
        self._database = database

    def games(self) -> dict[str, Tally]:
        """Counts over all of a game's options, with the records of its default ones."""
        id_of = catalogue().id_of
        tallies = {id_of(key): tally for key, tally in statistics.by_game(self._database).items()}
        return dict(sorted(tallies.items(), key=lambda item: (-item[1].played, item[0])))

    def options(self) -> dict[str, dict[str, Tally]]:
        """For each game, the figures of each other set of options, under what differs."""
        id_of = catalogue().id_of
        return {id_of(key): sets for key, sets in statistics.by_options(self._database).items()}

    def levels(self) -> dict[str, dict[str, Tally]]:
        """For each game against computers, the figures by the level of the strongest."""
        games = catalogue()
        played = filter(games.by_key.__contains__, statistics.by_game(self._database))
        contested = [key for key in played if games.by_key[key].seats != (1,)]
        levels = statistics.by_level(self._database, contested)
        return {games.id_of(key): each for key, each in levels.items()}

    def rows(self, by_player: bool = False) -> list[Row]:
        """Each game that has been played, and beneath it each set of options and each level."""
        if by_player:
            return [Row("", Seat(name).name, "", tally) for name, tally in self.players().items()]
        options, levels, listings, rows = self.options(), self.levels(), catalogue().games, []
        for game, tally in self.games().items():
            title = listings[game].title if game in listings else game
            rows.append(Row(game, title, "", tally))
            for label, each in options.get(game, {}).items():
                rows.append(Row(game, title, _in_form_words(label, listings.get(game)), each))
            for level, each in levels.get(game, {}).items():
                rows.append(Row(game, title, _AGAINST[level], each))
        return rows

    def players(self) -> dict[str, Tally]:
        return statistics.by_player(self._database)

    def reset(self, game: str | None = None) -> int:
        """Forget one game's results, or all, and say how many. The history stays."""
        id_of = catalogue().id_of
        keys = {id_of(key): key for key in statistics.by_game(self._database)}
        if game is None:
            return statistics.reset(self._database) if keys else 0
        if (key := keys.get(game) or keys.get(id_from(game))) is None:
            raise BadInput(
                "there are no results for {game}{hint}", game=quoted(game), hint=choices(game, keys)
            )
        return statistics.reset(self._database, key)
