"""The player's statistics, under the ids that the games are listed by now."""

from parlour._base.errors import BadInput
from parlour._base.words import choices, id_from, quoted
from parlour._catalogue.registry import catalogue
from parlour._store import statistics
from parlour._store.database import Database
from parlour._store.statistics import Tally


class Statistics:
    def __init__(self, database: Database) -> None:
        self._database = database

    def games(self) -> dict[str, Tally]:
        """Counts over all of a game's options, with the records of its default ones."""
        id_of = catalogue().id_of
        return {id_of(key): tally for key, tally in statistics.by_game(self._database).items()}

    def options(self) -> dict[str, dict[str, Tally]]:
        """For each game, the figures of each other set of options, under what differs."""
        id_of = catalogue().id_of
        return {id_of(key): sets for key, sets in statistics.by_options(self._database).items()}

    def players(self) -> dict[str, Tally]:
        return statistics.by_player(self._database)

    def reset(self, game: str | None = None) -> int:
        """Forget one game's results, or all, and say how many. The history stays."""
        id_of = catalogue().id_of
        keys = {id_of(key): key for key in statistics.by_game(self._database)}
        if game is None:
            return statistics.reset(self._database) if keys else 0
        if (key := keys.get(game) or keys.get(id_from(game))) is None:
            raise BadInput(f"there are no results for {quoted(game)}{choices(game, keys)}")
        return statistics.reset(self._database, key)
