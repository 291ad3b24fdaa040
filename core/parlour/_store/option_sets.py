"""How the options that results were played with compare with each game's defaults today."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping

import attrs

from parlour._base.errors import ParlourError
from parlour._base.text import plain
from parlour._catalogue.listing import Listing, Recipe
from parlour._catalogue.registry import catalogue
from parlour._contract.options import Value, resolved, spell
from parlour._play.record import Record
from parlour._store.database.file import Database
from parlour._store.results import EVERYBODY, RULES, rules_of
from parlour._store.saved import parsed

Options = Mapping[str, Value]


@attrs.frozen
class Setup:
    id: int
    game: str
    label: str  # what differs from the game's defaults, such as "cells = 8", or nothing


def read_setups(database: Database) -> list[Setup]:
    stored = database.read(_stored)
    listings = catalogue().by_key if stored else {}
    setups = []
    for game, sets in stored.items():
        if listing := listings.get(game):
            changes = {number: _from_listing(listing, sets[number]) for number in sets}
        else:  # its defaults are unknown, so the options that were played most stand in for them
            usual = sets[_most_played(database, game, list(sets))]
            changes = {number: _differences(sets[number], usual) for number in sets}
        setups += [Setup(number, game, _label(changed)) for number, changed in changes.items()]
    return setups


def label_of(record: Record) -> str:
    listing = catalogue().by_key.get(record.key)
    return (
        _label(_from_listing(listing, record.options | rules_of(record.description)))
        if listing
        else ""
    )


def _stored(connection: sqlite3.Connection) -> dict[str, dict[int, Options]]:
    stored: dict[str, dict[int, Options]] = defaultdict(dict)
    for number, game, text in connection.execute("SELECT id, game, options FROM setups"):
        if isinstance(game, str) and isinstance(options := parsed(text), dict):
            stored[game][number] = options
    return stored


def _most_played(database: Database, game: str, setups: list[int]) -> int:
    query = "SELECT setup, count(*) FROM results WHERE player = ? AND game = ? GROUP BY setup"
    played = database.read(lambda connection: dict(connection.execute(query, (EVERYBODY, game))))
    return max(setups, key=lambda setup: played.get(setup, 0))


def _from_listing(listing: Listing, options: Options) -> Options:
    """The fewest values that turn the listed game into the one that was played."""
    try:
        usual = rules_of(listing.words)
        if options.get(RULES) != usual.get(RULES):
            return _differences(options, {**listing.defaults, **usual})
        options = {name: value for name, value in options.items() if name != RULES}
        if not (options or listing.defaults):
            return {}
        # An option that is newer than the result had the game's own default, not a variant's.
        played = attrs.evolve(listing, recipe=Recipe(listing.game, listing.game.preset)).build(
            options
        )
        return {} if resolved(played) == resolved(listing.build()) else listing.chosen(played)
    except ParlourError:  # today's rules refuse those options
        return _differences(options, listing.defaults)


def _differences(options: Options, usual: Options) -> Options:
    return {name: value for name, value in options.items() if value != usual.get(name)}


def _label(changes: Options) -> str:
    return plain(", ".join(f"{name} = {spell(changes[name])}" for name in sorted(changes)))
